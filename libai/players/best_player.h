#pragma once

#include "libai/search/expectimax.h"
#include "libai/search/plan_in_hand.h"
#include "libai/search/planner.h"

namespace vedette {

/// The search of `best` and of the levels: the planner for orders, and expectimax for every other
/// decision and for the end of the game.
template <Game G, Evaluator<G> E>
class BestPlayer {
 public:
  using State = typename G::State;
  static constexpr bool kPlansAhead = true;

  BestPlayer(const G& game, const E& evaluator, std::size_t bytes, int threads, std::uint64_t seed,
             int breadth)
      : game_(game),
        expectimax_(game, evaluator, bytes / kTableShare),
        planner_(game, evaluator, bytes - bytes / kTableShare, threads, seed, breadth),
        in_hand_(game) {}

  Verdict decide(const State& state, const Budget& budget) {
    if (in_hand_.covers(state)) return in_hand_.next(state);
    const Moment moment = moment_of(game_, state);
    if (!moment.ordering) return expectimax_.decide(state, budget, Horizon::after(game_, state, 1));
    // The solver can narrow only the first of the orders.
    if (!moment.last_turn || is_narrowed(budget)) return plan(state, budget);
    Verdict solved = expectimax_.decide(state, budget.share(kSolvingShare));
    if (solved.exact) return solved;
    Verdict planned = plan(state, budget.less(solved.nodes));
    planned.nodes += solved.nodes;
    return planned;
  }

 private:
  static constexpr std::size_t kTableShare = 64;
  static constexpr double kSolvingShare = 0.25;

  Verdict plan(const State& state, const Budget& budget) {
    std::vector<Line> turns = planner_.plan(state, budget);
    const Side side = side_of(game_.actor(state));
    const auto depth = static_cast<int>(turns.front().actions.size());
    in_hand_.adopt(std::move(turns.front()));
    Verdict verdict = in_hand_.next(state);
    verdict.runners_up.assign(turns.begin() + 1,
                              turns.begin() + std::min(turns.size(), runners_up_for(budget) + 1));
    std::stable_sort(verdict.runners_up.begin(), verdict.runners_up.end(),
                     [&](const Line& a, const Line& b) {
                       return score_for(side, a.value) > score_for(side, b.value);
                     });
    verdict.nodes = planner_.nodes();
    verdict.depth = depth;
    return verdict;
  }

  const G& game_;
  Expectimax<G, E> expectimax_;
  Planner<G, E> planner_;
  PlanInHand<G> in_hand_;
};

}  // namespace vedette
