// Carrying out an order: H8 to H15.
#pragma once

#include "gamestate/hm/rules/board.h"
#include "gamestate/hm/rules/movement.h"
#include "gamestate/mission/command.h"

namespace vedette::hm {

template <class Size>
class Obey {
 public:
  using Grid = typename Size::Grid;

  explicit Obey(Board<Size> board) : board_(board), state_(board.state), side_(board.state.side) {}

  /// Requires a legal order other than `end`.
  void operator()(Order order) const {
    state_.points -= order.cost();
    if (board_.field.has_limits && order.verb != Verb::ride)
      mission::count_orders(board_, side_, order.verb == Verb::swap ? 2 : 1);
    switch (order.verb) {
      case Verb::swap: return swap(order.from, order.to);
      case Verb::fire: return board_.mark(order.from, Mark::ordered | Mark::smoke);
      case Verb::square: return board_.mark(order.from, Mark::ordered | Mark::square);
      case Verb::rally: return rally(order.from);
      case Verb::ride: return ride(order.from, order.to);
      case Verb::leave: return leave(order.from);
      default: return move(order);
    }
  }

 private:
  static Unit marched(Unit unit, Cell to, Facing facing) {
    unit.at = to;
    unit.facing = facing;
    unit.clear(Mark::square);
    unit.set(Mark::ordered);
    return unit;
  }

  void move(Order order) const {
    Unit unit = marched(state_.unit_at(order.from), order.to, order.facing);
    if (uses_up_woods(order)) unit.set(Mark::entered_woods);
    state_.put(state_.id_at(order.from), unit);
    take_generals(order.from, order.to);
    board_.claim_objective(order.to);
    board_.capture_lone_generals();
  }

  /// This matters only to cavalry that may go on to exploit, so no other unit is marked.
  bool uses_up_woods(Order order) const {
    const View<Size> view = board_.view();
    return view.troops_at(order.from).is(Arm::cavalry) && order.from != order.to &&
           view.contacts(order.to, side_).any() && Movement<Size>(view, side_).needs_woods(order);
  }

  [[gnu::cold]] void leave(Cell exit) const {
    const UnitId id = state_.id_at(exit);
    board_.see_off(id, [](General general) { return !general.moved; });
    state_.put(id, Unit{kDeparted});
    board_.capture_lone_generals();
  }

  void swap(Cell a, Cell b) const {
    const UnitId first = state_.id_at(a);
    const UnitId second = state_.id_at(b);
    const Unit to_b = swapped(state_[first], b);
    const Unit to_a = swapped(state_[second], a);
    state_.put(first, Unit{});
    state_.put(second, to_a);
    state_.put(first, to_b);
    take_generals(a, b);
    take_generals(b, a);
    board_.claim_objective(a);
    board_.claim_objective(b);
    board_.capture_lone_generals();
  }

  Unit swapped(Unit unit, Cell to) const {
    const FacingSet allowed = board_.view().facings_on_arrival(to, side_);
    Facing facing = unit.facing;
    while (!allowed.has(facing)) facing = clockwise(facing);
    return marched(unit, to, facing);
  }

  void take_generals(Cell from, Cell to) const {
    for (General& general : state_.generals[side_]) {
      if (general.at != from || general.moved) continue;
      general.at = to;
      general.moved = true;
    }
  }

  // Where generals share a square, each job goes to the one who leaves the side most freedom.

  void rally(Cell cell) const {
    General* chosen = nullptr;
    for (General& general : state_.generals[side_]) {
      if (general.at != cell || general.rallied) continue;
      if (chosen == nullptr || general.moved) chosen = &general;
    }
    if (chosen != nullptr) chosen->rallied = true;
    board_.change(cell, [](Unit& unit) {
      --unit.hits;
      unit.set(Mark::ordered);
    });
  }

  void ride(Cell from, Cell to) const {
    General* chosen = nullptr;
    for (General& general : state_.generals[side_]) {
      if (general.at != from || general.moved) continue;
      if (chosen == nullptr || chosen->rallied) chosen = &general;
    }
    if (chosen != nullptr) *chosen = General{.at = to, .moved = true, .rallied = chosen->rallied};
    board_.capture_lone_generals();
  }

  Board<Size> board_;
  State<Size>& state_;
  Side side_;
};

}  // namespace vedette::hm
