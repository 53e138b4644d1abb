// Completes a rule set's `Battle` with all that the rule sets share.
#pragma once

#include "gamestate/battle/battle.h"
#include "gamestate/battle/diagram.h"
#include "gamestate/battle/happenings.h"
#include "gamestate/battle/mission_words.h"
#include "gamestate/core/status.h"
#include "gamestate/kit/text/interlude_narrator.h"
#include "gamestate/kit/text/surprise_narrator.h"
#include "gamestate/mission/foregone.h"
#include "gamestate/mission/snapshot.h"

namespace vedette::kit {

/// `Own` derives from `BattleOf`, answers for the steps of its own turn, and adds:
///   task()              what is being decided or thrown for
///   throw_for(dice)     the present roll, die by die
///   standing(unit)      its hits, formation and markers
///   record(snapshot)    puts in its own keys
///   tally(side)         what the diagram tells of the side after its points
///   was_chosen(action)  whether the first event only repeats the decision
template <class Own>
class Wargame final : public Own {
 public:
  using Own::game;
  using Own::state;

  Wargame(std::shared_ptr<const typename Own::GameType> rules, const typename Own::State& start,
          std::vector<Remark> remarks)
      : Own(std::move(rules), start),
        briefing_(std::make_shared<const Briefing>(
            game().field(), mission::with_foregone_wins(this->view(), std::move(remarks)))),
        charts_(std::make_shared<const std::vector<Chart>>(charts_of(scenario()))) {}

  std::unique_ptr<Battle> clone() const override { return std::make_unique<Wargame>(*this); }

  std::string text(Action action) const override {
    if (is_surprise(action)) return surprises().text(mission::Order::of(action));
    return between_turns() ? narrator().text(mission::Order::of(action)) : Own::text(action);
  }
  std::string sentence(Action action) const override {
    if (is_surprise(action)) return surprises().sentence(mission::Order::of(action));
    return between_turns() ? narrator().sentence(mission::Order::of(action))
                           : Own::sentence(action);
  }
  Gesture gesture(Action action) const override {
    if (is_surprise(action)) return surprises().gesture(mission::Order::of(action));
    return between_turns() ? narrator().gesture(mission::Order::of(action)) : Own::gesture(action);
  }
  int cost(Action action) const override {
    if (is_own(action)) return Own::cost(action);
    const bool is_work = mission::Order::of(action).verb == mission::Verb::demolish;
    return is_work && scenario().vocabulary->has_activation_dice ? 1 : 0;
  }
  std::optional<Odds> forecast(Action action) const override {
    if (is_surprise(action) && is_side(this->actor())) return odds_of_common_order(action);
    return is_own(action) ? Own::forecast(action) : std::nullopt;
  }
  std::optional<Square> quarry(Action action) const override {
    return is_own(action) ? Own::quarry(action) : std::nullopt;
  }
  std::string stakes() const override {
    if (!between_turns()) return Own::stakes();
    return this->moment().deploying
               ? "Each unit may be placed once, anywhere in your zone. The rest stay as they stand."
               : "Choose where the newcomer comes on.";
  }
  std::vector<Blow> blows(Action outcome) const override {
    return is_own(outcome) ? Own::blows(outcome) : std::vector<Blow>();
  }

  std::vector<Happening> aftermath(Action action) const override {
    const EventLog log = this->events(action);
    std::vector<Happening> told;
    for (std::size_t i = is_own(action) && Own::was_chosen(action) ? 1 : 0; i < log.size(); ++i) {
      if (!log[i].pattern.empty()) told.push_back(happening_of(game().field(), log[i]));
    }
    return told;
  }

  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    if (!between_turns()) return reasons_in_turn(plan);
    std::vector<std::string> lines(plan.size());
    for (std::size_t i = 0; i < plan.size(); ++i)
      lines[i] = narrator().reason(mission::Order::of(plan[i]));
    return lines;
  }

  DiceReading read_dice(absl::Span<const int> thrown) const override {
    return Dice::read(thrown, [&](Dice& dice) -> Action {
      if (awaits_surprise(this->view())) return surprises().throw_for(dice);
      return between_turns() ? narrator().throw_for(dice) : Own::throw_for(dice);
    });
  }

