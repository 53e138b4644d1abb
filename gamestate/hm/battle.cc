#include "gamestate/hm/battle.h"

#include "gamestate/hm/file/position.h"
#include "gamestate/hm/file/vocabulary.h"
#include "gamestate/hm/rules/invariants.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/hm/text/dice_calls.h"
#include "gamestate/hm/text/narrator.h"
#include "gamestate/hm/text/objections.h"
#include "gamestate/hm/text/odds.h"
#include "gamestate/hm/text/primer.h"
#include "gamestate/hm/text/reasons.h"
#include "gamestate/kit/narrated.h"
#include "gamestate/kit/text/words.h"
#include "gamestate/kit/wargame.h"

namespace vedette::hm {
namespace {

template <class Size>
class HmBattle : public kit::Narrated<Rules<Size>, Narrator<Size>> {
 public:
  using Base = kit::Narrated<Rules<Size>, Narrator<Size>>;
  using Base::Base;
  using Base::game;
  using Base::state;

  int cost(Action action) const override {
    return state().step == Step::orders ? Order::of(action).cost() : 0;
  }
  std::optional<Odds> standing_attack(Square from) const override {
    return hm::standing_attack(game(), state(), Size::Grid::cell(from));
  }
  Primer primer() const override { return primer_for(game().field().scenario); }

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
      return kit::no_time_for_orders(this->headline());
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

  static bool was_chosen(Action action) { return Order::of(action).verb == Verb::retreat; }

  Scene::Unit standing(UnitId id) const {
    const Unit unit = state()[id];
    Scene::Unit shown{.hits = unit.hits,
                      .formation = unit.has(Mark::square) ? "square" : "",
                      .markers = dialect().markers_of(unit)};
    if (unit.has(Mark::smoke) && Shooting<Size>(view()).has_target(unit.at))
      shown.markers.emplace_back("aiming");
    return shown;
  }
};

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  if (Field<Small>::holds(scenario)) return kit::set_up<HmBattle<Small>>(std::move(scenario));
  return Field<Medium>::holds(scenario) ? kit::set_up<HmBattle<Medium>>(std::move(scenario))
                                        : set_up_large(std::move(scenario));
}

std::unique_ptr<Battle> set_up_large(Scenario scenario) {
  return kit::set_up<HmBattle<Large>>(std::move(scenario));
}

}  // namespace vedette::hm
