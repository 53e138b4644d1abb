#pragma once

#include "gamestate/battle/resolver.h"

namespace vedette::ecw {

/// Fire, melee and the reaction test, with no board.
std::vector<Resolver> resolvers();

}  // namespace vedette::ecw
