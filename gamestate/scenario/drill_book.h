#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// S15: gives a cell of the side's zone to each of its pieces that needs one and has none.
void draw_up(Scenario& scenario, Side side);

}  // namespace vedette
