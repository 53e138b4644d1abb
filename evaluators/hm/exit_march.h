// How a unit that may leave by an exit stands for time.
#pragma once

#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

/// Requires a unit on the square.
template <class Size>
int exit_points_at(View<Size> view, Cell cell) {
  return view.field.has_missions ? view.field.regiment(view.state.id_at(cell)).exit_points : 0;
}

template <class Size>
bool may_leave(View<Size> view, Cell cell) {
  return view.field.has_missions && view.field.may_leave(view.state.id_at(cell));
}

/// The bits of the objectives whose `until` has yet to pass.
template <class Size>
unsigned unsettled(View<Size> view) {
  return view.field.timed_objectives & ~unsigned{view.field.settled(view.state.turn)};
}

template <class Size>
class ExitMarch {
 public:
  /// Requires `may_leave(view, cell)`.
  ExitMarch(View<Size> view, Cell cell) : view_(view), cell_(cell), id_(view.state.id_at(cell)) {}

  bool is_convoy() const { return view_.field.troops(id_).is(Arm::wagons); }

  /// To the nearest exit, were the unit on that square. A square with no route is merely far.
  int half_moves_from(Cell cell) const {
    return std::min(mission::moves_in(2 * view_.field.march_to_exit(id_, cell)), 4 * kMaxBoardSide);
  }

  /// If it goes as fast as it can and nothing is in its way. Below zero, it is too late.
  int turns_to_spare() const {
    const int time = view_.field.march_to_exit(id_, cell_);
    const int moves = mission::moves_in(view_.field.troops(id_).double_move ? time / 2 : time);
    const int turns = view_.field.scenario.turns - view_.state.turn + (moves_this_turn() ? 1 : 0);
    return turns - moves - 1;
  }

  /// Whether it should be on its way. Fighting troops stay while there is a position to hold.
  bool is_pressing() const {
    const int spare = turns_to_spare();
    return spare >= 0 && (is_convoy() || spare <= 1 || unsettled(view_) == 0);
  }

 private:
  bool moves_this_turn() const {
    const State<Size>& state = view_.state;
    if (state[id_].has(Mark::ordered | Mark::fired)) return false;
    if (state.step < Step::activation) return true;
    if (State<Size>::owner_of(id_) != state.side) return state.side == state.first;
    return state.step == Step::activation || state.points > 0;
  }

  View<Size> view_;
  Cell cell_;
  UnitId id_;
};

}  // namespace vedette::hm
