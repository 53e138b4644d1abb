// Facings, steps and arcs on squares, whatever the size of the board.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "gamestate/core/place.h"

namespace vedette {

enum class Facing : std::uint8_t { north, east, south, west };

inline constexpr std::array kFacings{Facing::north, Facing::east, Facing::south, Facing::west};
inline constexpr std::array<std::string_view, 4> kFacingLetters{"N", "E", "S", "W"};
inline constexpr std::array<std::string_view, 4> kFacingNames{"north", "east", "south", "west"};

constexpr int index_of(Facing facing) { return static_cast<int>(facing); }
constexpr Facing clockwise(Facing facing, int turns = 1) {
  return static_cast<Facing>((index_of(facing) + turns) & 3);
}
constexpr Facing opposite(Facing facing) { return clockwise(facing, 2); }

class FacingSet {
 public:
  constexpr FacingSet() = default;
  static constexpr FacingSet all() { return FacingSet(15); }
  static constexpr FacingSet of(Facing facing) { return FacingSet(1 << index_of(facing)); }

  constexpr void add(Facing facing, bool wanted = true) {
    bits_ |= static_cast<int>(wanted) << index_of(facing);
  }
  constexpr void remove(Facing facing) { bits_ &= ~of(facing).bits_; }
  constexpr FacingSet without(Facing facing) const { return FacingSet(bits_ & ~of(facing).bits_); }
  constexpr bool has(Facing facing) const { return (bits_ & of(facing).bits_) != 0; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr int size() const { return std::popcount(bits_); }
  /// Requires `any()`.
  constexpr Facing first() const { return static_cast<Facing>(std::countr_zero(bits_)); }
  constexpr bool operator==(const FacingSet&) const = default;

  // A set is its own iterator: what is left to visit.
  constexpr FacingSet begin() const { return *this; }
  static constexpr FacingSet end() { return {}; }
  constexpr Facing operator*() const { return first(); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  constexpr explicit FacingSet(int bits) : bits_(static_cast<std::uint8_t>(bits)) {}

  std::uint8_t bits_ = 0;
};

constexpr Square step(Square from, Facing way) {
  constexpr std::array kEast{0, 1, 0, -1};
  constexpr std::array kNorth{1, 0, -1, 0};
  return {from.file + kEast[index_of(way)], from.rank + kNorth[index_of(way)]};
}

/// Where a square lies for someone who stands on another and faces some way.
struct Bearing {
  int ahead = 0;
  int right = 0;

  /// The 90 degrees ahead, with their diagonals.
  constexpr bool in_arc() const { return ahead > 0 && magnitude(right) <= ahead; }
};

constexpr Bearing bearing(Square from, Facing facing, Square to) {
  const Square forward = step({}, facing);
  const int east = to.file - from.file;
  const int north = to.rank - from.rank;
  return {east * forward.file + north * forward.rank, east * forward.rank - north * forward.file};
}

}  // namespace vedette
