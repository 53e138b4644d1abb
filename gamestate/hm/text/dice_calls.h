// The rolls of H&M as they are made at a table.
#pragma once

#include "gamestate/core/dice.h"
#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

/// Requires a roll.
template <class Size>
Action roll_for(View<Size> view, Dice& dice);

}  // namespace vedette::hm
