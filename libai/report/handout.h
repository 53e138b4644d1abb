#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::report {

/// A page to print for the club night: a sheet with the map, one for each side, and the rules in
/// brief. One `reader` is shown nothing of the enemy but what stands on the table.
std::string handout_page(const Battle& battle, std::optional<Side> reader = {});

}  // namespace vedette::report
