#pragma once

#include "libai/players/in_chances.h"
#include "libai/players/levels.h"
#include "libai/search/expectimax.h"
#include "libai/search/free_blows.h"
#include "libai/search/plan_in_hand.h"
#include "libai/search/planner.h"

namespace vedette {

/// The search of `best` and of the levels: the planner for orders, and expectimax for every other
/// decision and for the end of the game.
template <Game G, Strategist<G> E>
class BestPlayer {
 public:
  using State = typename G::State;
  static constexpr bool kPlansAhead = true;

  BestPlayer(const G& game, const E& evaluator, std::size_t bytes, int threads, std::uint64_t seed,
             const Level& level)
      : game_(game),
        nodes_to_plan_(level.nodes_to_plan),
        expectimax_(game, evaluator, bytes / kTableShare, kRollsToSettle),
        planner_(game, evaluator, bytes - bytes / kTableShare, threads, seed, level.breadth),
        free_blows_(game, evaluator),
        in_hand_(game) {}

  void remember(const Tracks& tracks) { planner_.remember(tracks); }

  Verdict decide(const State& state, const Budget& budget) {
    if (in_hand_.covers(state)) return in_hand_.next(state);
    const Moment moment = moment_of(game_, state);
    if (!moment.ordering) return answer(state, budget);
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

  /// Any decision but an order. In the last turn its values are mostly results, and so are sound.
  Verdict answer(const State& state, const Budget& budget) {
    Verdict verdict = expectimax_.decide(state, budget, Horizon::after(game_, state, 1));
    ActionList open;
    game_.actions(state, open);
    if (verdict.action != open.front() || moment_of(game_, state).last_turn) return verdict;
    for (Line& line : verdict.runners_up) {
      if (!free_blows_.is_misjudged(state, line.actions.front())) continue;
      std::swap(verdict.action, line.actions.front());
      line.value = verdict.value.value_or(line.value);
      break;
    }
    return verdict;
  }

  /// Drops the orders that make a unit ready for an attack that is not then open, or would not be
  /// made. Returns the nodes that it took.
  std::int64_t drop_idle_readiness(State state, std::vector<Action>& orders, const Budget& budget) {
    using Adapter = typename E::Adapter;
    // What all games share is not in the game's own code, and would be misread.
    const auto readied_by = [is_deploying = moment_of(game_, state).deploying](Action order) {
      return is_deploying || mission::is_common_order(order) ? std::nullopt
                                                             : Adapter::readied_by(order);
    };
    if (std::ranges::none_of(orders, [&](Action order) { return readied_by(order).has_value(); }))
      return 0;
    const Actor actor = game_.actor(state);
    for (const Action order : orders) game_.apply(state, order);
    ActionList attacks;
    Verdict first;
    if (game_.actor(state) == actor && !moment_of(game_, state).ordering) {
      first = answer(state, budget);
      if (Adapter::attacker_in(first.action)) game_.actions(state, attacks);
    }
    std::erase_if(orders, [&](Action order) {
      const std::optional<Cell> unit = readied_by(order);
      return unit && std::ranges::count(attacks, unit, Adapter::attacker_in) == 0;
    });
    return first.nodes;
  }

  Verdict plan(const State& state, Budget budget) {
    const Budget glance{.nodes = std::min<std::int64_t>(40, budget.nodes / 8)};
    budget.nodes = std::min(budget.less(glance.nodes).nodes, nodes_to_plan_);
    std::vector<Line> turns = planner_.plan(state, budget);
    const std::int64_t glanced =
        is_narrowed(budget) ? 0 : drop_idle_readiness(state, turns.front().actions, glance);
    const Side side = side_of(game_.actor(state));
    const auto depth = static_cast<int>(turns.front().actions.size());
    in_hand_.adopt(std::move(turns.front()));
    Verdict verdict = in_hand_.next(state);
    verdict.runners_up.assign(turns.begin() + 1, turns.end());
    std::stable_sort(verdict.runners_up.begin(), verdict.runners_up.end(),
                     [&](const Line& a, const Line& b) {
                       return score_for(side, a.value) > score_for(side, b.value);
                     });
    verdict.nodes = planner_.nodes() + glanced;
    verdict.depth = depth;
    return verdict;
  }

  const G& game_;
  std::int64_t nodes_to_plan_;
  InChances<G, E, Expectimax<G, E>> expectimax_;
  Planner<G, E> planner_;
  FreeBlows<G, E> free_blows_;
  PlanInHand<G> in_hand_;
};

}  // namespace vedette
