// The keys for how things stand under a book. Every state can be written in them, and read back
// equal.
#pragma once

#include "gamestate/book/rules/rules.h"

namespace vedette::book {

/// The orders that a side may have in hand: more than any dice give.
inline constexpr int kMostOrders = 200;

/// The set-up, or the game in progress.
State read_position(const Rules& rules, std::vector<Remark>& remarks);

void record_position(View view, Scenario& snapshot);

}  // namespace vedette::book
