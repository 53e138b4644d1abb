// A side's exits and deployment zone, and where the units that have no square start.
#pragma once

#include "gamestate/hm/scenario.h"
#include "gamestate/scenario/document.h"

namespace vedette::hm {

// Each takes a side's table, and gives nothing if that lacks the key.
std::vector<Square> read_exits(const Entry& army, const Map& map);
std::vector<Square> read_deployment(const Entry& army, const Map& map);

/// H59: gives a square of the zone to each unit whose entry has none.
void draw_up(const std::vector<Entry>& entries, const Scenario& scenario, Side side, Army& army);

}  // namespace vedette::hm
