#pragma once

#include "gamestate/core/random.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Scatters patches of the scenario's terrains over its map, with some hills and roads.
void landscape(Scenario& scenario, Random& random);

/// Makes the cell one on which a unit can stand.
void clear_for_troops(Scenario& scenario, Square at);

}  // namespace vedette
