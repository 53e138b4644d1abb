#pragma once

#include <vector>

#include "gamestate/core/place.h"

namespace vedette {

inline constexpr int kMinBoardSide = 4;
inline constexpr int kMaxHeight = 3;

/// The ground of every square or hex. `Ground` has a `terrain`, a `height` and a `road`.
template <class Ground>
struct MapOf {
  int files = 0;
  int ranks = 0;
  /// Rank by rank from a1.
  std::vector<Ground> ground;

  bool contains(Square at) const {
    return at.file >= 0 && at.file < files && at.rank >= 0 && at.rank < ranks;
  }
  Ground& operator[](Square at) { return ground[at.rank * files + at.file]; }
  const Ground& operator[](Square at) const { return ground[at.rank * files + at.file]; }
  Square square(int index) const { return {index % files, index / files}; }
};

}  // namespace vedette
