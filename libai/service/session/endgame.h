// The last steps of a game, where the result can be worked out and need not be guessed.
#pragma once

#include <map>
#include <optional>

#include "gamestate/battle/battle.h"

namespace vedette::session {

/// Blue's exact chances, with the best play on both sides. It must not outlast the battles.
class Endgame {
 public:
  /// Looks as far as the end of the next turn, at no more than so many positions.
  std::optional<double> solve(const Battle& battle, int positions);
  /// Only if it has been solved already, or is over.
  std::optional<double> known(const Battle& battle) const;

 private:
  std::optional<double> value_of(const Battle& battle);
  std::optional<double> mean_of_roll(const Battle& battle);
  std::optional<double> best_choice(const Battle& battle);

  /// A correction makes a new scenario, whose hashes are its own.
  std::map<std::pair<const Scenario*, std::uint64_t>, double> solved_;
  int positions_left_ = 0;
  int last_turn_ = 0;
};

}  // namespace vedette::session
