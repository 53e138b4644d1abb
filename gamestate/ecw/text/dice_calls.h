// The rolls of the English Civil War game as they are made at a table.
#pragma once

#include "gamestate/core/dice.h"
#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

/// Requires a roll.
Action roll_for(View view, Dice& dice);

}  // namespace vedette::ecw
