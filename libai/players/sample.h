// What self-play hands to the learner. Nothing here depends on the rule set.
#pragma once

#include <absl/types/span.h>

#include <functional>
#include <optional>

#include "evaluators/mission/feature_rows.h"
#include "evaluators/mission/intent.h"
#include "gamestate/core/game.h"

namespace vedette::network {

/// Plays one side of a game in the network's place.
struct Rival {
  Side side{};
  std::function<Action()> decide;
  /// Is told of every decision and roll, its own too.
  std::function<void(Action)> observe;
};

/// What is to be learnt from a game.
struct SampleOptions {
  /// The weights are for this battle alone, and so may learn its very cells and units, and which
  /// plans serve in it.
  bool is_of_one_battle = false;
};

/// One state, and what the network should have said of it.
struct Sample {
  /// The features of each piece in turn, and where each piece's end.
  std::vector<Row> features;
  std::vector<std::uint16_t> ends;
  Lineup lineup;
  /// What the features add to the network's log odds for the active side.
  float lean = 0;
  /// For the active side. With luck taken out, it may lie a little outside 0 to 1.
  float score = 0.5F;
  float margin = 0.5F;
  /// For each piece, the share of it that is to be lost, the sooner counting the more. It is
  /// negative for any but a unit on the field.
  std::vector<float> fates;
  /// At a decision, some of the actions, and the share of the prior that each deserves.
  std::vector<OrderRows> orders;
  std::vector<float> shares;

  absl::Span<const Row> features_of(std::size_t piece) const {
    const std::size_t first = piece == 0 ? 0 : ends[piece - 1];
    return {features.data() + first, ends[piece] - first};
  }
};

/// A game in which each side kept to a plan, and played it as well as it could.
struct PlanTrial {
  BySide<mission::Intent> intents;
  /// Blue's, with the luck taken out.
  float score = 0;
};

/// All that one game has to teach.
struct Lesson {
  std::vector<Sample> samples;
  std::optional<PlanTrial> trial;
};

/// The features that are present, after some changes to none.
class FeatureSet {
 public:
  explicit FeatureSet(SampleOptions sampling) : keeps_all_(sampling.is_of_one_battle) {}

  void take(absl::Span<const Change> changes) {
    for (const Change change : changes) {
      if (!keeps_all_ && mission::rows::is_of_one_battle(change.row)) continue;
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

  void clear() { pieces_.clear(); }

  Sample sample(Lineup lineup) {
    pieces_.resize(lineup.situation() + 1);
    Sample sample{.lineup = lineup};
    sample.ends.reserve(pieces_.size());
    for (const std::vector<Change>& rows : pieces_)
      sample.ends.push_back(rows.size() + (sample.ends.empty() ? 0 : sample.ends.back()));
    sample.features.reserve(sample.ends.back());
    for (const std::vector<Change>& rows : pieces_) {
      for (const Change change : rows) sample.features.push_back(change.row);
    }
    return sample;
  }

 private:
  bool keeps_all_;
  std::vector<std::vector<Change>> pieces_;
};

}  // namespace vedette::network
