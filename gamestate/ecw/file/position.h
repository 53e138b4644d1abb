// The Civil War game's own keys for how things stand. Every state can be written in them, and read
// back equal.
#pragma once

#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// The set-up, or the game in progress.
State read_position(const Rules& rules, std::vector<Remark>& remarks);

void record_position(View view, Scenario& snapshot);

}  // namespace vedette::ecw
