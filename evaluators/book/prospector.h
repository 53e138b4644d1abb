// How each of a list of orders would leave its unit.
#pragma once

#include "evaluators/book/threats.h"

namespace vedette::book {

/// The turns of face from that facing to the enemy. None, if units have no facing.
inline int askew(const Field& field, Cell at, int facing, const Sighting& enemy) {
  if (!field.book.has_facing || !on_map(enemy.at)) return 0;
  const Bearing& bearing = field.bearing(at, enemy.at);
  const int turns = field.book.geometry.turns_between(facing, bearing.way);
  return bearing.is_in_front(facing) ? std::min(turns, 1) : std::min(turns + 1, 3);
}

/// It does least work if the orders to one unit, and to one cell, come together.
class Prospector {
 public:
  /// `threats` must have taken this state.
  Prospector(View view, Threats& threats) : view_(view), threats_(threats) {}

  /// Requires an order that puts a unit on a cell, or leaves it there.
  void look_at(Order order) {
    if (order.from != from_) {
      from_ = order.from;
      to_ = kNowhere;
      id_ = *view_.unit_on(from_);
      before_ = threats_.prospect(view_, id_, from_, false);
    }
    is_still_ = order.verb == Verb::hold;
    if (!is_still_ && std::exchange(to_, order.to) != order.to)
      after_ = threats_.prospect(view_, id_, to_, true);
    facing_ = order.verb == Verb::move ? order.facing : view_.state[id_].facing;
  }

  // Of the order that it last looked at.
  UnitId unit() const { return id_; }
  int facing() const { return facing_; }
  const Prospect& before() const { return before_; }
  const Prospect& after() const { return is_still_ ? before_ : after_; }

 private:
  View view_;
  Threats& threats_;
  Cell from_ = kNowhere;
  Cell to_ = kNowhere;
  UnitId id_ = UnitId::none;
  int facing_ = 0;
  bool is_still_ = false;
  Prospect before_;
  Prospect after_;
};

}  // namespace vedette::book
