// The features of a mission that are of a whole army, or of the battle.
#pragma once

#include "evaluators/mission/force_count.h"
#include "evaluators/network/shape.h"

namespace vedette::mission {

/// `us` is the active side.
std::array<network::Row, 4> situation_rows(const Overview& overview, const ForceCount& counts,
                                           Side us);

using SideRows = std::array<network::Row, 16>;
/// `enemy` is whether the other side is the active one.
SideRows side_rows(const Overview& overview, const ForceCount& counts, Side side, bool enemy);

}  // namespace vedette::mission
