#include "gamestate/ecw/battle.h"

#include "gamestate/battle/wargame.h"
#include "gamestate/ecw/file/position.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/text/dice_calls.h"
#include "gamestate/ecw/text/narrator.h"
#include "gamestate/ecw/text/notation.h"
#include "gamestate/ecw/text/objections.h"
#include "gamestate/ecw/text/odds.h"
#include "gamestate/ecw/text/primer.h"
#include "gamestate/ecw/text/reasons.h"

namespace vedette::ecw {
namespace {

class EcwBattle : public BattleOf<Rules> {
 public:
  using BattleOf::BattleOf;

  std::string text(Action action) const override { return notation(Order::of(action)); }
  std::string sentence(Action action) const override {
    return Narrator(view()).sentence(Order::of(action));
  }
  int cost(Action action) const override {
    return state().step == Step::orders && Order::of(action).verb != Verb::end ? 1 : 0;
  }
  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    return reasons_for(game(), state(), plan);
  }
  Gesture gesture(Action action) const override {
    return Narrator(view()).gesture(Order::of(action));
  }
  std::optional<Odds> forecast(Action action) const override {
    return ecw::forecast(game(), state(), Order::of(action));
  }
  std::optional<Square> quarry(Action action) const override {
    const std::optional<Cell> cell = ecw::quarry(game(), state(), Order::of(action));
    return cell ? std::optional(hex::square(*cell)) : std::nullopt;
  }
  /// E6: every attack is a decision.
  std::optional<Odds> standing_attack(Square /*from*/) const override { return std::nullopt; }
  std::string stakes() const override { return stakes_in(view()); }
  Primer primer() const override { return primer_for(game().field().scenario); }
  Fault objection(std::string_view text) const override {
    return objection_to(view(), text, headline());
  }
  Fault fault() const override { return first_fault(view()); }
  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override {
    return ecw::shot_odds(game(), state(), shot);
  }
  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override {
    return ecw::melee_odds(game(), state(), defender, reaction);
  }

  std::vector<Blow> blows(Action outcome) const override {
    const Order roll = Order::of(outcome);
    if (roll.verb != Verb::hits || roll.number() == 0) return {};
    return {{index_of(*view().unit_on(state().combat.roller())),
             index_of(*view().unit_on(state().combat.target())), roll.number()}};
  }

  absl::Status begin_orders(std::optional<Side> side, int points) override {
    const int most = game().field().most_counters(side.value_or(state().side));
    if (points < 0 || points > most)
      return bad_input("a side has from 0 to %d counters (E5)", most);
    State ordering = state();
    if (ordering.step > Step::orders || is_interlude(ordering.step)) {
      return bad_input("orders cannot be given at this point (%s)", headline());
    }
    ordering.side = side.value_or(ordering.side);
    ordering.step = Step::orders;
    ordering.counters[ordering.side] = points;
    set_state(ordering);
    return absl::OkStatus();
  }

 protected:
  std::string task() const { return Narrator(view()).task(); }
  Action throw_for(Dice& dice) const { return ecw::throw_for(view(), dice); }
  void record(Scenario& snapshot) const { record_state(view(), snapshot); }
  std::string tally(Side side) const { return ", " + counted(state().counters[side], "counter"); }
  bool was_chosen(Action /*action*/) const {
    return state().step == Step::retreat || state().step == Step::retire;
  }

  Scene::Unit standing(UnitId id) const {
    const Unit unit = state()[id];
    Scene::Unit shown{.hits = unit.losses};
    if (game().field().troops(id).type != Type::guns) shown.formation = name_of(unit.formation);
    if (unit.fired) shown.markers.emplace_back("emplaced");
    if (unit.duty == Duty::idle) return shown;
    shown.markers.emplace_back("ordered");
    if (on_map(unit.at) && Fighting(view()).strongest_attack(id))
      shown.markers.emplace_back("aiming");
    return shown;
  }
};

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  auto rules = std::make_shared<const Rules>(std::move(scenario));
  const State state = read_state(rules->field());
  return std::make_unique<Wargame<EcwBattle>>(std::move(rules), state, std::vector<Remark>());
}

}  // namespace vedette::ecw
