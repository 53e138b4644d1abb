// Setting an army up in its zone: H57 and H58.
#pragma once

#include "gamestate/hm/table.h"

namespace vedette::hm {

template <class Size>
class Deploy {
 public:
  explicit Deploy(Table<Size> table) : table_(table), state_(table.state) {}

  /// For both sides: whatever stands in its own zone may be placed.
  void begin() const {
    for (const Side side : kSides) {
      const auto& zone = table_.field.deployment[side];
      for (const Cell cell : state_.units_of(side) & zone) {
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
