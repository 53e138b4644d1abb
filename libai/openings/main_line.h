// How a battle is likeliest to go on from an opening, in words and in notation.
#pragma once

#include "libai/study/trial.h"

namespace vedette {

/// One side's orders, or all that happens between two sets of them.
struct Passage {
  int turn = 0;
  std::string words;
  /// Decisions and rolls.
  std::vector<std::string> steps;
};

/// From the `opening` on to the end of the third turn. Every roll gives its likeliest result, and
/// the AI makes each decision that `steering` leaves to it.
std::vector<Passage> main_line(const Battle& position, std::vector<Action> opening,
                               const SharedWeights& weights, const Steering& steering = {});

}  // namespace vedette
