// H&M squared as a Battle.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::hm {

/// A `BattleOf<Rules<Size>>` in the smallest size class that holds the scenario.
std::unique_ptr<Battle> set_up(Scenario scenario);

/// Always in the large class, so that the two can be compared.
std::unique_ptr<Battle> set_up_large(Scenario scenario);

}  // namespace vedette::hm
