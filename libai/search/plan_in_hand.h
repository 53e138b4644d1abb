#pragma once

#include "libai/search/budget.h"

namespace vedette {

/// Hands out a planned turn one order at a time, for as long as the game follows it.
template <Game G>
class PlanInHand {
 public:
  using State = typename G::State;

  explicit PlanInHand(const G& game) : game_(game) {}

  bool covers(const State& state) const {
    return next_ < plan_.actions.size() && game_.hash(state) == expected_;
  }

  void adopt(Line plan) {
    plan_ = std::move(plan);
    next_ = 0;
  }

  /// Requires a plan that covers the state, or has just been adopted for it.
  Verdict next(State state) {
    const Action order = plan_.actions[next_++];
    game_.apply(state, order);
    expected_ = game_.hash(state);
    return {order, plan_.value};
  }

 private:
  const G& game_;
  Line plan_;
  std::size_t next_ = 0;
  std::uint64_t expected_ = 0;
};

}  // namespace vedette
