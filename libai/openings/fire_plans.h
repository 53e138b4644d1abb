// The ways to use the guns that fire before any orders are given.
#pragma once

#include "libai/openings/candidates.h"

namespace vedette {

/// Requires a side that may shoot before any orders are given. Its best sets of shots, with
/// holding fire among them.
std::vector<Candidate> find_fire_plans(const Battle& position, std::size_t wanted);

}  // namespace vedette
