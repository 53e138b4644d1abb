// The places on which a battle could be decided within a turn.
#pragma once

#include "evaluators/mission/overview.h"

namespace vedette::mission {

/// Where one side could win outright: objectives that it lacks, and its exits.
class Crux {
 public:
  Crux(const Overview& overview, Side side);

  /// Whether the side is near enough to any of them, already holds what it needs to, or
  /// lacks nothing but an event.
  bool is_in_reach() const { return is_in_reach_; }
  /// Whether the order, which is that side's, takes one of them.
  bool is_seized_by(const Overview& overview, const UnitOrder& unit_order) const;
  /// From the nearest of them, or of the objectives that it must go on holding.
  int steps_from(const Overview& overview, Spot at) const;

 private:
  Side side_;
  ObjectiveSet objectives_ = 0;
  bool has_exit_ = false;
  bool is_in_reach_ = false;
};

}  // namespace vedette::mission
