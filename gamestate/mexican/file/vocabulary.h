// What a scenario file may say under the 1846 rules, and the keys that only they have.
#pragma once

#include "gamestate/measured/file/position.h"
#include "gamestate/mexican/rules/game.h"

namespace vedette::mexican {

const Dialect& dialect();
const Vocabulary& vocabulary();

/// The set-up, or the game in progress. Adds to `remarks`.
State read_position(const Game& game, std::vector<Remark>& remarks);
void record_position(View view, Scenario& snapshot);

}  // namespace vedette::mexican
