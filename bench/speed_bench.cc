// bench/speed.sh runs these beside Stockfish, and states them as ratios.
#include <benchmark/benchmark.h>

#include "evaluators/hm/hand_evaluator.h"
#include "libai/rule_sets.h"
#include "libai/search/mcts.h"
#include "tests/support/pig.h"

namespace vedette {
namespace {

benchmark::Counter per_second(std::int64_t count) {
  return {static_cast<double>(count), benchmark::Counter::kIsRate};
}

template <class Size>
struct Opening {
  explicit Opening(const char* name) : battle(load_battle(name).value()) {}

  const BattleOf<hm::Rules<Size>>& sized() const {
    return dynamic_cast<const BattleOf<hm::Rules<Size>>&>(*battle);
  }

  std::unique_ptr<Battle> battle;
};

/// Rolls and the forced `end` of a side with no points left take time, but are not counted.
template <class Size>
void random_playouts(benchmark::State& bench, const char* scenario) {
  const Opening<Size> opening(scenario);
  const auto& rules = opening.sized().game();
  Random random(1);
  std::int64_t decisions = 0;
  for ([[maybe_unused]] auto round : bench) {
    auto state = opening.sized().state();
    for (Actor actor{}; (actor = rules.actor(state)) != Actor::nobody;) {
      const bool dice = actor == Actor::dice;
      decisions += dice || (state.step == hm::Step::orders && state.points == 0) ? 0 : 1;
      rules.apply(state, dice ? roll(rules, state, random) : random_action(rules, state, random));
    }
  }
  bench.counters["rate"] = per_second(decisions);
  bench.counters["state_bytes"] = sizeof(hm::State<Size>);
}

void chessboard_playouts(benchmark::State& bench) {
  random_playouts<hm::Small>(bench, "chessboard");
}
void grand_battle_playouts(benchmark::State& bench) {
  random_playouts<hm::Large>(bench, "grand-battle");
}

/// Each round is a fresh search from the first move.
void pig_simulations(benchmark::State& bench) {
  const testing::Pig pig;
  std::int64_t simulations = 0;
  for ([[maybe_unused]] auto round : bench) {
    Mcts mcts(pig, RolloutEvaluator(pig, simulations), std::size_t{4} << 20, 1, {.exploration = 2});
    simulations += mcts.decide({}, {.nodes = bench.range(0)}).nodes;
  }
  bench.counters["rate"] = per_second(simulations);
}

BENCHMARK(chessboard_playouts);
BENCHMARK(grand_battle_playouts);
BENCHMARK(pig_simulations)->Arg(1000)->Arg(10'000)->Arg(100'000);

}  // namespace
}  // namespace vedette
