// The moves of the hand that both games make: shifting units, taking them off, and saying so.
#pragma once

#include "gamestate/kit/rules/board.h"
#include "gamestate/measured/rules/field.h"

namespace vedette::measured {

class Board : public kit::Board<View> {
 public:
  using kit::Board<View>::Board;

  /// `casualties` are those that `other` inflicted on `unit`.
  void tell(std::string_view pattern, UnitId unit, UnitId other = UnitId::none,
            int casualties = 0) const {
    report({casualties > 0 ? Saying::Kind::hits : Saying::Kind::other, pattern, "figure"}, unit,
           state[unit].at, casualties, other);
  }

  /// Requires a hex that no other unit is on.
  void put(UnitId id, Cell at, Hexside facing) const;
  /// The same for a move of the unit's own will, which takes any objective there.
  void advance(UnitId id, Cell at, Hexside facing) const;
  /// Of `allowed` half inches it has used enough for `hexes`. Less than a hex carries over.
  void carry_over(UnitId id, int allowed, int hexes) const;
  /// Ends its charge or attack...
  void halt(UnitId id) const;
  /// ...and every attack on it too.
  void disengage(UnitId id) const;
  void remove(UnitId id) const;
  /// By an exit, with any general who is with it.
  void leave(UnitId id) const;
  /// S18.
  void count_order(UnitId id) const {
    if (field.has_limits) mission::count_orders(*this, field.owner(id), 1);
  }

  // For the mission. A unit that is moved is taken out of any melee.
  void put(PieceId id, Cell cell, int facing) const;
};

}  // namespace vedette::measured
