// What designers add to any kind of scenario.
#pragma once

#include "libai/battles/theatre.h"

namespace vedette {

/// Now and then adds a terrain, or changes a type's figures.
void invent_ground_and_troops(Scenario& scenario, Random& random);

/// Late arrivals, deployment, limits on command, and other ways to break and to end. Requires both
/// armies on the map, and the number of turns.
void complicate(Scenario& scenario, const Theatre& theatre, Random& random);

}  // namespace vedette
