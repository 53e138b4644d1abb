// One thread's share of a planner's work: proposing turns, and trying them in rollouts.
#pragma once

#include "libai/search/order_effects.h"
#include "libai/search/rollout.h"

namespace vedette {

template <Game G, Strategist<G> E>
class RolloutWorker {
 public:
  using State = typename G::State;

  struct Trial {
    /// One of the planner's, or else a new one is proposed.
    std::optional<int> candidate;
    Turn turn;
    int dice = 0;
    std::uint64_t seed = 0;

    // What came of it.
    std::uint64_t hash = 0;
    std::optional<Prospects> result;
  };

  RolloutWorker(const G& game, const E& evaluator)
      : game_(game),
        evaluator_(evaluator),
        proposer_(game, evaluator_),
        rollout_(game, evaluator_) {}
  RolloutWorker(const RolloutWorker&) = delete;
  RolloutWorker& operator=(const RolloutWorker&) = delete;

  E& evaluator() { return evaluator_; }

  void begin(const State& root, Horizon horizon, std::uint64_t dice) {
    root_ = root;
    horizon_ = horizon;
    dice_ = dice;
    evaluator_.prepare(root);
    proposer_.forget();
  }

  /// It is left without a result if the meter runs out.
  void run(Trial& trial, const OrderEffects& effects, Meter& meter) {
    State state = root_;
    if (trial.candidate) {
      for (const Action order : trial.turn.orders) game_.apply(state, order);
    } else if (!propose(state, trial, effects, meter)) {
      return;
    }
    trial.hash = game_.hash(state);
    trial.result = rollout_.run(state, horizon_, substream(dice_, trial.dice), meter);
  }

 private:
  /// Thompson sampling: the policy's turn, if each order's effect were a draw from what is known of
  /// it.
  bool propose(State& state, Trial& trial, const OrderEffects& effects, Meter& meter) {
    constexpr typename Policy<G, E>::Breadth kBreadth{.favourites = 10, .outsiders = 1};
    // In log odds, for an order that has never been tried.
    constexpr float kSpread = 0.04F;
    Random random(trial.seed);
    proposer_.start_over(state);
    const float spread = kSpread * evaluator_.slope();
    const auto bias = [&](const auto& option) {
      const OrderEffects::Effect effect = effects.of_order(option.action);
      return effect.mean + spread * effect.doubt * noise_for(option.action, trial.seed);
    };
    while (proposer_.is_ordering()) {
      if (meter.exhausted() || meter.nodes_left() < kBreadth.favourites + kBreadth.outsiders)
        return false;
      const Ranking& ranking = proposer_.rank(state);
      if (ranking.size() == 1) {
        proposer_.play(state, trial.turn.orders.emplace_back(ranking.actions().front()));
        continue;
      }
      const auto& option = proposer_.choose(state, kBreadth, bias, random, meter);
      trial.turn.orders.push_back(option.action);
      proposer_.play(state, option);
    }
    trial.turn.appraisal = proposer_.appraisal();
    return true;
  }

  const G& game_;
  E evaluator_;
  Policy<G, E> proposer_;
  Rollout<G, E> rollout_;
  State root_;
  Horizon horizon_;
  std::uint64_t dice_ = 0;
};

}  // namespace vedette
