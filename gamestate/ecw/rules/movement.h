// Where one side's units and generals can go: E5, E7, E8, E11, E14 and E15.
#pragma once

#include "gamestate/ecw/rules/manoeuvres.h"
#include "gamestate/ecw/rules/view.h"
#include "gamestate/mission/command.h"

namespace vedette::ecw {

class Movement {
 public:
  Movement(View view, Side side);

  /// All but `end`. Requires a counter to spend.
  void list_orders(ActionList& list) const;
  /// `end` or one of those, each as likely as the next. Requires a side that has no exits.
  Order pick_order(Random& random) const;
  /// For a legal order to that unit.
  Duty duty_after(UnitId id, Order order) const;

  void list_retreats(Cell from, ActionList& list) const;
  /// For a general who has to retire.
  void list_flights(Cell from, ActionList& list) const;
  /// Into a neighbour, with the free turn there.
  void list_advances(Cell from, Cell to, ActionList& list) const;

  /// Whether a unit with no general could stand there.
  bool is_vacant(Cell cell) const { return vacant_.has(cell); }

 private:
  /// A hex holds one general, so a unit that has one cannot enter another's.
  bool can_enter(Cell cell, bool escorting) const {
    return vacant_.has(cell) && !(escorting && view_.general_on(cell, side_));
  }
  bool takes_general(Cell from) const;
  bool is_open(Cell from, const Route& route, bool escorting) const;
  /// E22 and E23, for a step to a neighbour.
  bool can_drag(Unit guns, Cell to) const {
    return !guns.fired && takes_guns(view_.field.ground(guns.at), view_.field.ground(to));
  }
  bool can_haul(Unit guns, const Route& route) const;
  /// S32.
  bool is_closed(UnitId id, const Route& route) const;
  bool can_make(UnitId id, const Manoeuvre& manoeuvre, bool escorting) const;
  bool may_leave(UnitId id) const {
    return view_.field.may_leave(id) && !view_.state[id].fired &&
           mission::objection_to_ordering(view_, id).empty();
  }
  bool is_charge(UnitId id, Order order) const;
  hex::Set rides(Cell from, bool fleeing) const;

  View view_;
  Side side_;
  hex::Set vacant_;
};

}  // namespace vedette::ecw
