// How well a turn's orders serve the plan. The network weighs the fighting; where it sees little
// to choose between orders, as on a long march or in a battle that is as good as over, this
// decides.
#pragma once

#include "evaluators/mission/foresight.h"
#include "evaluators/mission/stillness.h"

namespace vedette::mission {

/// Whether every enemy is behind it and none is beside it.
bool has_back_turned(const Overview& overview, int rank);

class Steering {
 public:
  void remember(const Tracks& tracks) { tracks_ = tracks; }
  /// From the state that those led to.
  void look_back(const Overview& root) { stillness_ = {root, tracks_}; }
  const Stillness& stillness() const { return stillness_; }

  /// `start` is how the side stands before its orders.
  void set_out(const Overview& start, const Plan& plan, const Foresight& foresight, Side side);

  /// In turns gained, at the usual zeal, less a little for each piece that was disturbed.
  float gain(const Overview& now, const Plan& plan, const Foresight& foresight);

 private:
  struct Known {
    Figure start;
    /// From the start.
    March march;
    float start_cost = 0;
    /// The last figure that was asked about, and the answer.
    Figure figure;
    float gain = 0;
    float urgency = 1;
  };

  float cost_of_deserting(const Overview& now) const;
  float gain_of_generals(const Overview& now) const;
  float cost_of_going_back(const Overview& now, Gesture::Kind kind, Spot from, Spot to) const;

  Tracks tracks_;
  Stillness stillness_;
  int turn_ = 0;
  Side side_{};
  /// The objectives that the plan has a unit stay on, and that would be lost if none did.
  ObjectiveSet garrisoned_ = 0;
  std::array<std::optional<Spot>, kMaxGenerals> generals_;
  std::array<Known, kMostFigures> units_{};
};

}  // namespace vedette::mission
