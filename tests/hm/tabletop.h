// Sets up a position from a few words, and plays it by notation.
#pragma once

#include <string>
#include <string_view>

#include "tests/support/by_notation.h"

namespace vedette::testing {

/// The words are those of a `Sketch`, on a board of 8 by 8. A unit may have a facing, a quality or
/// a marker with no key, as in `blue cavalry c2 E elite square`, and `infantry`, `light` and `gun`
/// are short for types. A side that is given no unit gets wagons in a corner.
class Tabletop : public ByNotation<Tabletop> {
 public:
  explicit Tabletop(std::string_view words);

  /// For one point, unless it is told otherwise.
  std::string reach(const std::string& from, int points = 1) const {
    return ByNotation::reach(from, points);
  }

  /// "turn 2 red orders", "turn 3 initiative".
  std::string phase() const;
  /// "blue N", "red S hits=1 square" or "empty".
  std::string at(std::string_view square) const;
  /// Their squares, or "lost" for each that is.
  std::string generals(std::string_view side) const;
  /// Who holds the first objective.
  std::string holder() const;
};

}  // namespace vedette::testing
