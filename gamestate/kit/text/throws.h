// The dice that a player throws for the scenario's own tests and choices.
#pragma once

#include <absl/strings/str_format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "gamestate/core/dice.h"

namespace vedette::kit {

/// Whether a d6 gives that score or more. With 1, none is thrown.
inline bool passes(Dice& dice, int score, const std::string& purpose) {
  return score == 1 || dice.roll(1, kD6, purpose).front() >= score;
}

/// The index of one of the `choices`, each as likely as the next. It takes the smallest common die
/// that has a face for each, and they share its faces equally. Any that are empty come last, and
/// stand for nobody.
inline int throw_for_one_of(Dice& dice, const std::vector<std::string>& choices,
                            std::string purpose) {
  const int count = std::ssize(choices);
  constexpr std::array kDice{6, 8, 10, 12, 20, 100};
  const int sides = *std::lower_bound(kDice.begin(), kDice.end(), count);
  const int each = sides / count;
  purpose += ':';
  for (int first = 0, last = 0; first < count; first = last) {
    last = choices[first].empty() ? count : first + 1;
    const int low = first * each + 1;
    absl::StrAppendFormat(&purpose, "%s %d%s is %s", first > 0 ? "," : "", low,
                          last * each > low ? absl::StrFormat("-%d", last * each) : "",
                          choices[first].empty() ? "nobody" : choices[first]);
  }
  if (each * count < sides) purpose += " (thrown again on more)";
  while (true) {
    const int index = (dice.roll_one(sides, purpose) - 1) / each;
    if (index < count) return index;
  }
}

}  // namespace vedette::kit
