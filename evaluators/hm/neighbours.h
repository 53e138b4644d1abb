// How one unit looks to another that is near it.
#pragma once

#include "evaluators/hm/feature_rows.h"
#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

inline constexpr int kSpan = 2 * rows::kSight + 1;

/// For each facing and each offset in sight, the number of that place in the unit's own frame.
inline constexpr auto kPlaces = [] {
  std::array<std::array<std::uint8_t, kSpan * kSpan>, 4> places{};
  for (const Facing facing : kFacings) {
    const Square forward = step({}, facing);
    const Square rightward = step({}, clockwise(facing));
    int number = 0;
    for (int ahead = -rows::kSight; ahead <= rows::kSight; ++ahead) {
      for (int right = -rows::kSight; right <= rows::kSight; ++right) {
        const int steps = magnitude(ahead) + magnitude(right);
        if (steps == 0 || steps > rows::kSight) continue;
        const int east = ahead * forward.file + right * rightward.file;
        const int north = ahead * forward.rank + right * rightward.rank;
        places[index_of(facing)][kSpan * kSpan / 2 + north * kSpan + east] = number++;
      }
    }
  }
  return places;
}();

/// All that a unit's neighbours see of it.
inline std::uint32_t pose_of(Unit unit) {
  unit.marks = unit.has(Mark::ordered | Mark::fired) ? 1 : 0;
  return std::bit_cast<std::uint32_t>(unit);
}

/// A unit, as far as it matters to a pair of neighbours.
struct Figure {
  /// Its square, counted so that the difference of two indexes `kPlaces`.
  int spot;
  int facing;
  Side side;
  /// The part of a neighbour's row that says who it is.
  int looks;

  network::Row sees(const Figure& other) const {
    const int place = kPlaces[facing][kSpan * kSpan / 2 + other.spot - spot];
    return rows::Neighbour::at(place, (other.facing - facing) & 3, other.side != side, 0, 0, 0) +
           other.looks;
  }
};

template <class Size>
Figure figure_at(View<Size> view, Cell cell) {
  const Unit unit = view.state.unit_at(cell);
  const Troops& troops = view.troops_at(cell);
  const Square square = Size::Grid::square(cell);
  const int looks =
      rows::Neighbour::at(0, 0, 0, troops.arm, std::max(0, troops.strength - unit.hits - 1),
                          unit.has(Mark::ordered | Mark::fired)) -
      rows::Neighbour::at(0, 0, 0, 0, 0, 0);
  return {square.rank * kSpan + square.file, index_of(unit.facing), view.state.side_at(cell),
          looks};
}

}  // namespace vedette::hm
