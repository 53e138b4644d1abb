// Where one side's units and generals can go: B5, and B13 to B17.
#pragma once

#include "gamestate/book/rules/view.h"

namespace vedette::book {

/// There is room for the longest move, with diagonals and by road.
using Cells = boost::container::static_vector<Cell, (2 * (kLongestMove + kMostRoadBonus) + 1) *
                                                        (2 * (kLongestMove + kMostRoadBonus) + 1)>;

class Movement {
 public:
  Movement(View view, Side side);

  /// All but `end`.
  void list_orders(ActionList& list) const;

  /// The other cells in which the unit could end a move, whatever the scenario's limits on command.
  Cells destinations(UnitId id) const;
  /// The same for a general.
  Cells rides(Cell from) const;
  bool is_pinned(UnitId id) const {
    return book_.contact.pins && in_contact_.has(view_.state[id].at);
  }
  mission::Objection objection_to_rallying(UnitId id) const;

  /// For the unit on `from`, away from the enemy on `foe`.
  void list_retreats(Cell from, Cell foe, ActionList& list) const;
  bool may_advance(Cell from, Cell to) const;

 private:
  void list_orders_for(UnitId id, ActionList& list) const;
  void list_moves(UnitId id, ActionList& list) const;
  bool has_enemy_in_reach(UnitId id) const;
  /// Adds the cells that are within so many steps, and not yet `reached`.
  void march(UnitId id, int steps, bool by_road, Set& reached, Cells& cells) const;
  /// A diagonal step needs one of the two cells beside it to be open.
  bool is_squeezed(Cell from, int way, const Set& open) const;

  View view_;
  const Book& book_;
  const Geometry& geometry_;
  Side side_;
  Set vacant_;
  /// Only if the book's rules of contact bear on a move.
  Set in_contact_;
};

}  // namespace vedette::book
