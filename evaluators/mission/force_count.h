// Sums over each army. An order changes one side, so the other's are kept.
#pragma once

#include "evaluators/mission/overview.h"

namespace vedette::mission {

/// How a side stands for one objective.
struct Approach {
  int soonest = Atlas::kNever;
  int most_spare = -kMaxTurns;
  int might_in_time = 0;
  int might_at_hand = 0;
  /// Of those that are in time.
  int units = 0;
  int total_time = 0;
};

/// For an objective that one side, or both, must reach by the deadline.
struct Race {
  int objective = 0;
  int deadline = 0;
  BySide<Approach> approaches;
};

class ForceCount {
 public:
  struct Roll {
    int present = 0;
    /// Of those that can move now, and of those that can before the end.
    int might_ready = 0;
    int might_in_time = 0;
    /// For the prizes that it most wants, the chief one first.
    boost::container::static_vector<std::uint8_t, 2> races;
  };

  /// For each new edition of the overview. Both sides must then be counted.
  void choose_races(const Overview& overview);
  void count(const Overview& overview, Side side);

  const Roll& operator[](Side side) const { return rolls_[side]; }
  const Race& race(int number) const { return races_[number]; }

 private:
  BySide<Roll> rolls_;
  boost::container::static_vector<Race, 4> races_;
};

}  // namespace vedette::mission
