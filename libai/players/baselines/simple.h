// The baselines that do not search: `random`, `script` and `greedy`. Like the others in this
// folder they are the yardstick for all else, so their play must not change.
#pragma once

#include <vector>

#include "evaluators/evaluator.h"
#include "libai/search/budget.h"

namespace vedette {

template <Game G>
class RandomPlay {
 public:
  RandomPlay(const G& game, std::uint64_t seed) : game_(game), random_(seed) {}

  Verdict decide(const typename G::State& state, const Budget& /*budget*/) {
    return {random_action(game_, state, random_)};
  }

 private:
  const G& game_;
  Random random_;
};

/// Keeps the best of the actions that it is shown. Ties are drawn by lot, except that nothing is
/// done for no gain: the first action, which does least, keeps its place against equals.
class BestSoFar {
 public:
  explicit BestSoFar(Random& random) : random_(random) {}

  void offer(Action action, double merit) {
    if (offered_++ == 0 || merit > merit_) {
      equals_ = offered_ == 1 ? 0 : 1;
    } else if (merit < merit_ || equals_ == 0 || random_.below(++equals_) != 0) {
      return;
    }
    action_ = action;
    merit_ = merit;
  }

  Action action() const { return action_; }
  double merit() const { return merit_; }

 private:
  Random& random_;
  Action action_{};
  double merit_ = 0;
  int offered_ = 0;
  int equals_ = 0;
};

/// Does what the evaluator's prior likes best.
template <Game G, Evaluator<G> E>
class Script {
 public:
  Script(const G& game, E evaluator, std::uint64_t seed)
      : game_(game), evaluator_(std::move(evaluator)), random_(seed) {}

  Verdict decide(const typename G::State& state, const Budget& /*budget*/) {
    game_.actions(state, actions_);
    merits_.resize(actions_.size());
    evaluator_.prior(state, {actions_.data(), actions_.size()}, absl::MakeSpan(merits_));
    BestSoFar best(random_);
    for (std::size_t i = 0; i < actions_.size(); ++i) best.offer(actions_[i], merits_[i]);
    return {best.action()};
  }

 private:
  const G& game_;
  E evaluator_;
  Random random_;
  ActionList actions_;
  std::vector<float> merits_;
};

/// Takes the one action after which the evaluator is happiest, averaging exactly over any dice
/// that follow at once. It always looks at every action, whatever the budget.
template <Game G, Evaluator<G> E>
class Greedy {
 public:
  using State = typename G::State;

  Greedy(const G& game, E evaluator, std::uint64_t seed)
      : game_(game), evaluator_(std::move(evaluator)), random_(seed) {}

  Verdict decide(const State& state, const Budget& /*budget*/) {
    const Side side = side_of(game_.actor(state));
    const Horizon horizon = Horizon::after(game_, state, 1);
    // Ending the orders changes nothing on the table, so it is judged as things stand.
    const bool ordering = moment_of(game_, state).ordering;
    game_.actions(state, actions_);
    nodes_ = 0;
    BestSoFar best(random_);
    for (const Action action : actions_) {
      State next = state;
      if (!ordering || action != actions_.front()) game_.apply(next, action);
      best.offer(action, score_for(side, settled_value(next, horizon)));
    }
    return {.action = best.action(),
            .value = score_for(side, best.merit()),
            .nodes = nodes_,
            .depth = 1};
  }

 private:
  double settled_value(const State& state, Horizon horizon) {
    if (game_.actor(state) != Actor::dice || horizon.hides(game_, state)) {
      ++nodes_;
      return appraise(game_, evaluator_, state);
    }
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    const std::uint64_t total = total_weight(outcomes);
    double mean = 0;
    for (const Outcome& outcome : outcomes) {
      State next = state;
      game_.apply(next, outcome.action);
      mean += probability_of(outcome, total) * settled_value(next, horizon);
    }
    return mean;
  }

  const G& game_;
  E evaluator_;
  Random random_;
  ActionList actions_;
  std::int64_t nodes_ = 0;
};

}  // namespace vedette
