// Rules of thumb for the decisions that every rule set has.
#pragma once

#include "gamestate/mission/interludes.h"

namespace vedette::mission {

/// An army stays as the drill book drew it up, and a latecomer comes on nearest to the enemy.
template <View V>
void rate_between_turns(const V& view, absl::Span<const Action> actions, absl::Span<float> merits) {
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const Order order = Order::of(actions[i]);
    merits[i] = order.verb == Verb::end ? 0 : -1;
    if (order.verb == Verb::enter)
      merits[i] =
          -static_cast<float>(steps_to_nearest(view, enemy_of(view.clock().side), order.to));
  }
}

/// A rule set's hand-written evaluator, which also demolishes and reveals when the enemy is near.
template <class Hand, Game G>
class WithCommonOrders : public Hand {
 public:
  explicit WithCommonOrders(const G& game) : Hand(game), game_(&game) {}

  /// Requires that those orders come last, as the game lists them.
  void prior(const typename G::State& state, absl::Span<const Action> actions,
             absl::Span<float> merits) {
    constexpr int kNear = 3;
    constexpr float kPlainly = 5;
    const auto view = game_->view(state);
    std::size_t own = actions.size();
    for (; own > 0 && is_common_order(actions[own - 1]); --own) {
      const int steps =
          steps_to_nearest(view, enemy_of(view.clock().side), Order::of(actions[own - 1]).to);
      merits[own - 1] = steps <= kNear ? kPlainly : -kPlainly;
    }
    Hand::prior(state, actions.first(own), merits.first(own));
  }

 private:
  const G* game_;
};

}  // namespace vedette::mission
