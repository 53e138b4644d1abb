#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::featherstone {

/// A `BattleOf<Game>`.
std::unique_ptr<Battle> set_up(Scenario scenario);

}  // namespace vedette::featherstone