  Fault objection(std::string_view text) const override {
    Fault cause = narrator().objection(text);
    if (!cause) cause = surprises().objection(text);
    const bool deciding =
        (between_turns() && is_side(this->actor())) || awaits_surprise(this->view());
    return cause || deciding ? cause : Own::objection(text);
  }

  const Scenario& scenario() const override { return game().field().scenario; }
  const Briefing& briefing() const override { return *briefing_; }
  std::vector<std::string> progress(Side side) const override {
    return progress_of(game().field(), snapshot(), scene(), side);
  }
  const Chart& chart() const override {
    return (*charts_)[static_cast<int>(state().ledger.surprises.map)];
  }
  bool is_broken(Side side) const override { return mission::is_beaten(this->view(), side); }
  mission::Result result() const override { return mission::result_of(this->view()); }

  Fault fault() const override {
    const Fault fault = Own::fault();
    return fault ? fault : mission::fault_in(this->view());
  }

  Scenario snapshot() const override {
    Scenario now = mission::Snapshot(this->view()).take();
    for (const UnitId id : game().field().ids()) {
      game().field().regiment_in(now, id).hits = Own::standing(id).hits;
    }
    Own::record(now);
    return now;
  }

  Scene scene() const override {
    const auto view = this->view();
    Scene scene{.turn = view.clock().turn,
                .deploying = mission::is_in(view, Interlude::deployment)};
    scene.units.reserve(chart().units.size());
    for (const UnitId id : view.field.ids()) scene.units.push_back(shown(id));
    for (int i = 0; i < std::ssize(chart().objectives); ++i) {
      scene.holders.push_back(mission::holder_of(view, i));
    }
    for (const Side side : kSides) {
      for (const PieceId id : view.field.generals(side)) {
        if (on_map(view.place_of(id)))
          scene.generals.push_back({side, square(view.place_of(id)), view.field.piece(id).name});
      }
      scene.points[side] = mission::points(view, side);
      scene.losses[side] = mission::losses_towards_a_break(view, side);
      if (scenario().armies[side].break_point)
        scene.break_points[side] = mission::break_point(view, side);
    }
    scene.happened = state().ledger.surprises.happened;
    for (unsigned bits = mission::blinds_down(view); bits != 0; bits &= bits - 1)
      scene.blinds.push_back(view.field.blinds[std::countr_zero(bits)]);
    return scene;
  }

  std::string headline() const override {
    const std::string turn =
        absl::StrFormat("Turn %d of %d: ", this->view().clock().turn, scenario().turns);
    const Actor actor = this->actor();
    if (actor == Actor::nobody) return turn + verdict_of(scenario(), scene(), result());
    if (awaits_surprise(this->view())) return turn + surprises().task();
    return turn + (actor == Actor::dice ? "" : briefing_->armies[side_of(actor)] + " to ") +
           (between_turns() ? narrator().task() : Own::task());
  }

  std::string diagram() const override {
    const Scene now = scene();
    BySide<std::string> tallies;
    for (const Side side : kSides) {
      const std::optional<int> target = game().field().target[side];
      tallies[side] =
          (target ? absl::StrFormat("%d of ", now.points[side]) : "") +
          counted(target.value_or(now.points[side]), scenario().vocabulary->phrases.point) +
          Own::tally(side);
    }
    return draw_diagram(on_present_ground(snapshot()), now, tallies);
  }

  /// S15: whatever has not been deployed stays where it stands, latecomers take their first
  /// cell, and a diced army is the likeliest.
  absl::Status begin_orders(std::optional<Side> side, int points) override {
    const typename Own::State before = state();
    while (mission::is_in(this->view(), Interlude::armies)) {
      const OutcomeList armies = this->outcomes();
      this->apply(std::ranges::max_element(armies, {}, &Outcome::weight)->action);
    }
    if (awaits_surprise(this->view())) return no_time_for_orders(headline());
    while (between_turns() && is_side(this->actor())) this->apply(this->actions().front());
    absl::Status status = Own::begin_orders(side, points);
    if (const Fault cause = fault(); cause && status.ok()) {
      status = bad_input("orders cannot be given yet: %s", *cause);
    }
    if (!status.ok()) this->set_state(before);
    return status;
  }

