// A measured game as a `Battle`.
#pragma once

#include <absl/strings/ascii.h>

#include "gamestate/battle/battle.h"
#include "gamestate/measured/file/position.h"
#include "gamestate/measured/rules/invariants.h"
#include "gamestate/measured/text/narrator.h"

namespace vedette::measured {

/// `narrator_for`, `stakes_at`, `primer_for` and `record_position` are found in the game's
/// namespace.
template <class G, const Dialect& (*kDialect)()>
class MeasuredBattle : public BattleOf<G> {
 public:
  using BattleOf<G>::BattleOf;
  using BattleOf<G>::game;
  using BattleOf<G>::state;

  std::string text(Action action) const override {
    const Order order = Order::of(action);
    if (order.verb != Verb::roll) return words()->notation(order);
    return state().clock.step == Step::interval ? "next" : words()->result(order).notation;
  }

  std::string sentence(Action action) const override {
    const Order order = Order::of(action);
    if (order.verb != Verb::roll) return words()->sentence(order);
    std::string task = words()->task();
    task[0] = absl::ascii_toupper(task[0]);
    return state().clock.step == Step::interval ? task : task + ": " + words()->result(order).words;
  }

  int cost(Action /*action*/) const override { return 0; }
  Gesture gesture(Action action) const override { return words()->gesture(Order::of(action)); }
  std::string stakes() const override { return std::string(stakes_at(view())); }
  Primer primer() const override { return primer_for(view()); }
  Fault objection(std::string_view text) const override { return words()->objection(text); }
  Fault fault() const override { return first_fault(view()); }
  /// Only a charge attacks, and its gesture says whom.
  std::optional<Square> quarry(Action /*action*/) const override { return std::nullopt; }

  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    State ahead = state();
    std::vector<std::string> lines;
    for (const Action action : plan) {
      lines.push_back(narrator_for(game(), ahead)->reason_for(Order::of(action)));
      game().apply(ahead, action);
    }
    return lines;
  }

  std::vector<Blow> blows(Action outcome) const override {
    std::vector<Blow> blows;
    for (const Event& event : this->events(outcome)) {
      if (event.kind == Saying::Kind::hits)
        blows.push_back({index_of(event.other), index_of(event.piece), event.number});
    }
    return blows;
  }

  std::optional<Odds> forecast(Action action) const override {
    const std::optional<Odds> odds = words()->odds_of_fighting(Order::of(action));
    return odds ? odds : words()->odds_of_declining(Order::of(action));
  }

  std::optional<Odds> standing_attack(Square from) const override {
    const UnitId id = view().unit_at(hex::cell(from));
    if (id == UnitId::none || state()[id].foe == UnitId::none) return std::nullopt;
    return words()->odds_against_best(state(), id);
  }

  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override {
    const auto ends = words()->read_shot(shot);
    VEDETTE_TRY(ends.status());
    return words()->odds_of_shot(ends->firer, ends->target);
  }

  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override {
    const absl::StatusOr<UnitId> target = kit::unit_named(view(), defender);
    VEDETTE_TRY(target.status());
    for (const UnitId id : game().field().units()) {
      if (state()[id].foe != *target) continue;
      if (canonical(reaction) == kBestReaction) return words()->odds_against_best(state(), id);
      State met = state();
      if (canonical(reaction) != "none") VEDETTE_TRY(words()->react(met, *target, reaction));
      return words()->odds_of_attack(met, id);
    }
    return bad_input("no unit is charging or fighting %s; give the charge first",
                     words()->name_and_place(*target));
  }

  absl::Status begin_orders(std::optional<Side> side, int /*points*/) override {
    const Clock& clock = state().clock;
    if (clock.step == Step::orders && side.value_or(clock.side) == clock.side)
      return absl::OkStatus();
    if (!game().precedes_orders(clock.step)) return kit::no_time_for_orders(this->headline());
    State ordering = state();
    game().begin_orders(ordering, side.value_or(clock.side));
    this->set_state(ordering);
    return absl::OkStatus();
  }

 protected:
  using BattleOf<G>::view;

  std::string task() const { return words()->task(); }
  void record(Scenario& snapshot) const { record_position(view(), snapshot); }
  static std::string tally(Side /*side*/) { return ""; }
  static bool was_chosen(Action /*action*/) { return false; }

  Action throw_for(Dice& dice) const {
    return state().clock.step == Step::interval ? this->outcomes().front().action
                                                : words()->throw_for_result(dice).action();
  }

  Scene::Unit standing(UnitId id) const {
    const Unit& unit = state()[id];
    Scene::Unit shown{.hits = unit.hits, .markers = kDialect().markers_of(unit)};
    if (unit.formation != Formation::line)
      shown.formation = kFormationNames[static_cast<int>(unit.formation)];
    if (unit.on_field() && unit.is_lost())
      shown.formation = kStatusNames[static_cast<int>(unit.status)];
    if (unit.in_contact() || view().attackers_of(id).any()) shown.markers.emplace_back("melee");
    return shown;
  }

 private:
  std::unique_ptr<Narrator> words() const { return narrator_for(game(), state()); }
};

}  // namespace vedette::measured
