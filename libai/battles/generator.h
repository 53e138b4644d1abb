// Made-up battles under any rule set, to learn from and to test with.
#pragma once

#include "libai/rules/recipe.h"

namespace vedette {

/// Two armies of about the same size meet, on a varied map with a few objectives.
Scenario generate_battle(const Recipe& recipe, std::uint64_t seed);

/// Two armies that are drawn up in order, with the foot in the centre and the horse on the wings.
Scenario generate_pitched_battle(const Recipe& recipe, std::uint64_t seed);

/// An assault, a crossing, a withdrawal or the like, between unequal armies that may start far
/// apart and on any edge. Between them these use the whole scenario language. They need not be
/// fair.
Scenario generate_mission(const Recipe& recipe, std::uint64_t seed);

}  // namespace vedette
