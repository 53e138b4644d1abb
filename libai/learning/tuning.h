// Tuning in one call, by way of the cache.
#pragma once

#include <stop_token>

#include "libai/learning/tuner.h"

namespace vedette {

/// None of it changes what a whole tuning gives.
struct Effort {
  int threads = 1;
  /// Is told of the games so far, and returns false to make do with those.
  std::function<bool(std::int64_t games)> goes_on;
};

/// It makes do with the games so far once it is asked to stop.
Effort until(std::stop_token stop, int threads);

struct Tuned {
  SharedWeights weights;
  /// Fewer than were asked for, if it was stopped.
  std::int64_t games = 0;
};

absl::StatusOr<Tuned> tune(Tuning tuning, const Effort& effort);

/// For a player that has `tune=N`, and has been equipped. It learns the battle from its start, so
/// that one tuning serves for every position in it.
absl::Status tune_player(PlayerSpec& player, const Battle& battle, const Effort& effort);

/// As many as take about half a minute of two cores, whatever the size of the battle.
std::int64_t usual_games_to_tune(const Battle& battle);

}  // namespace vedette
