// The surest way to deny the enemy a place is to stand on it.
#pragma once

#include "evaluators/mission/plan.h"

namespace vedette::mission {

/// Amends a plan that has just been made from this overview. Where the enemy could soon win by an
/// objective, or by an exit so narrow that it can be stopped up, the nearest troops go on to it.
void post_sentries(const Overview& overview, Plan& plan, Side side);

}  // namespace vedette::mission
