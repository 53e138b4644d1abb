// Finds a way round an enemy: by the other ford, or to the other exit.
#pragma once

#include "evaluators/mission/stillness.h"

namespace vedette::mission {

/// The overview's atlas, with that side's units rerouted round any enemy who stands fast in their
/// way, if that is clearly quicker than to fight him. It is null if none is.
std::shared_ptr<const Atlas> ways_round(const Overview& overview, Side side,
                                        const Stillness& stillness);

}  // namespace vedette::mission
