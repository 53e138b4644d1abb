// H&M squared as a Battle.
#pragma once

#include "gamestate/core/battle.h"
#include "gamestate/scenario/document.h"

namespace vedette::hm {

/// A `BattleOf<Rules<Size>>` in the smallest size class that holds the scenario.
std::unique_ptr<Battle> read_battle(const Entry& file);

/// Always in the large class, so that the two can be compared.
std::unique_ptr<Battle> read_large_battle(const Entry& file);

}  // namespace vedette::hm
