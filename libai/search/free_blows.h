// One thing is known without asking any network: to hurt the enemy is no worse than to miss him.
#pragma once

#include "evaluators/mission/overview_tracker.h"
#include "evaluators/strategist.h"

namespace vedette {

template <Game G, Strategist<G> E>
class FreeBlows {
 public:
  using State = typename G::State;

  FreeBlows(const G& game, const E& evaluator)
      : game_(game), evaluator_(evaluator), tracker_(game) {}

  /// Whether the decision leads to a roll that can hurt only the enemy, and the evaluator would
  /// rather that it missed. Its opinion of that decision is then worth nothing.
  bool is_misjudged(State state, Action decision) {
    const Side side = side_of(game_.actor(state));
    const float before = lead_of(side, state);
    game_.apply(state, decision);
    if (game_.actor(state) != Actor::dice) return false;
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    std::optional<double> missing;
    double hitting = 0;
    double hits = 0;
    for (const Outcome& outcome : outcomes) {
      State next = state;
      game_.apply(next, outcome.action);
      const float gain = lead_of(side, next) - before;
      if (gain < 0) return false;
      const double value = score_for(side, evaluator_.value(next));
      if (gain == 0) {
        missing = std::min(value, missing.value_or(1));
      } else {
        hitting += value * static_cast<double>(outcome.weight);
        hits += static_cast<double>(outcome.weight);
      }
    }
    return missing && hitting < *missing * hits;
  }

 private:
  float lead_of(Side side, const State& state) {
    return (side == Side::blue ? 1.0F : -1.0F) * tracker_.look_at(state).margin();
  }

  const G& game_;
  E evaluator_;
  mission::OverviewTracker<G, typename E::Adapter> tracker_;
};

}  // namespace vedette
