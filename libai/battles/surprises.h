#pragma once

#include "libai/battles/theatre.h"

namespace vedette {

/// Gives a made-up mission some of these: a demolition of one of its `crossings`, blinds, events,
/// diced armies, graded results and closed ground.
void add_surprises(Scenario& scenario, const Theatre& theatre, const Area& crossings,
                   Random& random);

}  // namespace vedette
