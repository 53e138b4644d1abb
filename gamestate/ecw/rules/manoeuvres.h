// All that one order could do with a unit on an empty plain: E7 and E8.
#pragma once

#include <absl/types/span.h>

#include <boost/container/small_vector.hpp>

#include "gamestate/ecw/rules/order.h"

namespace vedette::ecw {

/// One way of carrying a manoeuvre out.
struct Route {
  /// Each hex entered, as a difference from the first cell.
  std::array<std::int8_t, 4> hexes{};
  std::uint8_t length = 0;
  /// It takes a column's extra hex.
  bool by_road = false;
  /// It pays for a turn in its last hex, which must therefore not end the move.
  bool turns_last = false;
};

/// Where and how an order leaves the unit, and the ways of getting there.
struct Manoeuvre {
  Verb verb{};
  /// From the first cell to the last.
  std::int8_t stride = 0;
  Hexside facing{};
  Formation formation{};
  boost::container::small_vector<Route, 3> routes;
};

/// Each ends differently, and those that end in one hex come together.
absl::Span<const Manoeuvre> manoeuvres_of(const Troops& troops, Formation formation,
                                          Hexside facing);

}  // namespace vedette::ecw
