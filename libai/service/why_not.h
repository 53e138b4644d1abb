#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// The rule that keeps the unit or general on `from` from going to `to`, or from attacking it.
/// Requires a decision, and two places on the map.
std::string why_not(const Battle& battle, Square from, Square to, bool general);

}  // namespace vedette
