// Flat-topped hexes in columns, up to 26x26. Columns b, d, f... lie half a hex north of the others.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "gamestate/core/place.h"
#include "gamestate/core/side.h"
#include "gamestate/grid/cell_set.h"

namespace vedette {

/// A facing, or the way to a neighbour.
enum class Hexside : std::uint8_t { n, ne, se, s, sw, nw };

inline constexpr std::array kHexsides{Hexside::n, Hexside::ne, Hexside::se,
                                      Hexside::s, Hexside::sw, Hexside::nw};
inline constexpr std::array<std::string_view, 6> kHexsideLetters{"N", "NE", "SE", "S", "SW", "NW"};
inline constexpr std::array<std::string_view, 6> kHexsideNames{"north", "north-east", "south-east",
                                                               "south", "south-west", "north-west"};

constexpr int index_of(Hexside way) { return static_cast<int>(way); }
/// Requires `turns >= -6`.
constexpr Hexside clockwise(Hexside way, int turns = 1) {
  return static_cast<Hexside>(static_cast<unsigned>(index_of(way) + 6 + turns) % 6);
}
constexpr Hexside opposite(Hexside way) { return clockwise(way, 3); }
/// 0 to 5.
constexpr int turns_clockwise(Hexside from, Hexside to) {
  return index_of(clockwise(to, -index_of(from)));
}
/// The shorter way round: 0 to 3.
constexpr int turns_between(Hexside a, Hexside b) {
  return std::min(turns_clockwise(a, b), turns_clockwise(b, a));
}

namespace hex {

/// The way to the enemy's baseline.
constexpr Hexside forward_for(Side side) { return side == Side::blue ? Hexside::n : Hexside::s; }

namespace detail {

/// The matrix of each turn, from six anticlockwise to five clockwise.
inline constexpr auto kRotations = [] {
  std::array<std::array<int, 4>, 12> all{{{1, 0, 0, 1}}};
  for (std::size_t i = 1; i < all.size(); ++i) {
    const std::array<int, 4>& last = all[i - 1];
    all[i] = {last[0] + last[2], last[1] + last[3], -last[0], -last[1]};
  }
  return all;
}();

}  // namespace detail

/// So many steps north-east, and then so many north.
struct Offset {
  int across = 0;
  int north = 0;

  constexpr int length() const {
    return (magnitude(across) + magnitude(north) + magnitude(across + north)) / 2;
  }
  /// By 60 degrees clockwise, that many times. Requires -6 to 5.
  constexpr Offset turned(int turns) const {
    const std::array<int, 4>& by = detail::kRotations[turns + 6];
    return {by[0] * across + by[1] * north, by[2] * across + by[3] * north};
  }
  /// East for west.
  constexpr Offset mirrored() const { return {-across, across + north}; }
  /// The 120 degrees about north, with their edges.
  constexpr bool in_arc() const { return north >= 0 && across + north >= 0 && length() > 0; }

