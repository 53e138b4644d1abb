// What is said in the same way under any rules, and the units that a player's words point to.
#pragma once

#include "gamestate/battle/notation.h"
#include "gamestate/core/status.h"
#include "gamestate/mission/board.h"

namespace vedette::kit {

inline constexpr const char* kNoMoreOrders = "No more orders";
// An order to go off by an exit, and the reason for it.
inline constexpr const char* kLeaveTheField = "leave the field";
inline constexpr const char* kGetsClear = "gets clear, and can no longer be lost";

inline absl::Status no_time_for_orders(const std::string& headline) {
  return bad_input("orders cannot be given at this point (%s)", headline);
}

/// "c2".
template <class Grid>
std::string place(Cell cell) {
  return name_of(Grid::square(cell));
}

/// "49th Foot on c2", or "blue cavalry on a1" for a piece with no name. Requires it on the map.
template <mission::View V>
std::string name_and_place(const V& view, PieceId id) {
  return view.field.name(id) + " on " + place<typename V::Grid>(view.place_of(id));
}

/// Requires a place on the map.
template <mission::View V>
absl::StatusOr<UnitId> unit_named(const V& view, Square at) {
  for (const UnitId id : view.field.ids()) {
    if (view.place_of(id) == V::Grid::cell(at)) return id;
  }
  return bad_input("there is no unit on %s", name_of(at));
}

/// `text` is like "c2".
template <mission::View V>
absl::StatusOr<UnitId> unit_named(const V& view, std::string_view text) {
  const absl::StatusOr<Square> at = cell_named(view.field.scenario, text);
  VEDETTE_TRY(at.status());
  return unit_named(view, *at);
}

struct Opponents {
  UnitId firer;
  UnitId target;
};

/// `shot` is like "c2xc4".
template <mission::View V>
absl::StatusOr<Opponents> opponents_named(const V& view, std::string_view shot) {
  const absl::StatusOr<Typed> ends = shot_named(view.field.scenario, shot);
  VEDETTE_TRY(ends.status());
  const absl::StatusOr<UnitId> firer = unit_named(view, ends->from);
  VEDETTE_TRY(firer.status());
  const absl::StatusOr<UnitId> target = unit_named(view, ends->to);
  VEDETTE_TRY(target.status());
  return Opponents{*firer, *target};
}

}  // namespace vedette::kit
