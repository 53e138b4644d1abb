#include "gamestate/hm/battle.h"

#include "gamestate/core/status.h"
#include "gamestate/hm/diagram.h"
#include "gamestate/hm/dice_calls.h"
#include "gamestate/hm/invariants.h"
#include "gamestate/hm/narrator.h"
#include "gamestate/hm/notation.h"
#include "gamestate/hm/odds.h"
#include "gamestate/hm/reasons.h"
#include "gamestate/hm/scenario_reader.h"
#include "gamestate/hm/staging.h"
#include "gamestate/hm/state_reader.h"
#include "gamestate/hm/umpire.h"
#include "gamestate/hm/victory.h"
#include "gamestate/hm/writer.h"

namespace vedette::hm {
namespace {

template <class Size>
class HmBattle final : public BattleOf<Rules<Size>> {
 public:
  using Base = BattleOf<Rules<Size>>;
  using Base::game;
  using Base::state;

  HmBattle(std::shared_ptr<const Rules<Size>> rules, const State<Size>& start, Briefing briefing)
      : Base(std::move(rules), start),
        briefing_(std::make_shared<const Briefing>(std::move(briefing))),
        chart_(std::make_shared<const Chart>(Staging<Size>(view()).chart())) {}

  std::unique_ptr<Battle> clone() const override { return std::make_unique<HmBattle>(*this); }

  std::string text(Action action) const override { return notation<Size>(Order::of(action)); }
  std::string sentence(Action action) const override {
    return Narrator<Size>(view()).sentence(Order::of(action));
  }

  std::vector<std::string> consequences(Action action) const override {
    State<Size> after = state();
    EventLog log;
    game().apply(after, action, &log);
    // A retreat that was chosen has a sentence of its own already.
    const bool chosen = Order::of(action).verb == Verb::retreat;
    std::vector<std::string> sentences;
    for (std::size_t i = chosen ? 1 : 0; i < log.size(); ++i) {
      std::string told = Narrator<Size>(view()).sentence(log[i]);
      if (!told.empty()) sentences.push_back(std::move(told));
    }
    return sentences;
  }

  int cost(Action action) const override {
    return state().step == Step::orders ? Order::of(action).cost() : 0;
  }

  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    return reasons_for(game(), state(), plan);
  }

  Gesture gesture(Action action) const override {
    return Staging<Size>(view()).gesture(Order::of(action));
  }
  std::optional<Odds> forecast(Action action) const override {
    return hm::forecast(game(), state(), Order::of(action));
  }
  std::vector<Blow> blows(Action outcome) const override {
    return Staging<Size>(view()).blows(Order::of(outcome));
  }
  DiceReading read_dice(absl::Span<const int> thrown) const override {
    return hm::read_dice(view(), DiceCup(thrown));
  }
  std::optional<std::string> objection(std::string_view text) const override {
    return objection_to(view(), text);
  }

  const Briefing& briefing() const override { return *briefing_; }
  const Chart& chart() const override { return *chart_; }
  Scene scene() const override { return Staging<Size>(view()).scene(); }
  std::string headline() const override { return Narrator<Size>(view()).headline(); }
  std::string diagram() const override { return draw_diagram(view()); }
  std::string write() const override { return write_position(view()); }
  bool is_broken(Side side) const override { return hm::is_broken(view(), side); }
  Fault fault() const override { return Invariants<Size>(view()).first_fault(); }

  absl::Status begin_orders(std::optional<Side> side, int points) override {
    if (points < 0 || points > kMaxPoints) {
      return bad_input("activation points run from 0 to %d", kMaxPoints);
    }
    State<Size> ordering = state();
    // H59: whatever has not been deployed stays where it stands.
    while (ordering.step == Step::deployment) game().apply(ordering, Order{Verb::end});
    if (ordering.step > Step::orders || ordering.step == Step::artillery_roll ||
        ordering.step == Step::arrival_roll) {
      return bad_input("orders cannot be given at this point (%s)", headline());
    }
    if (ordering.step < Step::activation) {
      // At the very start it is blue's move, whichever side's guns have the first shot.
      const bool opening = ordering.turn == 1 && ordering.side != ordering.first;
      ordering.first = ordering.side = opening ? Side::blue : ordering.side;
    }
    if (side && *side != ordering.side) ordering.first = ordering.side = *side;
    ordering.step = Step::orders;
    ordering.points = points;
    if (const Fault cause = Invariants<Size>(game().view(ordering)).first_fault()) {
      return bad_input("orders cannot be given yet: %s", *cause);
    }
    this->set_state(ordering);
    return absl::OkStatus();
  }

  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override {
    return hm::shot_odds(game(), state(), shot);
  }
  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override {
    return hm::melee_odds(game(), state(), defender, reaction);
  }

 private:
  View<Size> view() const { return game().view(state()); }

  std::shared_ptr<const Briefing> briefing_;
  std::shared_ptr<const Chart> chart_;
};

template <class Size>
std::unique_ptr<Battle> set_up(const Entry& file, Scenario scenario) {
  Briefing briefing{scenario.name, scenario.description, "hm"};
  for (const Side side : kSides) briefing.armies[side] = scenario.armies[side].name;
  auto rules = std::make_shared<const Rules<Size>>(std::move(scenario));
  const State<Size> state = read_state(file, *rules, briefing.warnings);
  return std::make_unique<HmBattle<Size>>(std::move(rules), state, std::move(briefing));
}

}  // namespace

std::unique_ptr<Battle> read_battle(const Entry& file) {
  Scenario scenario = read_scenario(file);
  if (Field<Small>::holds(scenario)) return set_up<Small>(file, std::move(scenario));
  return set_up<Large>(file, std::move(scenario));
}

std::unique_ptr<Battle> read_large_battle(const Entry& file) {
  return set_up<Large>(file, read_scenario(file));
}

}  // namespace vedette::hm
