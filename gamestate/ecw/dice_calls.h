// The rolls of the English Civil War game as they are made at a table.
#pragma once

#include "gamestate/core/real_dice.h"
#include "gamestate/ecw/view.h"

namespace vedette::ecw {

/// As `Battle::read_dice`.
DiceReading read_dice(View view, DiceCup cup);

}  // namespace vedette::ecw
