#pragma once

#include <memory>

#include "gamestate/featherstone/rules/game.h"
#include "gamestate/measured/text/narrator.h"

namespace vedette::featherstone {

/// It must not outlive the game or the state.
std::unique_ptr<Narrator> narrator_for(const Game& game, const State& state);

}  // namespace vedette::featherstone
