// A demolition, as the two sides plan for it.
#pragma once

#include <bitset>
#include <optional>

#include "evaluators/mission/plan.h"

namespace vedette::mission {

/// The thing to be demolished is called a bridge here, and the side that can do it its owner.
class Sapping {
 public:
  /// Requires a demolition that has yet to succeed, and a plan that has been made.
  Sapping(const Overview& overview, const Plan& plan, int event);

  /// The owner brings its troops over and posts the last of them. The enemy races for the bridge if
  /// he can be in time, and otherwise goes round.
  void amend(const Overview& overview, Plan& plan) const;
  /// In turns of march: what the owner gains by trying now, with its units standing so.
  float merit(const Overview& now) const;

 private:
  Spot home_bank(const Overview& overview) const;
  bool is_beyond(Spot at) const;
  /// Whether the unit's way from there to its aim would be longer.
  bool is_cut(const Overview& overview, int rank, Spot from, const Plan& plan) const;
  bool hinders(const Overview& overview, const Plan& plan, Side side, bool from_home) const;
  int time_to(const Overview& overview, int rank, Spot to) const;
  std::optional<int> first_to(const Overview& overview, Side side, Spot to) const;
  std::optional<int> sapper(const Overview& overview) const;
  void amend_for_owner(const Overview& overview, Plan& plan) const;
  void amend_for_enemy(const Overview& overview, Plan& plan) const;

  const ScenarioEvent* event_;
  const Atlas* before_;
  const Atlas* after_;
  Side owner_;
  Spot bridge_;
  /// A win hangs on it; and on nothing else.
  bool is_needed_;
  bool is_decisive_;
  /// Beside the bridge, on the owner's side of it.
  Spot post_;
  bool is_wanted_ = false;
  /// The owner's units that should be over first.
  std::bitset<kMostFigures> to_cross_;
};

}  // namespace vedette::mission
