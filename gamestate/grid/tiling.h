// Squares and hexes alike, for code that serves both and is in no hurry.
#pragma once

#include <optional>

#include "gamestate/core/side.h"
#include "gamestate/core/text.h"
#include "gamestate/grid/hex.h"
#include "gamestate/grid/square.h"

namespace vedette {

/// Hexes are flat-topped, and columns b, d, f... lie half a hex north of the others. Either way a
/// place is a `Square`, and a facing counts clockwise from north, in fourths or in sixths.
enum class Tiling : std::uint8_t { squares, hexes };

constexpr int facings_of(Tiling tiling) { return tiling == Tiling::squares ? 4 : 6; }
constexpr std::string_view cell_noun(Tiling tiling) {
  return tiling == Tiling::squares ? "square" : "hex";
}
inline Names facing_letters(Tiling tiling) {
  return tiling == Tiling::squares ? Names(kFacingLetters) : Names(kHexsideLetters);
}
inline Names facing_names(Tiling tiling) {
  return tiling == Tiling::squares ? Names(kFacingNames) : Names(kHexsideNames);
}

/// Accepts "NE", "north-east" and "northeast", in any letter case.
inline std::optional<int> parse_facing(Tiling tiling, std::string_view word) {
  for (int facing = 0; facing < facings_of(tiling); ++facing) {
    for (const Names names : {facing_letters(tiling), facing_names(tiling)}) {
      if (squeezed(word) == squeezed(names[facing])) return facing;
    }
  }
  return std::nullopt;
}

/// The way to the enemy's baseline.
constexpr int forward_facing(Tiling tiling, Side side) {
  return side == Side::blue ? 0 : facings_of(tiling) / 2;
}

constexpr int steps_between(Tiling tiling, Square a, Square b) {
  if (tiling == Tiling::squares) return distance(a, b);
  return (hex::offset_of(a) - hex::offset_of(b)).length();
}

/// It may be off the map.
constexpr Square neighbour(Tiling tiling, Square from, int facing) {
  if (tiling == Tiling::squares) return step(from, kFacings[facing]);
  const auto [across, north] = hex::offset_of(from) + hex::offset_of(kHexsides[facing]);
  return {across, north + across / 2};
}

/// From the southern edge, in half cells.
constexpr int northing(Tiling tiling, Square at) {
  return 2 * at.rank + (tiling == Tiling::hexes ? at.file & 1 : 0);
}

/// The facing that points most nearly from the one place to the other; of two, the first.
constexpr int facing_towards(Tiling tiling, Square from, Square to) {
  const auto progress = [&](int facing) {
    const Square next = neighbour(tiling, from, facing);
    // Northings are in half cells, and a column of hexes is the root of 3 of those wide.
    return (tiling == Tiling::squares ? 4 : 3) * (next.file - from.file) * (to.file - from.file) +
           (northing(tiling, next) - northing(tiling, from)) *
               (northing(tiling, to) - northing(tiling, from));
  };
  int best = 0;
  for (int facing = 1; facing < facings_of(tiling); ++facing) {
    if (progress(facing) > progress(best)) best = facing;
  }
  return best;
}

}  // namespace vedette
