#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::mexican {

/// A `BattleOf<measured::Game>`.
std::unique_ptr<Battle> set_up(Scenario scenario);

}  // namespace vedette::mexican
