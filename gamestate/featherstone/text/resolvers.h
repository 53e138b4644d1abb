// Questions about one shot, charge or melee with no board, as `key=value` words.
#pragma once

#include "gamestate/battle/resolver.h"

namespace vedette::featherstone {

/// For `featherstone` and for `tangled-mass`.
std::vector<Resolver> resolvers();

}  // namespace vedette::featherstone
