#pragma once

#include "evaluators/mission/plan.h"

namespace vedette::mission {

/// Shares one side's units out among the things that it has to do. `aims` is by rank.
void share_out(const Overview& overview, Side side, Intent intent, bool is_deploying,
               absl::Span<Aim> aims);

}  // namespace vedette::mission
