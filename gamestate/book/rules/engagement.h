// One attack, from its declaration to the advance: B8 to B16.
#pragma once

#include "gamestate/book/rules/board.h"

namespace vedette::book {

/// Takes in the declaration, or the next roll or decision, and runs on to the one after. Returns
/// whether the attack is over.
bool fight(const Board& board, Order order);

}  // namespace vedette::book
