#pragma once

#include "libai/search/expectimax.h"
#include "libai/search/mcts.h"

namespace vedette {

/// The `best` player: MCTS for orders, and exact expectimax for whatever that can finish.
template <Game G, Evaluator<G> E>
class Strongest {
 public:
  Strongest(const G& game, const E& evaluator, std::size_t bytes, int threads)
      : game_(game),
        exact_(game, evaluator, bytes / kTableShare),
        tree_(game, evaluator, bytes - bytes / kTableShare, threads) {}

  Verdict decide(const typename G::State& state, const Budget& budget) {
    if (moment_of(game_, state).ordering) return tree_.decide(state, budget);
    Verdict exact = exact_.decide(state, budget.share(0.5), Horizon::after(game_, state, 1));
    if (exact.exact) return exact;
    Verdict sampled = tree_.decide(state, budget.less(exact.nodes));
    sampled.nodes += exact.nodes;
    return sampled;
  }

 private:
  static constexpr std::size_t kTableShare = 64;

  const G& game_;
  Expectimax<G, E> exact_;
  Mcts<G, E> tree_;
};

}  // namespace vedette
