// The unchanging part of a scenario file. state_reader.h reads the rest.
#pragma once

#include "gamestate/hm/scenario.h"
#include "gamestate/scenario/document.h"

namespace vedette::hm {

/// Also checks that every table that it visits has only known keys.
Scenario read_scenario(const Entry& file);

/// A square on the map that is not impassable.
Square read_square(const Entry& entry, const Map& map);
Facing read_facing(const Entry& entry);
/// Whether a unit is marked as destroyed, or as having left.
bool is_gone(const Entry& unit);

}  // namespace vedette::hm
