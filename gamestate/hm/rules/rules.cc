#include "gamestate/hm/rules/rules.h"

#include "gamestate/hm/rules/orders.h"
#include "gamestate/hm/rules/sequence.h"

namespace vedette::hm {
namespace {

template <class Size>
void list_shots(View<Size> view, ActionList& list) {
  list.push_back(Order{Verb::end});
  for_each_firer(view, view.state.side, [&](Cell from) {
    for (const Cell to : Shooting<Size>(view).targets(from)) {
      list.push_back(Order{Verb::shoot, from, to});
    }
  });
}

}  // namespace

template <class Size>
void Rules<Size>::actions(const State& state, ActionList& list) const {
  list.clear();
  if (is_interlude(state.step)) return mission::list_decisions(view(state), list);
  switch (state.step) {
    case Step::orders:
      list.push_back(Order{Verb::end});
      if (state.points > 0) Orders<Size>(view(state)).list(list);
      return;
    case Step::artillery:
    case Step::fire: return list_shots(view(state), list);
    default: return CombatChoices<Size>(view(state)).actions(list);
  }
}

template <class Size>
void Rules<Size>::outcomes(const State& state, OutcomeList& list) const {
  list.clear();
  if (is_interlude(state.step)) return mission::list_outcomes(view(state), list);
  switch (state.step) {
    case Step::roll_off:
    case Step::initiative:
      // Ties are rolled again, which leaves an even chance.
      for (const Side side : kSides) {
        list.push_back({Order::rolled(Verb::goes_first, static_cast<int>(side)), 1});
      }
      return;
    case Step::activation:
      list = field_.activation_roll(state.side,
                                    field_.activation_dice(state.units_of(state.side).size(),
                                                           view(state).generals_left(state.side)));
      return;
    case Step::artillery_roll:
    case Step::fire_roll: return Shooting<Size>(view(state)).outcomes(state.shot, list);
    default: return CombatChoices<Size>(view(state)).outcomes(list);
  }
}

template <class Size>
void Rules<Size>::apply(State& state, Action action, EventLog* log) const {
  const Board<Size> board(field_, state, log);
  if (is_interlude(state.step)) {
    Sequence(board).go_on(mission::Interludes(board).play(mission::Order::of(action)));
  } else {
    Sequence(board).apply(Order::of(action));
  }
  mission::Interludes(board).review();
}

template <class Size>
double Rules<Size>::score(const State& state) const {
  return mission::result_of(view(state)).score();
}

template <class Size>
Action Rules<Size>::random_action(const State& state, Random& random) const {
  if (state.step == Step::orders &&
      !(state.units_of(state.side) & field_.exits[state.side]).any()) {
    return state.points == 0 ? Order{Verb::end} : Orders<Size>(view(state)).pick(random);
  }
  ActionList list;
  actions(state, list);
  return random.pick(list);
}

template class Rules<Small>;
template class Rules<Medium>;
template class Rules<Large>;

static_assert(Game<Rules<Small>> && Game<Rules<Large>>);

}  // namespace vedette::hm
