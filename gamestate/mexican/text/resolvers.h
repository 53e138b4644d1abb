#pragma once

#include "gamestate/battle/resolver.h"

namespace vedette::mexican {

/// `fire` and `melee`, with no board.
std::vector<Resolver> resolvers();

}  // namespace vedette::mexican
