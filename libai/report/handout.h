#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::report {

/// A page to print for the club night: a sheet with the map, one for each side, and the rules in
/// brief.
std::string handout_page(const Battle& battle);

}  // namespace vedette::report
