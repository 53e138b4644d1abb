// Making a scenario ready to be played, however it was read, made or edited.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Gives a cell to each piece that is left to be drawn up in its zone, and throws a `Refusal` for
/// any key that contradicts another.
void muster(Scenario& scenario);

}  // namespace vedette
