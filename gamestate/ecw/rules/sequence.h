// The sequence of play. Each call runs on to the next roll or real choice: a step with one option
// takes it, but orders always finish with `end`.
#pragma once

#include "gamestate/ecw/rules/board.h"

namespace vedette::ecw {

// For setting a position up.
void begin_turn(const Board& board);
void begin_attacks(const Board& board);

}  // namespace vedette::ecw
