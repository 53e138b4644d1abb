#include "gamestate/ecw/rules/rules.h"

#include "gamestate/ecw/rules/decisions.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"

namespace vedette::ecw {

void Rules::list_choices(View view, ActionList& list) { ecw::list_decisions(view, list); }

void Rules::list_rolls(View view, OutcomeList& list) {
  if (view.state.step != Step::activation) return Fighting(view).list_outcomes(list);
  list = view.field.activation.roll(view, view.activation_dice());
}

Action Rules::draw_order(View view, Random& random) {
  const Side side = view.state.side;
  return view.state.counters[side] == 0 ? Order{Verb::end}
                                        : Movement(view, side).pick_order(random);
}

Moment Rules::moment_in_turn(View view) {
  const State& state = view.state;
  const Scenario& scenario = view.field.scenario;
  const bool ordering = state.step == Step::orders;
  int unordered = 0;
  if (ordering) {
    for (const UnitId id : view.field.ids(state.side)) {
      unordered += on_map(state[id].at) && state[id].duty == Duty::idle ? 1 : 0;
    }
    for (const General general : state.generals[state.side]) {
      unordered += on_map(general.at) && !general.ordered ? 1 : 0;
    }
  }
  return {state.turn, 2 * state.turn + (state.side == scenario.first ? 0 : 1), ordering,
          std::min<int>(unordered, state.counters[state.side]), state.turn == scenario.turns};
}

static_assert(Game<Rules>);

}  // namespace vedette::ecw

template class vedette::kit::Rules<vedette::ecw::Rules, vedette::ecw::Board>;
