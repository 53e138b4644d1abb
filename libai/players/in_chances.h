#pragma once

#include "libai/search/budget.h"

namespace vedette {

/// A search of one decision, with the values that it plays for turned into chances of winning.
template <Game G, class E, class Search>
class InChances {
 public:
  using State = typename G::State;

  InChances(const G& game, const E& evaluator, auto... settings)
      : game_(game), evaluator_(evaluator), search_(game, evaluator, settings...) {}

  Verdict decide(const State& state, const Budget& budget, auto... horizon) {
    Verdict verdict = search_.decide(state, budget, horizon...);
    evaluator_.weigh_margin(state);
    const auto restate = [&](Action action, double& value) {
      State next = state;
      game_.apply(next, action);
      value = evaluator_.chance_in(value, next);
    };
    if (verdict.value) restate(verdict.action, *verdict.value);
    for (Line& line : verdict.runners_up) {
      restate(line.actions.front(), line.value);
    }
    return verdict;
  }

 private:
  const G& game_;
  E evaluator_;
  Search search_;
};

}  // namespace vedette
