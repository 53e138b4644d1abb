// The AI studies the battle a little at a time, while a person is thinking.
#pragma once

#include <mutex>

#include "libai/learning/tuning.h"

namespace vedette::session {

/// Any number of threads may use it.
class Homework {
 public:
  struct Progress {
    std::int64_t games = 0;
    std::int64_t of = 0;

    bool is_done() const { return games == of; }
  };

  explicit Homework(Tuning tuning);

  const Tuning& tuning() const { return tuner_.tuning(); }
  /// Plays a few games, unless it is done or the cache has the result.
  absl::StatusOr<Progress> advance();
  /// The best so far, without waiting for the games in hand. Null until it has learnt enough.
  SharedWeights weights() const;

 private:
  void publish();

  /// For the tuner.
  std::mutex working_;
  CachedTuner tuner_;
  mutable std::mutex publishing_;
  SharedWeights weights_;
};

}  // namespace vedette::session
