// The values that more than one part of the reader reads.
#pragma once

#include "gamestate/hm/scenario.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::hm {

/// A square on the map that is not impassable.
inline Square read_square(const Entry& entry, const Map& map) {
  const Square at = read_place(entry, map.files, map.ranks);
  if (map[at].terrain == Terrain::impassable) entry.fail(name_of(at) + " is impassable");
  return at;
}

/// Whether a unit is marked as destroyed, or as having left.
inline bool is_gone(const Entry& unit) {
  return unit.flag("destroyed", false) || unit.flag("left", false);
}

inline Facing read_facing(const Entry& entry) {
  return kFacings[entry.choice({"N", "E", "S", "W", "north", "east", "south", "west"}) % 4];
}

}  // namespace vedette::hm
