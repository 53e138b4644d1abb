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
void Rules<Size>::list_choices(View<Size> view, ActionList& list) {
  const State& state = view.state;
  switch (state.step) {
    case Step::orders:
      list.push_back(Order{Verb::end});
      if (state.points > 0) Orders<Size>(view).list(list);
      return;
    case Step::artillery:
    case Step::fire: return list_shots(view, list);
    default: return CombatChoices<Size>(view).actions(list);
  }
}

template <class Size>
void Rules<Size>::list_rolls(View<Size> view, OutcomeList& list) {
  const State& state = view.state;
  switch (state.step) {
    case Step::roll_off:
    case Step::initiative:
      // Ties are rolled again, which leaves an even chance.
      for (const Side side : kSides) {
        list.push_back({Order::rolled(Verb::goes_first, static_cast<int>(side)), 1});
      }
      return;
    case Step::activation:
      list = view.field.activation.roll(
          view, view.field.activation_dice(state.units_of(state.side).size(),
                                           view.generals_left(state.side)));
      return;
    case Step::artillery_roll:
    case Step::fire_roll: return Shooting<Size>(view).outcomes(state.shot, list);
    default: return CombatChoices<Size>(view).outcomes(list);
  }
}

template <class Size>
void Rules<Size>::play(const Board<Size>& board, Action action) {
  Sequence(board).apply(Order::of(action));
}

template <class Size>
void Rules<Size>::go_on(const Board<Size>& board, mission::Next next) {
  Sequence(board).go_on(next);
}

template <class Size>
bool Rules<Size>::can_draw_order(View<Size> view) {
  const State& state = view.state;
  return state.step == Step::orders &&
         !(state.units_of(state.side) & view.field.exits[state.side]).any();
}

template <class Size>
Action Rules<Size>::draw_order(View<Size> view, Random& random) {
  return view.state.points == 0 ? Order{Verb::end} : Orders<Size>(view).pick(random);
}

static_assert(Game<Rules<Small>> && Game<Rules<Large>>);

}  // namespace vedette::hm

namespace vedette {

template class kit::Rules<hm::Rules<hm::Small>, hm::Board<hm::Small>>;
template class kit::Rules<hm::Rules<hm::Medium>, hm::Board<hm::Medium>>;
template class kit::Rules<hm::Rules<hm::Large>, hm::Board<hm::Large>>;

}  // namespace vedette