  friend constexpr Offset operator+(Offset a, Offset b) {
    return {a.across + b.across, a.north + b.north};
  }
  friend constexpr Offset operator-(Offset a, Offset b) {
    return {a.across - b.across, a.north - b.north};
  }
  bool operator==(const Offset&) const = default;
};

constexpr Offset offset_of(Hexside way) { return Offset{0, 1}.turned(index_of(way)); }

// Cells are numbered so that a step in any way adds a constant, and so that the largest map has a
// border of unused cells all round. A walk that stops at the first cell off its map needs no other
// check of the bounds.
inline constexpr int kStride = 28;
inline constexpr int kOrigin = kStride + 1;
inline constexpr int kCells = 13 * 64;
using Set = CellSet<kCells / 64>;

constexpr int stride_of(Offset offset) { return offset.across * kStride + offset.north; }
constexpr Offset offset_of(Square place) { return {place.file, place.rank - place.file / 2}; }
constexpr Cell cell(Square place) {
  return static_cast<Cell>(kOrigin + stride_of(offset_of(place)));
}

namespace detail {

inline constexpr auto kSteps = [] {
  std::array<int, 6> steps{};
  for (const Hexside way : kHexsides) steps[index_of(way)] = stride_of(offset_of(way));
  return steps;
}();

inline constexpr auto kOffsets = [] {
  std::array<std::array<std::int8_t, 2>, kCells> offsets{};
  for (int file = 0; file < kMaxBoardSide; ++file) {
    for (int rank = 0; rank < kMaxBoardSide; ++rank) {
      const auto [across, north] = offset_of(Square{file, rank});
      offsets[index_of(cell({file, rank}))] = {static_cast<std::int8_t>(across),
                                               static_cast<std::int8_t>(north)};
    }
  }
  return offsets;
}();

// With files this far apart, the difference of two cells' places tells their offset.
inline constexpr int kWideStride = 3 * kMaxBoardSide;
inline constexpr int kFarthestPlace = kMaxBoardSide * kWideStride;

inline constexpr auto kPlaces = [] {
  std::array<std::int16_t, kCells> places{};
  for (int cell = 0; cell < kCells; ++cell)
    places[cell] = static_cast<std::int16_t>(kOffsets[cell][0] * kWideStride + kOffsets[cell][1]);
  return places;
}();

inline constexpr auto kLengths = [] {
  std::array<std::uint8_t, 2 * kFarthestPlace> lengths{};
  for (int across = 1 - kMaxBoardSide; across < kMaxBoardSide; ++across) {
    for (int north = -kWideStride / 2; north < kWideStride / 2; ++north)
      lengths[kFarthestPlace + across * kWideStride + north] = Offset{across, north}.length();
  }
  return lengths;
}();

}  // namespace detail

// Each of these requires cells of the largest map, and not of its border.

constexpr Cell next(Cell from, Hexside way) {
  return static_cast<Cell>(index_of(from) + detail::kSteps[index_of(way)]);
}
/// From a1.
constexpr Offset offset_of(Cell cell) {
  return {detail::kOffsets[index_of(cell)][0], detail::kOffsets[index_of(cell)][1]};
}
constexpr Square square(Cell cell) {
  const auto [across, north] = offset_of(cell);
  return {across, north + across / 2};
}
inline std::string name_of(Cell cell) { return vedette::name_of(square(cell)); }

constexpr int distance(Cell a, Cell b) {
  using detail::kPlaces;
  return detail::kLengths[detail::kFarthestPlace + kPlaces[index_of(a)] - kPlaces[index_of(b)]];
}

/// Where `to` lies for someone on `from`, as though his facing were north.
constexpr Offset bearing(Cell from, Hexside facing, Cell to) {
  return (offset_of(to) - offset_of(from)).turned(-index_of(facing));
}
/// As `SquareGrid` is for squares.
struct Grid {
  static constexpr int kCells = hex::kCells;
  using Set = hex::Set;
  static constexpr Cell cell(Square place) { return hex::cell(place); }
  static constexpr Square square(Cell cell) { return hex::square(cell); }
  static constexpr int distance(Cell a, Cell b) { return hex::distance(a, b); }
};

constexpr bool in_arc(Cell from, Hexside facing, Cell to) {
  return bearing(from, facing, to).in_arc();
}

/// Requires neighbours.
constexpr Hexside way_to(Cell from, Cell to) {
  int way = 0;
  while (way < 5 && next(from, kHexsides[way]) != to) ++way;
  return kHexsides[way];
}

/// Whether the line from centre to centre gets through. `blocks(cell)` is asked of the hexes in
/// between, which may be on the border. Along a hexside it takes the hexes on both sides to stop
/// it.
constexpr bool line_is_clear(Cell from, Cell to, auto&& blocks) {
  const Offset whole = offset_of(to) - offset_of(from);
  const int steps = whole.length();
  // Within its sixth of the compass the line is a mixture of two steps: `major`, and one turned.
  int sixth = 0;
  while (sixth < 5 && (whole.turned(-sixth).across < 0 || whole.turned(-sixth).north <= 0)) ++sixth;
  const int sideways = whole.turned(-sixth).across;
  const int major = detail::kSteps[sixth];
  const int turned = detail::kSteps[(sixth + 1) % 6];
  const auto at = [&](int step, int aside) {
    return static_cast<Cell>(index_of(from) + (step - aside) * major + aside * turned);
  };
  // How far a hex reaches to either side of the line, where neighbours are `3 * steps` apart.
  const int reach = steps + std::max(sideways, steps - sideways);
  for (int step = 1, aside = 0, left = 0; step < steps; ++step) {
    // The line passes between the centres of two hexes that are `step` away, and may cut both.
    left += 3 * sideways;
    const int crossed = left >= 3 * steps ? 1 : 0;
    aside += crossed;
    left -= crossed * 3 * steps;
    const int right = 3 * steps - left;
    if (left < reach && blocks(at(step, aside))) return false;
    if (right < reach && blocks(at(step, aside + 1))) return false;
    const bool along_hexside = left == reach && right == reach;
    if (along_hexside && blocks(at(step, aside)) && blocks(at(step, aside + 1))) return false;
  }
  return true;
}

}  // namespace hex
}  // namespace vedette
