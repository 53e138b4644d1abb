// Rules of thumb for the decisions that come between turns.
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

}  // namespace vedette::mission
