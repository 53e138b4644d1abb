#include "gamestate/book/rules/rules.h"

#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/rules/movement.h"

namespace vedette::book {

void Rules::list_choices(View view, ActionList& list) {
  const State& state = view.state;
  const Combat& combat = state.combat;
  if (state.step == Step::retreat) {
    const Party& foe = view.defender_suffers() ? combat.attacker : combat.defender;
    return Movement(view, view.suffering_side()).list_retreats(view.sufferer().at, foe.at, list);
  }
  list.push_back(Order{Verb::end});
  if (state.step == Step::orders) return Movement(view, state.side).list_orders(list);
  if (state.step == Step::advance)
    return list.push_back(Order{Verb::advance, combat.attacker.at, combat.defender.at});
  for (const UnitId id : view.field.ids(state.side)) Fighting(view).list_attacks(id, list);
}

void Rules::list_rolls(View view, OutcomeList& list) {
  switch (view.state.step) {
    case Step::initiative:
      for (const Side side : kSides)
        list.push_back({Order::counting(Verb::initiative, static_cast<int>(side)), 1});
      return;
    case Step::activation:
      for (const auto& [roll, weight] :
           view.field.activation.roll(view, view.book().orders->dice)) {
        const int orders = Order::of(roll).number() + view.orders_besides_dice();
        list.push_back({Order::counting(Verb::orders, orders), weight});
      }
      return;
    case Step::rally:
      return list_test(view.book().generals.rallies_on, Verb::rallies, Verb::fails, list);
    default: return Fighting(view).list_outcomes(list);
  }
}

Moment Rules::moment_in_turn(View view) {
  const State& state = view.state;
  Moment moment{.turn = state.turn,
                .segment = 2 * state.turn + (state.is_second && !state.bombarding ? 1 : 0),
                .ordering = state.step == Step::orders,
                .last_turn = state.turn == view.field.scenario.turns,
                .later_orders = state.bombarding ? 1 : 0};
  if (!moment.ordering) return moment;
  for (const UnitId id : view.field.ids(state.side))
    moment.orders_left += on_map(state[id].at) && state[id].duty == Duty::idle ? 1 : 0;
  if (view.book().orders) moment.orders_left = std::min<int>(moment.orders_left, state.orders);
  for (const General general : state.generals[state.side])
    moment.orders_left += on_map(general.at) && !general.ordered ? 1 : 0;
  return moment;
}

static_assert(Game<Rules>);

}  // namespace vedette::book

template class vedette::kit::Rules<vedette::book::Rules, vedette::book::Board>;
