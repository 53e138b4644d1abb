// The AI studies the battle a little at a time, while a person is thinking.
#pragma once

#include <mutex>

#include "libai/learning/tuner.h"

namespace vedette::session {

/// Any number of threads may use it.
class Homework {
 public:
  struct Progress {
    std::int64_t games = 0;
    std::int64_t of = 0;

    bool is_done() const { return games == of; }
  };

  explicit Homework(Tuning tuning) : tuning_(std::move(tuning)) {}

  const Tuning& tuning() const { return tuning_; }
  /// Plays a few games, unless it is done or the cache has the result.
  absl::StatusOr<Progress> advance();
  /// The best so far, without waiting for the games in hand. Null until it has learnt enough.
  SharedWeights weights() const;

 private:
  void publish(SharedWeights weights);

  Tuning tuning_;
  /// For the two members after it.
  std::mutex working_;
  std::optional<Tuner> tuner_;
  std::int64_t games_ = 0;
  mutable std::mutex publishing_;
  SharedWeights weights_;
};

}  // namespace vedette::session
