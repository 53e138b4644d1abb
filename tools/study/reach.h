// How far an army can get before the battle ends.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// Those of `places` to which no unit of the side can march before the battle ends, though it has
/// the best activation rolls to itself and the enemy does nothing. To get next to an occupied place
/// is to reach it. If the search grows too large, it gives the benefit of the doubt.
std::vector<Square> out_of_reach(const Battle& start, Side side, std::vector<Square> places);

}  // namespace vedette
