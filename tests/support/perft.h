#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::testing {

/// The number of sequences of that many decisions and rolls.
inline std::int64_t perft(const Battle& battle, int depth) {
  if (depth == 0 || battle.actor() == Actor::nobody) return 1;
  const ActionList actions = open_actions(battle);
  if (depth == 1) return static_cast<std::int64_t>(actions.size());
  std::int64_t total = 0;
  for (const Action action : actions) {
    const std::unique_ptr<Battle> next = battle.clone();
    next->apply(action);
    total += perft(*next, depth - 1);
  }
  return total;
}

}  // namespace vedette::testing
