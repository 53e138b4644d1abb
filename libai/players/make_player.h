// Every player, for any game that has an evaluator.
#pragma once

#include "evaluators/mission/interludes.h"
#include "libai/players/baselines/doctrines.h"
#include "libai/players/baselines/oep.h"
#include "libai/players/baselines/uct.h"
#include "libai/players/best_player.h"
#include "libai/players/levels.h"
#include "libai/players/player.h"
#include "libai/players/player_spec.h"
#include "libai/players/temperament.h"
#include "libai/search/mcts.h"

namespace vedette {

/// A short search takes only the memory that it could fill, which keeps new games cheap.
inline std::size_t memory_for(const Limits& limits, std::size_t bytes_per_node) {
  constexpr std::int64_t kFastestNanosecondsPerNode = 500;
  constexpr std::size_t kLeast = std::size_t{1} << 18;
  std::int64_t nodes = limits.nodes.value_or(kUnlimitedNodes);
  if (limits.time) {
    nodes = std::min(nodes, limits.time->count() / kFastestNanosecondsPerNode * limits.threads);
  }
  return std::min<std::uint64_t>(limits.memory,
                                 kLeast + static_cast<std::uint64_t>(nodes) * bytes_per_node);
}

template <Game G, class Strategy>
std::unique_ptr<Player> player(const G& game, auto&&... args) {
  return std::make_unique<PlayerOf<G, Strategy>>(game, args...);
}

template <class Hand, class Adapter, Game G>
std::unique_ptr<Player> make_baseline(const G& game, const PlayerSpec& spec) {
  const std::uint64_t seed = spec.limits.seed;
  switch (spec.kind) {
    case PlayerKind::random: return player<G, RandomPlay<G>>(game, seed);
    case PlayerKind::script: return player<G, Script<G, Hand>>(game, Hand(game), seed);
    case PlayerKind::greedy: return player<G, Greedy<G, Hand>>(game, Hand(game), seed);
    case PlayerKind::uct: return player<G, Uct<G>>(game, spec.limits.memory, seed);
    case PlayerKind::sit:
    case PlayerKind::march:
      return player<G, Doctrine<G, Hand, Adapter>>(game, Hand(game), seed,
                                                   spec.kind == PlayerKind::march);
    case PlayerKind::puct:
      return player<G, Mcts<G, Hand>>(game, Hand(game),
                                      memory_for(spec.limits, 2 * SearchGraph::kBytesPerNode));
    default:
      return player<G, Oep<G, Hand>>(game, Hand(game), seed, spec.kind == PlayerKind::seeded_oep);
  }
}

template <network::Features F, Game G>
std::unique_ptr<Player> make_search(const G& game, const PlayerSpec& spec, Side side) {
  using E = TemperedNetwork<F>;
  const Limits& limits = spec.limits;
  const Level level = level_of(spec.kind);
  const E judgement(
      game, spec.weights,
      {level.oversight, level.misjudgement, daring_of(spec.style, level), spec.intent}, side,
      limits.seed);
  const std::size_t bytes = memory_for(limits, 2 * SearchGraph::kBytesPerNode);
  switch (spec.kind) {
    case PlayerKind::expectimax:
      return player<G, InChances<G, E, Expectimax<G, E>>>(game, judgement, memory_for(limits, 8));
    case PlayerKind::mcts:
      return player<G, InChances<G, E, Mcts<G, E>>>(game, judgement, bytes, limits.threads);
    default:
      return player<G, BestPlayer<G, E>>(game, judgement, bytes, limits.threads, limits.seed,
                                         level);
  }
}

/// `Hand` is the rule set's hand-written evaluator, and `F` its features.
template <class Hand, network::Features F, Game G>
std::unique_ptr<Player> make_player(const G& game, const PlayerSpec& spec, Side side) {
  if (is_baseline(spec.kind))
    return make_baseline<mission::WithCommonOrders<Hand, G>, typename F::Adapter>(game, spec);
  return make_search<F>(game, spec, side);
}

}  // namespace vedette
