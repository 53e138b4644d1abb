// What self-play hands to the learner. Nothing here depends on the rule set.
#pragma once

#include "evaluators/network/shape.h"

namespace vedette::network {

/// The features that are present, after some changes to none.
class FeatureSet {
 public:
  void take(absl::Span<const Change> changes) {
    for (const Change change : changes) {
      if (change.piece >= pieces_.size()) pieces_.resize(change.piece + 1);
      std::vector<Change>& rows = pieces_[change.piece];
      const auto opposite = std::find_if(rows.begin(), rows.end(), [&](Change it) {
        return it.row == change.row && it.sign != change.sign;
      });
      if (opposite == rows.end()) {
        rows.push_back(change);
      } else {
        *opposite = rows.back();
        rows.pop_back();
      }
    }
  }

  /// Sorted, so that sums of floats do not depend on the order in which the changes came.
  std::vector<Change> all() {
    std::vector<Change> features;
    for (std::vector<Change>& rows : pieces_) {
      std::sort(rows.begin(), rows.end(), [](Change a, Change b) { return a.row < b.row; });
      features.insert(features.end(), rows.begin(), rows.end());
    }
    return features;
  }

 private:
  std::vector<std::vector<Change>> pieces_;
};

/// One state, and what the network should have said of it.
struct Lesson {
  std::vector<Change> features;
  Lineup lineup;
  /// For the active side. With luck taken out, it may lie a little outside 0 to 1.
  float score = 0.5F;
  float margin = 0.5F;
  /// At a decision, some of the actions, and the share of the prior that each deserves.
  std::vector<OrderRows> orders;
  std::vector<float> shares;
};

}  // namespace vedette::network
