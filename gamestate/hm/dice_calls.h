// The rolls of H&M as they are made at a table.
#pragma once

#include "gamestate/core/real_dice.h"
#include "gamestate/hm/view.h"

namespace vedette::hm {

/// As `Battle::read_dice`.
template <class Size>
DiceReading read_dice(View<Size> view, DiceCup cup);

}  // namespace vedette::hm
