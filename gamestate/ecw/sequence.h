// The sequence of play. Each call runs on to the next roll or real choice: a step with one option
// takes it, but orders always finish with `end`.
#pragma once

#include "gamestate/ecw/table.h"

namespace vedette::ecw {

/// Requires an open decision or outcome.
void play(const Table& table, Order order);

// For setting a position up.
void begin_turn(const Table& table);
void begin_attacks(const Table& table);

}  // namespace vedette::ecw
