#include "gamestate/hm/battle.h"

#include "gamestate/battle/wargame.h"
#include "gamestate/hm/file/position.h"
#include "gamestate/hm/rules/invariants.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/hm/text/dice_calls.h"
#include "gamestate/hm/text/narrator.h"
#include "gamestate/hm/text/notation.h"
#include "gamestate/hm/text/objections.h"
#include "gamestate/hm/text/odds.h"
#include "gamestate/hm/text/primer.h"
#include "gamestate/hm/text/reasons.h"

namespace vedette::hm {
namespace {

template <class Size>
class HmBattle : public BattleOf<Rules<Size>> {
 public:
  using Base = BattleOf<Rules<Size>>;
  using Base::Base;
  using Base::game;
  using Base::state;

  std::string text(Action action) const override { return notation<Size>(Order::of(action)); }
  std::string sentence(Action action) const override {
    return Narrator(view()).sentence(Order::of(action));
  }
  int cost(Action action) const override {
    return state().step == Step::orders ? Order::of(action).cost() : 0;
  }
  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    return reasons_for(game(), state(), plan);
  }
  Gesture gesture(Action action) const override {
    return Narrator(view()).gesture(Order::of(action));
  }
  std::optional<Odds> forecast(Action action) const override {
    return hm::forecast(game(), state(), Order::of(action));
  }
  std::optional<Square> quarry(Action action) const override {
    const std::optional<Cell> cell = hm::quarry(game(), state(), Order::of(action));
    return cell ? std::optional(Size::Grid::square(*cell)) : std::nullopt;
  }
  std::optional<Odds> standing_attack(Square from) const override {
    return hm::standing_attack(game(), state(), Size::Grid::cell(from));
  }
  std::string stakes() const override { return std::string(stakes_at(state().step)); }
  Primer primer() const override { return primer_for(game().field().scenario); }
  Fault objection(std::string_view text) const override {
    return objection_to(view(), text, this->headline());
  }
  Fault fault() const override { return Invariants(view()).first_fault(); }
  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override {
    return hm::shot_odds(game(), state(), shot);
  }
  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override {
    return hm::melee_odds(game(), state(), defender, reaction);
  }

  std::vector<Blow> blows(Action outcome) const override {
    const Order roll = Order::of(outcome);
    const auto rank = [&](Cell cell) { return game().field().rank_of(state().id_at(cell)); };
    if (roll.verb != Verb::hit && (roll.verb != Verb::hits || roll.number() == 0)) return {};
    if (!in_close_combat(state().step)) return {{rank(state().shot.from), rank(roll.to), 1}};
    const Combat& combat = state().combat;
    const int roller = rank(CombatChoices(view()).roller());
    if (roll.verb == Verb::hit) return {{roller, rank(roll.to), 1}};
    if (state().step == Step::attacker_roll) return {{roller, rank(combat.at), roll.number()}};
    std::vector<Blow> blows(roll.number());
    for (int die = 0; die < roll.number(); ++die) {
      blows[die] = {roller, rank(Size::Grid::next(combat.at, combat.aim[die])), 1};
    }
    return blows;
  }

  absl::Status begin_orders(std::optional<Side> side, int points) override {
    const int most = game().field().most_points(side.value_or(state().side));
    if (points < 0 || points > most) return bad_input("activation points run from 0 to %d", most);
    State<Size> ordering = state();
    if (ordering.step > Step::orders || ordering.step == Step::artillery_roll ||
        is_interlude(ordering.step)) {
      return bad_input("orders cannot be given at this point (%s)", this->headline());
    }
    if (ordering.step < Step::activation) {
      // At the very start it is the first side's move, whichever side's guns have the first shot.
      const bool opening = ordering.turn == 1 && ordering.side != ordering.first;
      ordering.first = ordering.side =
          opening ? game().field().scenario.first.value_or(Side::blue) : ordering.side;
    }
    if (side && *side != ordering.side) ordering.first = ordering.side = *side;
    ordering.step = Step::orders;
    ordering.points = points;
    this->set_state(ordering);
    return absl::OkStatus();
  }

 protected:
  using Base::view;

  std::string task() const { return Narrator(view()).task(); }
  Action throw_for(Dice& dice) const { return hm::throw_for(view(), dice); }
  void record(Scenario& snapshot) const { record_state(view(), snapshot); }
  static std::string tally(Side /*side*/) { return ""; }
  static bool was_chosen(Action action) { return Order::of(action).verb == Verb::retreat; }

  Scene::Unit standing(UnitId id) const {
    const Unit unit = state().unit(id);
    Scene::Unit shown{.hits = unit.hits, .formation = unit.has(Mark::square) ? "square" : ""};
    if (unit.has(Mark::smoke | Mark::fired | Mark::defensive_fire))
      shown.markers.emplace_back("smoke");
    if (unit.has(Mark::ordered)) shown.markers.emplace_back("ordered");
    if (unit.has(Mark::smoke) && Shooting<Size>(view()).has_target(unit.at))
      shown.markers.emplace_back("aiming");
    return shown;
  }
};

template <class Size>
std::unique_ptr<Battle> set_up_in(Scenario scenario) {
  auto rules = std::make_shared<const Rules<Size>>(std::move(scenario));
  std::vector<Remark> remarks;
  const State<Size> state = read_state(rules->field(), remarks);
  return std::make_unique<Wargame<HmBattle<Size>>>(std::move(rules), state, std::move(remarks));
}

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  if (Field<Small>::holds(scenario)) return set_up_in<Small>(std::move(scenario));
  return Field<Medium>::holds(scenario) ? set_up_in<Medium>(std::move(scenario))
                                        : set_up_large(std::move(scenario));
}

std::unique_ptr<Battle> set_up_large(Scenario scenario) {
  return set_up_in<Large>(std::move(scenario));
}

}  // namespace vedette::hm
