// Which of its ways to win a side should go for. Half of one and half of another win nothing.
#pragma once

#include "evaluators/mission/overview.h"

namespace vedette::mission {

/// The greatest that it seems to have time for, and of those the quickest; or else the one that
/// it is least late for. Null if it has none. Marching only makes that one seem quicker still, so
/// the choice is steady from turn to turn.
const Way* way_to_win(const Overview& overview, Side side);

}  // namespace vedette::mission
