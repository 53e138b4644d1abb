// Cells as people list them: "c4", "c4-d5", "b2 e5", "a1:c1, h4".
#pragma once

#include <vector>

#include "gamestate/core/place.h"

namespace vedette {

/// All the cells between two corners, which for one cell are the same.
struct Patch {
  Square from;
  Square to;

  /// Rank by rank from the south-west.
  std::vector<Square> cells() const;
  /// "c4" or "c4-d5".
  std::string text() const;
};

/// None, unless the whole text is cells. They need not be on any map.
std::vector<Patch> patches_in(std::string_view text);

}  // namespace vedette
