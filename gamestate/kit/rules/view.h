// A state on its field: the plain questions that every rule asks.
#pragma once

#include "gamestate/kit/rules/state.h"

namespace vedette::kit {

/// A rule set's view derives from this, and hides any answer that its rules give otherwise. With
/// `units_lost` and `has_room` added, it is a `mission::View`. It is given the steps at which a
/// side gives its orders, and at which the battle is over.
template <class Field, class State, auto kOrders, auto kOver>
struct View {
  using Grid = typename Field::Grid;
  using General = typename decltype(State::generals.values)::value_type::value_type;

  View(const Field& on, const State& now) : field(on), state(now) {}

  const Field& field;
  const State& state;

  const auto& clock() const { return clock_of(state); }
  bool is_over() const { return clock().step == kOver; }
  bool is_giving_orders() const { return clock().step == kOrders; }
  Ledger ledger() const { return state.ledger; }
  Side first_to_deploy() const { return field.scenario.deploys_first; }

  Cell place_of(PieceId id) const {
    return is_general(id) ? general_in(state, id).at : state[id].at;
  }
  Flags flags_of(PieceId id) const {
    return is_general(id) ? general_in(state, id).flags : state[id].flags;
  }
  int facing_of(UnitId id) const { return static_cast<int>(state[id].facing); }
  bool is_lost(PieceId id) const { return place_of(id) == kNowhere; }

  std::optional<UnitId> unit_on(Cell cell, Side side) const {
    for (const UnitId id : field.ids(side)) {
      if (state[id].at == cell) return id;
    }
    return std::nullopt;
  }
  std::optional<UnitId> unit_on(Cell cell) const {
    const std::optional<UnitId> blue = unit_on(cell, Side::blue);
    return blue ? blue : unit_on(cell, Side::red);
  }
  int units_standing(Side side) const {
    return std::ranges::count_if(field.ids(side), [&](UnitId id) { return on_map(state[id].at); });
  }

  /// The first one's number among his side's.
  std::optional<int> general_on(Cell cell, Side side) const {
    for (int number = 0; number < kMaxGenerals; ++number) {
      if (state.generals[side][number].at == cell) return number;
    }
    return std::nullopt;
  }
  /// It has no branch to mispredict.
  bool has_general(Cell cell, Side side) const {
    bool found = false;
    for (const General general : state.generals[side]) found |= general.at == cell;
    return found;
  }
  int generals_left(Side side) const {
    int count = 0;
    for (const General general : state.generals[side]) count += on_map(general.at) ? 1 : 0;
    return count;
  }
};

}  // namespace vedette::kit
