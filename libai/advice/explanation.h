// Says what some orders are for. It reads only the orders, so it is true of anybody's.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

struct Explanation {
  /// "Hold the ridge with the foot, and send the horse round by the bridge on k5 to take the mill."
  std::string plan;
  /// For each decision: what it achieves, and its part in the plan.
  std::vector<std::string> reasons;
};

/// Of a turn's orders, or of one other decision. Requires that a side is to decide.
Explanation explain(const Battle& battle, const std::vector<Action>& decisions);

}  // namespace vedette
