#pragma once

#include <string>

#include "gamestate/battle/battle.h"

namespace vedette {

/// Tells a game as it goes: the board at each new turn, then each decision, roll and result.
class Commentary {
 public:
  /// What to print for an action that is about to be applied.
  std::string on(const Battle& battle, Action action);

 private:
  Moment last_{.turn = -1};
};

}  // namespace vedette
