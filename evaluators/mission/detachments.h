// Who would go where, if a side must have several objectives at once.
#pragma once

#include "evaluators/mission/overview.h"

namespace vedette::mission {

struct Detachment {
  int objective = 0;
  int rank = 0;
  /// `Atlas::kNever` if nobody is left who could go.
  int time = 0;
};

/// For each of those that the side has yet to take, or must stay on. The furthest has the first
/// call on the troops, and a unit that must stay on one is no use for another.
boost::container::static_vector<Detachment, kMaxObjectives> detachments_for(
    const Overview& overview, Side side, ObjectiveSet objectives);

}  // namespace vedette::mission
