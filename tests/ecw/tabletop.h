// Sets up a position on hexes from a few words, and plays it by notation.
#pragma once

#include <string>
#include <string_view>

#include "tests/support/by_notation.h"

namespace vedette::testing {

/// The scenario file for the words of a `Sketch`, on a board of 9 by 9. A unit may have a facing or
/// a formation with no key, as in `blue foot e5 NE column`. Each side has a reserve that never
/// comes, so that losing the rest does not end the battle, unless there is a clause `alone`.
///
/// Clockwise from north, the neighbours of e5 are e6, f5, f4, e4, d4 and d5, and those of e6 are
/// e7, f6, f5, e5, d5 and d6.
std::string scenario_of(std::string_view words);

class Tabletop : public ByNotation<Tabletop> {
 public:
  explicit Tabletop(std::string_view words);

  /// How many are to be thrown now.
  int dice() const;
  /// "blue orders": the side whose turn it is, and the step.
  std::string phase() const;
  /// "blue N line", "red S unformed hits=1" or "empty".
  std::string at(std::string_view hex) const;
  /// The hexes of those on the field.
  std::string generals(Side side) const;
  int banners(Side side) const { return battle().scene().points[side]; }
};

/// The unit on e5 has held, and declared its attack on e6.
Tabletop melee(std::string_view words);
/// The same, and the defender has not reacted.
Tabletop blows(std::string_view words);

}  // namespace vedette::testing
