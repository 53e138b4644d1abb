// Tuning by way of the cache: a few games at a time, or in one call.
#pragma once

#include <stop_token>

#include "libai/learning/tuner.h"

namespace vedette {

/// It is done from the start if the cache has its weights, and puts them there once it is done.
class CachedTuner {
 public:
  explicit CachedTuner(Tuning tuning);

  /// Plays a few games, unless it is done.
  absl::Status advance(int threads);
  /// Makes do with the games so far.
  void finish();

  const Tuning& tuning() const { return tuning_; }
  bool is_done() const { return result_ != nullptr; }
  std::int64_t games() const { return games_; }
  /// The best so far.
  SharedWeights weights() const;

 private:
  Tuning tuning_;
  /// It takes about 100 MB, so there is one only while the games are being played.
  std::optional<Tuner> tuner_;
  SharedWeights result_;
  std::int64_t games_;
};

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
