// Which plan serves each side best in one battle. The network cannot learn that by itself: a march
// gains too little at each step for it to see, though the steps add up.
#pragma once

#include "libai/core/running_mean.h"
#include "libai/players/sample.h"

namespace vedette {

/// Compares the plans by the games of self-play that tried them.
class PlanTrials {
 public:
  explicit PlanTrials(BySide<mission::Intent> chosen) : chosen_(chosen) {}

  /// Only a game in which the enemy kept to his chosen plan says anything of a side's.
  void add(const network::PlanTrial& trial);
  /// A side takes up any plan that has done clearly better than its own. The enemy then has a new
  /// game to play, so all the trials begin again.
  void choose();

  BySide<mission::Intent> chosen() const { return chosen_; }

 private:
  mission::Intent best_for(Side side) const;

  BySide<mission::Intent> chosen_;
  BySide<std::array<RunningMean, mission::kIntentNames.size()>> scores_;
};

}  // namespace vedette
