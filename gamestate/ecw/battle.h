// The English Civil War game as a Battle.
#pragma once

#include "gamestate/core/battle.h"
#include "gamestate/scenario/document.h"

namespace vedette::ecw {

/// A `BattleOf<Rules>`.
std::unique_ptr<Battle> read_battle(const Entry& file);

}  // namespace vedette::ecw
