// The English Civil War game as a Battle.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::ecw {

/// A `BattleOf<Rules>`.
std::unique_ptr<Battle> set_up(Scenario scenario);

}  // namespace vedette::ecw
