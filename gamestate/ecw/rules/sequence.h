// The sequence of play. Each call runs on to the next roll or real choice: a step with one option
// takes it, but orders always finish with `end`.
#pragma once

#include "gamestate/ecw/rules/board.h"
#include "gamestate/mission/interludes.h"

namespace vedette::ecw {

/// Requires an open decision or outcome.
void play(const Board& board, Action action);

/// After an interlude.
void go_on(const Board& board, mission::Next next);

// For setting a position up.
void begin_turn(const Board& board);
void begin_attacks(const Board& board);

}  // namespace vedette::ecw
