// What self-play hands to the learner. Nothing here depends on the rule set.
#pragma once

#include "evaluators/network/shape.h"

namespace vedette::network {

/// One state, and what the network should have said of it.
struct Lesson {
  std::vector<Change> features;
  Lineup lineup;
  /// For the active side. With luck taken out, it may lie a little outside 0 to 1.
  float score = 0.5F;
  /// At a decision, some of the actions, and the share of the prior that each deserves.
  std::vector<OrderRows> orders;
  std::vector<float> shares;
  /// What the features add to the network's log odds, for the active side.
  float head_start = 0;
};

}  // namespace vedette::network
