// Whatever game a rule book states, as a Battle.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::book {

/// A `BattleOf<Rules>`. Requires a scenario that is under a book.
std::unique_ptr<Battle> set_up(Scenario scenario);

}  // namespace vedette::book
