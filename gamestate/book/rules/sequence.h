// The sequence of play: B3 and B4. Each call runs on to the next roll or real choice. A step with
// one option takes it, but orders always finish with `end`.
#pragma once

#include "gamestate/book/rules/board.h"

namespace vedette::book {

// For setting a position up.
void begin_go(const Board& board, Side side);
void begin_attacks(const Board& board);

}  // namespace vedette::book
