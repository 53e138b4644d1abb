#include "libai/learning/tuning.h"

#include "gamestate/core/status.h"
#include "libai/learning/tuning_cache.h"

namespace vedette {

Effort until(std::stop_token stop, int threads) {
  return {threads,
          [stop = std::move(stop)](std::int64_t /*games*/) { return !stop.stop_requested(); }};
}

absl::StatusOr<Tuned> tune(Tuning tuning, const Effort& effort) {
  if (tuning.games == 0) return Tuned{tuning.starting_weights()};
  const TuningCache cache;
  if (SharedWeights kept = cache.find(tuning)) return Tuned{std::move(kept), tuning.games};
  Tuner tuner(tuning);
  while (!tuner.is_done()) {
    VEDETTE_TRY(tuner.advance(effort.threads));
    if (effort.goes_on && !effort.goes_on(tuner.games())) tuner.finish();
  }
  const Tuned tuned{tuner.weights(), tuning.games = tuner.games()};
  cache.keep(tuning, *tuned.weights);
  return tuned;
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
