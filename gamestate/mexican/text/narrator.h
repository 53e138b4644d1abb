#pragma once

#include <memory>

#include "gamestate/measured/text/narrator.h"
#include "gamestate/mexican/rules/game.h"

namespace vedette::mexican {

/// It must not outlive the game or the state.
std::unique_ptr<Narrator> narrator_for(const Game& game, const State& state);

}  // namespace vedette::mexican
