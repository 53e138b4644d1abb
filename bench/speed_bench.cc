// bench/speed.sh runs these beside Stockfish, and states them as ratios.
#include <benchmark/benchmark.h>

#include "evaluators/hm/features.h"
#include "evaluators/network_evaluator.h"
#include "libai/match/harness.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "libai/search/mcts.h"
#include "libai/search/planner.h"
#include "tests/support/pig.h"

namespace vedette {
namespace {

benchmark::Counter per_second(std::int64_t count) {
  return {static_cast<double>(count), benchmark::Counter::kIsRate};
}

template <Game G>
struct Opening {
  explicit Opening(const char* name) : battle(load_battle(name).value()) {}

  const BattleOf<G>& sized() const { return dynamic_cast<const BattleOf<G>&>(*battle); }

  std::unique_ptr<Battle> battle;
};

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

using Rules = hm::Rules<hm::Small>;
using Network = network::NetworkEvaluator<hm::Features<hm::Small>>;

/// The start of every side's orders in two games between baselines.
std::vector<Rules::State> turns_of(const Battle& start) {
  const PlayerSpec greedy = parse_player("greedy").value();
  const MatchPlan plan{.scenarios = {start.clone()}, .a = greedy, .b = greedy, .paired = false};
  std::vector<Rules::State> turns;
  for (int game = 0; game < 2; ++game) {
    bool was_ordering = false;
    play_game(plan, game, [&](const Battle& battle, const Verdict& /*verdict*/) {
      if (!std::exchange(was_ordering, battle.moment().ordering) && was_ordering) {
        turns.push_back(dynamic_cast<const BattleOf<Rules>&>(battle).state());
      }
    });
  }
  return turns;
}

/// Tells the states that the network worked out from those that it recalled.
struct Tally {
  static void project(const network::Weights& weights, const network::Pieces& pieces,
                      network::Lineup lineup, network::HiddenSums& sums) {
    ++evaluations;
    kernels.project(weights, pieces, lineup, sums);
  }

  static inline network::Kernels kernels;
  static inline std::int64_t evaluations = 0;
};

/// Its time includes the rules and the prior.
void evaluations_in_search(benchmark::State& bench, network::Kernels kernels) {
  const Opening<Rules> opening("chessboard");
  const Rules& rules = opening.sized().game();
  const std::vector<Rules::State> turns = turns_of(*opening.battle);
  Tally::kernels = kernels;
  Tally::evaluations = 0;
  kernels.project = Tally::project;
  std::int64_t nodes = 0;
  const Network network(rules, weights_for(rule_set_of(*opening.battle), "").value(), kernels);
  for ([[maybe_unused]] auto round : bench) {
    for (const Rules::State& turn : turns) {
      Planner planner(rules, network, std::size_t{64} << 20, 1, 1);
      benchmark::DoNotOptimize(planner.plan(turn, {.nodes = 20'000}));
      nodes += planner.nodes();
    }
  }
  bench.counters["rate"] = per_second(Tally::evaluations);
  bench.counters["nodes"] = per_second(nodes);
}

void vector_evaluations(benchmark::State& bench) {
  evaluations_in_search(bench, network::vector_kernels());
}
void scalar_evaluations(benchmark::State& bench) {
  evaluations_in_search(bench, network::scalar_kernels());
}

BENCHMARK(vector_evaluations);
BENCHMARK(scalar_evaluations);
BENCHMARK(pig_simulations)->Arg(1000)->Arg(10'000)->Arg(100'000);

}  // namespace
}  // namespace vedette
