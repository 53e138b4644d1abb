// bench/measured.sh runs these beside Stockfish, and states them as ratios.
#include <benchmark/benchmark.h>

#include "gamestate/measured/rules/game.h"
#include "libai/rule_sets.h"

namespace vedette {
namespace {

/// Rolls, and an `end` that is the only choice, take time but are not counted.
void measured_playouts(benchmark::State& bench, const char* scenario) {
  const std::unique_ptr<Battle> battle = load_battle(scenario).value();
  const auto& start = dynamic_cast<const BattleOf<measured::Game>&>(*battle);
  const measured::Game& game = start.game();
  Random random(1);
  std::int64_t decisions = 0;
  for ([[maybe_unused]] auto round : bench) {
    measured::State state = start.state();
    for (Actor actor{}; (actor = game.actor(state)) != Actor::nobody;) {
      if (actor == Actor::dice) {
        game.apply(state, roll(game, state, random));
        continue;
      }
      const Action action = random_action(game, state, random);
      const bool ends = measured::Order::of(action).verb == measured::Verb::end;
      decisions += ends && game.roster(state).empty() ? 0 : 1;
      game.apply(state, action);
    }
  }
  bench.counters["rate"] = {static_cast<double>(decisions), benchmark::Counter::kIsRate};
  bench.counters["state_bytes"] = sizeof(measured::State);
}

BENCHMARK_CAPTURE(measured_playouts, palo_alto, "palo-alto");
BENCHMARK_CAPTURE(measured_playouts, lindenfeld, "lindenfeld");
BENCHMARK_CAPTURE(measured_playouts, lindenfeld_tangled, "lindenfeld-tangled");

}  // namespace
}  // namespace vedette
