// What cannot matter in a scenario, or cannot be done.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette::mission {

/// Whether it would score for the side or help it to win, and yet none of its units could get there
/// in time, at their best pace and over an empty table.
bool is_out_of_reach(const Scenario& scenario, Side side, int objective);

/// Requires a scenario that has been mustered.
std::vector<Remark> remarks_on(const Scenario& scenario);

}  // namespace vedette::mission
