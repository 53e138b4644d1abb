// The searches, for a game of your own. gamestate/core/game.h says what a game must supply, and
// evaluators/evaluator.h what an evaluator must.
#pragma once

#include <optional>

#include "libai/limits.h"
#include "libai/search/expectimax.h"
#include "libai/search/mcts.h"

namespace vedette {

enum class Search : std::uint8_t { mcts, expectimax };

struct Choice {
  Action action{};
  /// The expected score of the side that chose, from 0 to 1.
  double score = 0.5;
  std::int64_t nodes = 0;
  /// Expectimax followed every line to the end of the game, so `score` is exact.
  bool exact = false;
};

/// The best action for the side to move; or nothing if dice are to be rolled or the game is over.
/// `limits` are for this one decision, and only MCTS uses more than one thread.
template <Game G, Evaluator<G> E>
std::optional<Choice> best_action(const G& game, const typename G::State& state, E evaluator,
                                  const Limits& limits = {}, Search search = Search::mcts) {
  const Actor actor = game.actor(state);
  if (!is_side(actor)) return std::nullopt;
  Budget budget{.nodes = limits.nodes.value_or(limits.time ? kUnlimitedNodes : kDefaultNodes),
                .stop = limits.stop};
  if (limits.time) budget.deadline = Clock::now() + *limits.time;
  const std::size_t bytes = std::max(limits.memory, std::size_t{1} << 20);
  const Verdict verdict =
      search == Search::mcts
          ? Mcts<G, E>(game, evaluator, bytes, std::max(1, limits.threads)).decide(state, budget)
          : Expectimax<G, E>(game, evaluator, bytes / 16).decide(state, budget);
  const double value = verdict.value ? *verdict.value : evaluator.value(state);
  return Choice{verdict.action, score_for(side_of(actor), value), verdict.nodes, verdict.exact};
}

}  // namespace vedette
