// Self-play, learning, a gating match and a checkpoint, round after round.
#pragma once

#include <functional>
#include <optional>

#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"

namespace vedette {

struct TrainingPlan {
  /// Gets checkpoint.bin, curve.csv and best.weights.
  std::string folder;
  const RuleSet* rules = nullptr;
  std::vector<std::shared_ptr<const Battle>> scenarios;
  /// The percentage of games that are played on generated battles and not on `scenarios`.
  int generated = 100;
  /// Null to start from nothing.
  std::shared_ptr<const network::Weights> start;
  /// Where those were read from, unless they are the shipped ones.
  std::string start_file;
  /// To which the network is grown, if it is narrower.
  std::optional<int> width;
  std::int64_t games = 0;
  std::int64_t games_a_round = 0;
  std::int64_t gate_games = 0;
  std::uint64_t seed = 1;
  /// The result is the same with any number.
  int threads = 1;
  /// All of the generated battles have missions, and not just most.
  bool missions = false;
  /// The latest weights are kept, whatever the match for promotion says.
  bool keeps_last = false;
};

/// One point on the learning curve.
struct Round {
  /// Of self-play, in all.
  std::int64_t games = 0;
  /// The root mean square error of the value, and the cross-entropy of the prior.
  double value_error = 0;
  double prior_loss = 0;
  double against_champion = 0;
  double against_greedy = 0;
  bool promoted = false;
  /// Against the results of the match for promotion, whose games are never learnt from.
  double log_loss = 0;
};

struct TrainingNews {
  std::function<void(std::int64_t games)> resumed;
  std::function<void(std::int64_t games)> played;
  /// Training stops if this returns false.
  std::function<bool(const Round&)> finished_round;
};

/// Goes on from the folder's checkpoint if it has one, and refuses one of a different run.
absl::Status train(const TrainingPlan& plan, const TrainingNews& news);

}  // namespace vedette
