// Setting an army up in its zone: H57 and H58.
#pragma once

#include "gamestate/hm/table.h"

namespace vedette::hm {

/// What the side that is deploying may do.
template <class Size>
class Deployment {
 public:
  using Set = typename Size::Grid::Set;

  explicit Deployment(View<Size> view)
      : state_(view.state), side_(view.state.side), zone_(view.field.deployment[side_]) {}

  int pieces_left() const {
    int count = units_to_place().size();
    for (const General general : state_.generals[side_]) count += general.pending ? 1 : 0;
    return count;
  }

  /// To place a piece just as it stands would change nothing, and is left out.
  void list(ActionList& orders) const {
    orders.push_back(Order{Verb::end});
    const Set units = units_to_place();
    const Set open = (zone_ - state_.occupied()) | units;
    for (const Cell from : units) {
      for (const Cell to : open) {
        for (const Facing facing : kFacings) {
          if (to == from && facing == state_.unit_at(from).facing) continue;
          orders.push_back(Order{Verb::place, from, to, facing});
        }
      }
    }
    for (const Cell from : generals_to_place()) {
      for (const Cell to : zone_ - Set::of(from)) orders.push_back(Order{Verb::post, from, to});
    }
  }

  Set units_to_place() const {
    Set cells;
    for (const Cell cell : state_.units_of(side_)) cells.add(cell, state_.unit_at(cell).pending);
    return cells;
  }

  Set generals_to_place() const {
    Set cells;
    for (const General general : state_.generals[side_]) {
      if (general.pending) cells.add(general.at);
    }
    return cells;
  }

 private:
  const State<Size>& state_;
  Side side_;
  const Set& zone_;
};

/// Doing it.
template <class Size>
class Deploy {
 public:
  explicit Deploy(Table<Size> table) : table_(table), state_(table.state) {}

  /// For both sides: whatever stands in its own zone may be placed.
  void begin() const {
    for (const Side side : kSides) {
      const auto& zone = table_.field.deployment[side];
      for (const Cell cell : zone& state_.units_of(side)) {
        table_.set_pending(state_.id_at(cell), true);
      }
      for (General& general : state_.generals[side]) {
        general.pending = on_map(general.at) && zone.has(general.at);
      }
    }
  }

  /// Requires a legal order other than `end`.
  void operator()(Order order) const {
    order.verb == Verb::place ? place(order) : post(order.from, order.to);
  }

  /// For the active side. Only now do its units take the objectives under them.
  void finish() const {
    for (const Cell cell : table_.field.deployment[state_.side] & state_.units_of(state_.side)) {
      table_.set_pending(state_.id_at(cell), false);
      table_.claim_objective(cell);
    }
    for (General& general : state_.generals[state_.side]) general.pending = false;
  }

 private:
  void place(Order order) const {
    const UnitId id = state_.id_at(order.from);
    Unit unit = state_.unit(id);
    state_.put(id, Unit{});
    const bool exchange = state_.occupied().has(order.to);
    if (exchange) table_.change(order.to, [&](Unit& other) { other.at = order.from; });
    unit.at = order.to;
    unit.facing = order.facing;
    unit.pending = false;
    state_.put(id, unit);
    for (General& general : state_.generals[state_.side]) {
      if (!general.pending) continue;
      if (general.at == order.from) {
        general.at = order.to;
      } else if (exchange && general.at == order.to) {
        general.at = order.from;
      }
    }
  }

  void post(Cell from, Cell to) const {
    for (General& general : state_.generals[state_.side]) {
      if (!general.pending || general.at != from) continue;
      general = General{to};
      return;
    }
  }

  Table<Size> table_;
  State<Size>& state_;
};

}  // namespace vedette::hm
