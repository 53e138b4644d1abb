// The part of a plan that says who is to leave the field, and how soon.
#pragma once

#include "evaluators/mission/plan.h"

namespace vedette::mission {

/// Gives that aim to such of the `free` as should go now. `way` is the one that the side is going
/// for, if any. All are by rank.
void send_off(const Overview& overview, Side side, Intent intent, const Way* way,
              absl::Span<const int> free, absl::Span<Aim> aims);

}  // namespace vedette::mission
