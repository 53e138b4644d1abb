// Where a match's games come from: this process, other ranks, or a folder that has kept them.
#pragma once

#include "libai/match/harness.h"
#include "tools/common/replacing.h"
#include "tools/study/lab.h"

namespace vedette::cli {

class MatchRun {
 public:
  /// Says whether to go on.
  using Receive = std::function<absl::StatusOr<bool>(const GameResult&)>;

  MatchRun(const Cluster& cluster, MatchPlan& plan) : cluster_(cluster), plan_(plan) {}

  /// An empty name keeps nothing. If another release played the folder's games, the plan's
  /// scenarios become those that it played.
  absl::Status keep_in(const std::string& folder, Force force);
  /// Hands over the games in order. Ctrl-C abandons those in hand, and cancels it.
  absl::Status play(const Receive& receive);

 private:
  Label label() const;
  GameResult play_one(std::int64_t index) const;
  absl::Status play_here(const Receive& receive) const;
  absl::Status play_in_lab(const Receive& receive);

  const Cluster& cluster_;
  MatchPlan& plan_;
  std::unique_ptr<Store> store_;
  /// The folder, if another release played its games.
  std::optional<std::string> closed_;
};

}  // namespace vedette::cli
