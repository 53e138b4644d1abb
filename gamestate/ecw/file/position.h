// The Civil War game's own keys for how things stand. Every state can be written in them, and read
// back equal.
#pragma once

#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

/// The set-up, or the game in progress.
State read_state(const Field& field);

void record_state(View view, Scenario& snapshot);

}  // namespace vedette::ecw