 private:
  bool between_turns() const { return is_interlude(this->view().clock().step); }
  auto narrator() const { return InterludeNarrator(this->view()); }
  /// Whether it is one that `SurpriseNarrator` knows; and whether it is the rule set's own.
  bool is_surprise(Action action) const {
    return awaits_surprise(this->view()) ||
           (this->view().is_giving_orders() && mission::is_common_order(action));
  }
  bool is_own(Action action) const { return !between_turns() && !is_surprise(action); }
  Odds odds_of_common_order(Action order) const {
    Wargame next(*this);
    next.apply(order);
    Odds odds;
    if (next.state().ledger.is_interrupted()) {
      const OutcomeList rolls = next.outcomes();
      for (const Outcome& roll : rolls)
        Odds::add(odds.outcomes, next.sentence(roll.action),
                  probability_of(roll, total_weight(rolls)));
    } else {
      Odds::add(odds.outcomes, "It needs no roll", 1);
    }
    odds.summary = odds.outcomes;
    return odds;
  }
  auto surprises() const {
    if (!is_side(this->actor())) return SurpriseNarrator(this->view(), {});
    const ActionList open = this->actions();
    return SurpriseNarrator(this->view(), {open.begin(), open.end()});
  }

  /// The rule set is asked about each run of its own orders.
  std::vector<std::string> reasons_in_turn(const std::vector<Action>& plan) const {
    const auto common =
        std::ranges::find_if(plan, [&](Action action) { return is_surprise(action); });
    if (common == plan.end()) return Own::reasons(plan);
    std::vector<std::string> lines = Own::reasons({plan.begin(), common});
    Wargame ahead = *this;
    for (auto order = plan.begin(); order != common; ++order) ahead.apply(*order);
    lines.push_back(ahead.surprises().reason(mission::Order::of(*common)));
    ahead.apply(*common);
    if (common + 1 == plan.end()) return lines;
    for (std::string& line : ahead.reasons({common + 1, plan.end()}))
      lines.push_back(std::move(line));
    return lines;
  }

  Square square(Cell cell) const { return decltype(this->view())::Grid::square(cell); }

  Scene::Unit shown(UnitId id) const {
    const auto view = this->view();
    const Cell at = view.place_of(id);
    Scene::Unit unit = Own::standing(id);
    unit.whereabouts = whereabouts_of(at);
    if (unit.whereabouts > Whereabouts::to_come)
      return {.whereabouts = unit.whereabouts, .hits = unit.hits};
    if (at == kInReserve && view.field.piece(id).hidden) unit.whereabouts = Whereabouts::hidden;
    unit.at = on_map(at) ? square(at) : scenario().place_of(view.field.piece(id));
    unit.facing = view.facing_of(id);
    if (on_map(at) && mission::has_flag(view, id, kPending)) unit.markers.emplace_back("to place");
    if (mission::has_flag(view, id, kWaiting)) unit.markers.emplace_back("waiting");
    if (view.field.regiment(id).tether) unit.markers.emplace_back("tethered");
    if (view.field.regiment(id).expendable) unit.markers.emplace_back("expendable");
    return unit;
  }

  std::shared_ptr<const Briefing> briefing_;
  /// For each state of the map.
  std::shared_ptr<const std::vector<Chart>> charts_;
};

/// `read_position(rules, remarks)` is found in the namespace of the rules.
template <class Own>
std::unique_ptr<Battle> set_up(Scenario scenario) {
  auto rules = std::make_shared<const typename Own::GameType>(std::move(scenario));
  std::vector<Remark> remarks;
  const typename Own::State state = read_position(*rules, remarks);
  return std::make_unique<Wargame<Own>>(std::move(rules), state, std::move(remarks));
}

}  // namespace vedette::kit
