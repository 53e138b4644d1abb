#pragma once

#include "libai/players/judge.h"

namespace vedette {

/// How well a judge foretells the results of games: the mean cross-entropy, in nats, of its opinion
/// at the start of each turn. One that always says 50% gets 0.693.
class LogLoss {
 public:
  /// Requires every decision and roll of a finished game, and a judge for its battle.
  void add(const Battle& start, const std::vector<Action>& actions, double score, Judge& judge);

  double mean() const { return turns_ == 0 ? 0 : sum_ / static_cast<double>(turns_); }

 private:
  double sum_ = 0;
  std::int64_t turns_ = 0;
};

}  // namespace vedette
