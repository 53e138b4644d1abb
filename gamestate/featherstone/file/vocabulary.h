// What a scenario file may say under Featherstone's rules, and the keys that only they have.
#pragma once

#include "gamestate/featherstone/rules/game.h"
#include "gamestate/measured/file/position.h"

namespace vedette::featherstone {

const Dialect& dialect();
const Vocabulary& vocabulary();

/// The set-up, or the game in progress. Adds to `remarks`.
State read_position(const Game& game, std::vector<Remark>& remarks);
void record_position(View view, Scenario& snapshot);

}  // namespace vedette::featherstone
