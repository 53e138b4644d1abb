#include "libai/learning/tuning.h"

#include "gamestate/core/status.h"
#include "libai/learning/tuning_cache.h"

namespace vedette {

CachedTuner::CachedTuner(Tuning tuning)
    : tuning_(std::move(tuning)),
      result_(tuning_.games == 0 ? tuning_.starting_weights() : TuningCache().find(tuning_)),
      games_(is_done() ? tuning_.games : 0) {}

absl::Status CachedTuner::advance(int threads) {
  if (is_done()) return absl::OkStatus();
  if (!tuner_) tuner_.emplace(tuning_);
  VEDETTE_TRY(tuner_->advance(threads));
  games_ = tuner_->games();
  if (tuner_->is_done()) finish();
  return absl::OkStatus();
}

void CachedTuner::finish() {
  if (is_done()) return;
  result_ = weights();
  tuner_.reset();
  Tuning played = tuning_;
  played.games = games_;
  TuningCache().keep(played, *result_);
}

SharedWeights CachedTuner::weights() const {
  if (is_done()) return result_;
  return tuner_ ? tuner_->weights() : tuning_.starting_weights();
}

Effort until(std::stop_token stop, int threads) {
  return {threads,
          [stop = std::move(stop)](std::int64_t /*games*/) { return !stop.stop_requested(); }};
}

absl::StatusOr<Tuned> tune(Tuning tuning, const Effort& effort) {
  CachedTuner tuner(std::move(tuning));
  while (!tuner.is_done()) {
    VEDETTE_TRY(tuner.advance(effort.threads));
    if (effort.goes_on && !effort.goes_on(tuner.games())) tuner.finish();
  }
  return Tuned{tuner.weights(), tuner.games()};
}

absl::Status tune_player(PlayerSpec& player, const Battle& battle, const Effort& effort) {
  if (player.tune.value_or(0) == 0) return absl::OkStatus();
  const absl::StatusOr<Tuned> tuned =
      tune({{start_of(battle)}, player.weights, *player.tune}, effort);
  if (tuned.ok()) player.weights = tuned->weights;
  return tuned.status();
}

std::int64_t usual_games_to_tune(const Battle& battle) {
  // The time of a game goes as its units times its turns.
  constexpr std::int64_t kUnitTurns = 1'200'000;
  const Chart& chart = battle.chart();
  const std::int64_t turns = std::max(1, chart.turns - battle.moment().turn + 1);
  const std::int64_t hundreds = kUnitTurns / (std::ssize(chart.units) * turns) / 100;
  return 100 * std::clamp<std::int64_t>(hundreds, 4, 80);
}

}  // namespace vedette
