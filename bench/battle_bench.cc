// The rates that bench/speed.sh compares with those of 0.2.
// Run it from the root of the repository.
#include <benchmark/benchmark.h>

#include "gamestate/ecw/rules/rules.h"
#include "gamestate/featherstone/rules/game.h"
#include "gamestate/hm/rules/rules.h"
#include "gamestate/mexican/rules/game.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"

namespace vedette {
namespace {

/// An `end` that is the only choice.
template <class Size>
bool is_forced(const hm::Rules<Size>& /*game*/, const hm::Situation& state, Action /*action*/) {
  return state.step == hm::Step::orders && state.points == 0;
}
bool is_forced(const ecw::Rules& /*game*/, const ecw::Situation& state, Action /*action*/) {
  return state.step == ecw::Step::orders && state.counters[state.side] == 0;
}
bool is_forced(const measured::Game& game, const measured::State& state, Action action) {
  return measured::Order::of(action).verb == measured::Verb::end && game.roster(state).empty();
}

/// Rolls and forced decisions take time, but are not counted.
template <Game G>
void play_at_random(benchmark::State& bench, const BattleOf<G>* start) {
  if (start == nullptr) return;
  const G& game = start->game();
  Random random(1);
  std::int64_t decisions = 0;
  for ([[maybe_unused]] auto round : bench) {
    auto state = start->state();
    for (Actor actor{}; (actor = game.actor(state)) != Actor::nobody;) {
      const bool dice = actor == Actor::dice;
      const Action action = dice ? roll(game, state, random) : random_action(game, state, random);
      decisions += dice || is_forced(game, state, action) ? 0 : 1;
      game.apply(state, action);
    }
  }
  bench.counters["rate"] = {static_cast<double>(decisions), benchmark::Counter::kIsRate};
}

template <Game... Games>
void play_whichever_at_random(benchmark::State& bench, const Battle& battle) {
  (play_at_random(bench, dynamic_cast<const BattleOf<Games>*>(&battle)), ...);
}

void random_decisions(benchmark::State& bench, const char* scenario) {
  play_whichever_at_random<hm::Rules<hm::Small>, hm::Rules<hm::Medium>, hm::Rules<hm::Large>,
                           ecw::Rules, mexican::Game, featherstone::Game>(
      bench, *load_battle(scenario).value());
}

Commander commander(const Battle& battle, std::string_view player) {
  return commander_for(battle, parse_player(player).value(), side_of(battle.actor()),
                       Commander::Scope::one_question);
}

/// The start of every side's orders in a game between baselines, which every release plays alike.
std::vector<std::unique_ptr<Battle>> turns_of(Battle& battle) {
  std::vector<std::unique_ptr<Battle>> turns;
  Random random(1);
  for (bool was_ordering = false; battle.actor() != Actor::nobody;) {
    const Moment moment = battle.moment();
    if (!std::exchange(was_ordering, moment.ordering) && moment.orders_left > 1 &&
        !moment.last_turn)
      turns.push_back(battle.clone());
    battle.apply(battle.actor() == Actor::dice ? draw(battle.outcomes(), random)
                                               : commander(battle, "script").decide(battle).action);
  }
  return turns;
}

void plan_every_turn(benchmark::State& bench, Battle& battle) {
  const std::vector<std::unique_ptr<Battle>> turns = turns_of(battle);
  std::int64_t nodes = 0;
  for ([[maybe_unused]] auto round : bench) {
    for (const auto& turn : turns)
      nodes += commander(*turn, "best:nodes=20000").decide(*turn).nodes;
  }
  bench.counters["rate"] = {static_cast<double>(nodes), benchmark::Counter::kIsRate};
}

void planners_nodes(benchmark::State& bench, const char* scenario) {
  plan_every_turn(bench, *load_battle(scenario).value());
}

/// With the same size of map, objectives, generals and turns, and a unit of the same arm in each
/// place. Ground that blocks sight is woods, and the rest is clear.
void planners_nodes_under_hm(benchmark::State& bench, const char* scenario) {
  const Scenario model = load_battle(scenario).value()->scenario();
  Scenario twin(*vocabulary_of(Entry().set("rules", "hm")));
  twin.turns = model.turns;
  twin.objectives = model.objectives;
  twin.map = model.map;
  for (Tile& tile : twin.map.ground)
    tile.terrain = model.terrains[tile.terrain].footing == Footing::wooded ? 1 : 0;
  for (const Side side : kSides) {
    twin.armies[side].generals = model.armies[side].generals;
    for (const Regiment& unit : model.armies[side].units) {
      const auto type =
          std::ranges::find(twin.types, model.types[unit.type].branch, &UnitType::branch);
      twin.enlist(side, type->row, unit.at);
    }
  }
  plan_every_turn(bench, *set_up(std::move(twin)));
}

BENCHMARK_CAPTURE(random_decisions, chessboard, "chessboard");
BENCHMARK_CAPTURE(random_decisions, grand_battle, "grand-battle");
BENCHMARK_CAPTURE(random_decisions, montgomery, "montgomery");
BENCHMARK_CAPTURE(random_decisions, palo_alto, "palo-alto");
BENCHMARK_CAPTURE(random_decisions, lindenfeld, "lindenfeld");
BENCHMARK_CAPTURE(random_decisions, middling_hm, "bench/middling/hm.toml");
BENCHMARK_CAPTURE(random_decisions, middling_ecw, "bench/middling/ecw.toml");
BENCHMARK_CAPTURE(random_decisions, middling_1846, "bench/middling/1846.toml");
BENCHMARK_CAPTURE(random_decisions, middling_featherstone, "bench/middling/featherstone.toml");
BENCHMARK_CAPTURE(planners_nodes, chessboard, "chessboard");
BENCHMARK_CAPTURE(planners_nodes, middling_hm, "bench/middling/hm.toml");
BENCHMARK_CAPTURE(planners_nodes, middling_ecw, "bench/middling/ecw.toml");
BENCHMARK_CAPTURE(planners_nodes, middling_1846, "bench/middling/1846.toml");
BENCHMARK_CAPTURE(planners_nodes, middling_featherstone, "bench/middling/featherstone.toml");
BENCHMARK_CAPTURE(planners_nodes, book_buckets, "bench/books/buckets-battle.toml");
BENCHMARK_CAPTURE(planners_nodes_under_hm, book_buckets, "bench/books/buckets-battle.toml");
BENCHMARK_CAPTURE(planners_nodes, book_chequers, "bench/books/chequers-battle.toml");
BENCHMARK_CAPTURE(planners_nodes_under_hm, book_chequers, "bench/books/chequers-battle.toml");
BENCHMARK_CAPTURE(planners_nodes, book_frontier, "bench/books/frontier-battle.toml");
BENCHMARK_CAPTURE(planners_nodes_under_hm, book_frontier, "bench/books/frontier-battle.toml");
BENCHMARK_CAPTURE(planners_nodes, book_tercio, "bench/books/tercio-battle.toml");
BENCHMARK_CAPTURE(planners_nodes_under_hm, book_tercio, "bench/books/tercio-battle.toml");

}  // namespace
}  // namespace vedette
