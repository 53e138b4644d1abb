#include "gamestate/ecw/battle.h"

#include "gamestate/ecw/file/position.h"
#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/text/dice_calls.h"
#include "gamestate/ecw/text/narrator.h"
#include "gamestate/ecw/text/objections.h"
#include "gamestate/ecw/text/odds.h"
#include "gamestate/ecw/text/primer.h"
#include "gamestate/ecw/text/reasons.h"
#include "gamestate/kit/narrated.h"
#include "gamestate/kit/text/words.h"
#include "gamestate/kit/wargame.h"

namespace vedette::ecw {
namespace {

class EcwBattle : public kit::Narrated<Rules, Narrator> {
 public:
  using Narrated::Narrated;

  int cost(Action action) const override {
    return state().step == Step::orders && Order::of(action).verb != Verb::end ? 1 : 0;
  }
  /// E6: every attack is a decision.
  std::optional<Odds> standing_attack(Square /*from*/) const override { return std::nullopt; }
  Primer primer() const override { return primer_for(game().field().scenario); }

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
      return kit::no_time_for_orders(headline());
    }
    ordering.side = side.value_or(ordering.side);
    ordering.step = Step::orders;
    ordering.counters[ordering.side] = points;
    set_state(ordering);
    return absl::OkStatus();
  }

 protected:
  std::string tally(Side side) const { return ", " + counted(state().counters[side], "counter"); }
  bool was_chosen(Action /*action*/) const {
    return state().step == Step::retreat || state().step == Step::retire;
  }

  Scene::Unit standing(UnitId id) const {
    const Unit unit = state()[id];
    Scene::Unit shown{.hits = unit.hits, .markers = dialect().markers_of(unit)};
    if (game().field().troops(id).type != Type::guns) shown.formation = name_of(unit.formation);
    if (on_map(unit.at) && Fighting(view()).strongest_attack(id))
      shown.markers.emplace_back("aiming");
    return shown;
  }
};

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  return kit::set_up<EcwBattle>(std::move(scenario));
}

}  // namespace vedette::ecw
