#include "gamestate/ecw/rules/decisions.h"

#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"

namespace vedette::ecw {
namespace {

void list_advances(View view, ActionList& list) {
  const Combat& combat = view.state.combat;
  const Movement movement(view, view.state.side);
  if (view.state.step == Step::advance) return movement.list_advances(combat.from, combat.at, list);
  const Fighter horse = view.fighter_on(combat.from);
  if (horse.ground.ends_a_move) return;
  movement.list_advances(combat.from, hex::next(combat.from, horse.unit.facing), list);
}

/// Ignoring as many as it may comes first, since that does least.
void list_flags(View view, ActionList& list) {
  const Combat& combat = view.state.combat;
  const int most = Fighting(view).flags_to_ignore(combat.victim, view.victim_side());
  for (int flags = std::min<int>(most, combat.flags); flags >= 0; --flags) {
    list.push_back(Order::counting(Verb::ignore, flags));
  }
}

}  // namespace

void list_decisions(View view, ActionList& list) {
  const State& state = view.state;
  const Combat& combat = state.combat;
  switch (state.step) {
    case Step::reaction: return Fighting(view).list_reactions(combat.at, list);
    case Step::flags: return list_flags(view, list);
    case Step::retire: return Movement(view, view.victim_side()).list_flights(combat.victim, list);
    case Step::retreat:
      return Movement(view, view.victim_side()).list_retreats(combat.victim, list);
    default: list.push_back(Order{Verb::end});
  }
  switch (state.step) {
    case Step::orders:
      if (state.counters[state.side] > 0) Movement(view, state.side).list_orders(list);
      return;
    case Step::attacks:
      for (const UnitId id : view.field.ids(state.side)) Fighting(view).list_attacks(id, list);
      return;
    case Step::second_melee: return Fighting(view).list_attacks(*view.unit_on(combat.from), list);
    default: return list_advances(view, list);
  }
}

}  // namespace vedette::ecw
