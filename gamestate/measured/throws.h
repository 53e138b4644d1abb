// Rolls made die by die, as at a table: by the program for `--roll`, or by a player who calls them.
#pragma once

#include <functional>

#include "gamestate/core/odds.h"
#include "gamestate/core/real_dice.h"
#include "gamestate/core/text.h"

namespace vedette::measured {

class Dice {
 public:
  explicit Dice(Random& random) : random_(&random), cup_({}) {}

  /// Runs `procedure` on the faces thrown so far, until it has its outcome or calls for more.
  static DiceReading read(absl::Span<const int> thrown,
                          const std::function<Action(Dice&)>& procedure);

  /// Each face is from 1 to `sides`.
  std::vector<int> roll(int count, int sides, const std::string& purpose);
  int roll_one(int sides, const std::string& purpose) { return roll(1, sides, purpose).front(); }

  void say(std::string sentence) { working_.push_back(std::move(sentence)); }
  const std::vector<std::string>& working() const { return working_; }

 private:
  explicit Dice(DiceCup cup) : cup_(cup) {}

  Random* random_ = nullptr;
  DiceCup cup_;
  std::vector<std::string> working_;
};

/// From the ways in which each named result comes about. Those with none are left out.
Odds odds_from(absl::Span<const std::uint64_t> ways, Names results);

}  // namespace vedette::measured
