#pragma once

#include <vector>

#include "gamestate/core/place.h"

namespace vedette {

inline constexpr int kMinBoardSide = 4;
inline constexpr int kMaxHeight = 3;

/// Something for every square or hex.
template <class Ground>
struct MapOf {
  MapOf() = default;
  MapOf(int width, int depth, const Ground& all = {})
      : files(width), ranks(depth), ground(width * depth, all) {}

  int files = 0;
  int ranks = 0;
  /// Rank by rank from a1.
  std::vector<Ground> ground;

  bool contains(Square at) const {
    return at.file >= 0 && at.file < files && at.rank >= 0 && at.rank < ranks;
  }
  bool is_on_edge(Square at) const {
    return at.file == 0 || at.file == files - 1 || at.rank == 0 || at.rank == ranks - 1;
  }
  Ground& operator[](Square at) { return ground[index(at)]; }
  const Ground& operator[](Square at) const { return ground[index(at)]; }
  int index(Square at) const { return at.rank * files + at.file; }
  Square square(int index) const { return {index % files, index / files}; }
};

}  // namespace vedette
