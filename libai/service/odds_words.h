// Odds as a player is shown them.
#pragma once

#include "gamestate/core/odds.h"

namespace vedette {

struct OddsInWords {
  struct Chance {
    /// "56%", or "<1%".
    std::string percentage;
    std::string result;
  };

  /// "The defender does best to turn to face west". Empty if it has no choice.
  std::string supposing;
  /// These exclude one another, and their whole percentages make 100...
  std::vector<Chance> results;
  /// ...and these may come with any of them.
  std::vector<Chance> besides;
  /// "Hits on average: 1.0 on the defender, 0.5 on the attacker". Empty if there can be none.
  std::string hits;
};

OddsInWords in_words(const Odds& odds);

}  // namespace vedette
