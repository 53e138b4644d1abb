#pragma once

#include "evaluators/evaluator.h"
#include "libai/search/budget.h"

namespace vedette::testing {

/// The definition that the real search must agree with: no pruning, table or ordering.
template <Game G, Evaluator<G> E>
struct PlainExpectimax {
  const G& game;
  E evaluator;
  Horizon horizon;
  std::int64_t nodes = 0;

  double after(typename G::State state, Action action, int depth) {
    game.apply(state, action);
    return value(state, depth);
  }

  double value(const typename G::State& state, int depth) {
    ++nodes;
    const Actor actor = game.actor(state);
    if (actor == Actor::nobody || depth == 0 || horizon.hides(game, state)) {
      return appraise(game, evaluator, state);
    }
    double result = 0;
    if (actor == Actor::dice) {
      OutcomeList outcomes;
      game.outcomes(state, outcomes);
      for (const Outcome& outcome : outcomes) {
        result +=
            probability_of(outcome, total_weight(outcomes)) * after(state, outcome.action, depth);
      }
      return result;
    }
    ActionList actions;
    game.actions(state, actions);
    for (const Action action : actions) {
      result = std::max(result, score_for(side_of(actor), after(state, action, depth - 1)));
    }
    return score_for(side_of(actor), result);
  }
};

}  // namespace vedette::testing
