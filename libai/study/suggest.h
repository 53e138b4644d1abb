// Looks for the least change that gives a battle the balance that its designer wants.
#pragma once

#include "libai/study/game_source.h"

namespace vedette {

/// What the designer wants.
struct Brief {
  /// Blue's score.
  double target = 0.5;
  /// What must not be changed: each a path of `--vary`, a unit, or "units".
  std::vector<std::string> keep;

  /// 5 points.
  static double tolerance();
  /// To within that.
  bool is_met_by(double score) const;
  absl::Status check(const Battle& battle) const;
};

struct Suggestion {
  /// To be made all together.
  std::vector<std::string> changes;
  std::shared_ptr<const Battle> battle;
  /// Blue's, on dice that had no part in choosing it.
  Estimate score;
  std::int64_t games = 0;
  bool reaches_target = false;
  /// Its whole interval does.
  bool is_sure = false;
};

/// Races the single changes, and builds on the best. It moves a figure by more than a third only
/// when less cannot do it, and touches the troops only when the terms of the battle cannot. The
/// setting is the study's own. It gives those that reach the target on fresh dice, or else the
/// nearest; and nothing if `score`, blue's, does already.
absl::StatusOr<std::vector<Suggestion>> suggest(GameSource& source, const Setting& setting,
                                                double score, const Brief& brief = {});

/// The search itself, for a brief that has been checked and is not met.
absl::StatusOr<std::vector<Suggestion>> search_for_changes(GameSource& source,
                                                           const Setting& setting, double score,
                                                           const Brief& brief);

/// "play 10 turns; leave out 49th Foot (c2)".
std::string describe(const Suggestion& suggestion);
/// Whether the fresh dice bore it out, in a few words.
std::string_view standing_of(const Suggestion& suggestion);

}  // namespace vedette
