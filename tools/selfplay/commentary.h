#pragma once

#include <string>

#include "gamestate/battle/battle.h"

namespace vedette {

/// Tells a game as it goes: the board at each new turn, then each decision, roll and result. A
/// turn's orders are told together, after their plan, once the last has been given.
class Commentary {
 public:
  /// What to print for an action that is about to be applied.
  std::string on(const Battle& battle, Action action);
  /// Whatever is still untold, as when a side forfeits.
  std::string rest();

 private:
  Moment last_{.turn = -1};
  std::unique_ptr<Battle> before_orders_;
  std::vector<Action> orders_;
};

}  // namespace vedette
