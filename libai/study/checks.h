// A study's check on itself: can a side do clearly better than the AI did with it?
#pragma once

#include "libai/study/game_source.h"

namespace vedette {

/// Another way to play one side, against the study's own player.
struct Check {
  /// "sit", "march", the name of a plan, or "more-thought".
  std::string way;
  Side side{};
  /// That side's, with the luck subtracted.
  Sample scores;
  /// Over its score in the main games.
  Estimate gain;

  /// Whether it shows that the AI misplays the side.
  bool refutes() const;
};

/// `main` has blue's scores in the main games. Each way gets a few games, and those that look
/// better than the AI's own get more, up to `most`.
absl::StatusOr<std::vector<Check>> play_checks(GameSource& source, const Setting& setting,
                                               const Sample& main, std::int64_t most);

/// The best of those for that side that refute the study, if any does.
const Check* refutation_for(const std::vector<Check>& checks, Side side);

/// "marching straight for the goal".
std::string_view describe(const Check& check);

}  // namespace vedette
