// Every player, for any game that has an evaluator.
#pragma once

#include "libai/baselines/oep.h"
#include "libai/baselines/uct.h"
#include "libai/players/player.h"
#include "libai/players/player_spec.h"
#include "libai/players/strongest.h"

namespace vedette {

/// A short search takes only the memory that it could fill, which keeps new games cheap.
inline std::size_t memory_for(const Limits& limits, std::size_t bytes_per_node) {
  constexpr std::int64_t kFastestNanosecondsPerNode = 500;
  constexpr std::size_t kLeast = std::size_t{1} << 18;
  std::int64_t nodes = limits.nodes.value_or(kUnlimitedNodes);
  if (limits.time) {
    nodes = std::min(nodes, limits.time->count() / kFastestNanosecondsPerNode * limits.threads);
  }
  return std::min(limits.memory, kLeast + nodes * bytes_per_node);
}

template <Game G, Evaluator<G> Hand>
std::unique_ptr<Player> make_player(const G& game, const PlayerSpec& spec) {
  const Limits& limits = spec.limits;
  const Hand hand(game);
  const std::size_t graph_bytes = memory_for(limits, 2 * SearchGraph::kBytesPerNode);
  switch (spec.kind) {
    case PlayerKind::random: return std::make_unique<PlayerOf<G, RandomPlay<G>>>(game, limits.seed);
    case PlayerKind::script:
      return std::make_unique<PlayerOf<G, Script<G, Hand>>>(game, hand, limits.seed);
    case PlayerKind::greedy:
      return std::make_unique<PlayerOf<G, Greedy<G, Hand>>>(game, hand, limits.seed);
    case PlayerKind::uct:
      return std::make_unique<PlayerOf<G, Uct<G>>>(game, limits.memory, limits.seed);
    case PlayerKind::oep:
      return std::make_unique<PlayerOf<G, Oep<G, Hand>>>(game, hand, limits.seed);
    case PlayerKind::expectimax:
      return std::make_unique<PlayerOf<G, Expectimax<G, Hand>>>(game, hand, memory_for(limits, 8));
    case PlayerKind::mcts:
      return std::make_unique<PlayerOf<G, Mcts<G, Hand>>>(game, hand, graph_bytes, limits.threads);
    case PlayerKind::best: break;
  }
  return std::make_unique<PlayerOf<G, Strongest<G, Hand>>>(game, hand, graph_bytes, limits.threads);
}

}  // namespace vedette
