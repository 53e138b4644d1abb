// Looks for the least change that makes a battle fair.
#pragma once

#include "tools/study/lab.h"
#include "tools/study/variants.h"

namespace vedette {

struct Suggestion {
  /// To be made all together.
  std::vector<std::string> changes;
  std::shared_ptr<const Battle> battle;
  /// Blue's, on dice that had no part in choosing it.
  Estimate score;
  std::int64_t games = 0;

  bool is_fair() const;
};

/// Races the single changes, and builds on the best until some are fair. It gives the last few that
/// it tried on fresh dice, fair or not, and nothing if `score`, blue's, is fair already.
absl::StatusOr<std::vector<Suggestion>> suggest(Lab& lab, const Setting& setting, double score);

/// "play 10 turns; leave out 49th Foot (c2)".
std::string describe(const Suggestion& suggestion);
/// Whether the fresh dice bore it out, in a few words.
std::string_view standing_of(const Suggestion& suggestion);

}  // namespace vedette
