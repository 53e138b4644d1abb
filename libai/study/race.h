// Tries changes to a battle against one another, for one step of a search for suggestions.
#pragma once

#include "libai/study/small_changes.h"
#include "libai/study/suggest.h"

namespace vedette {

struct Remedy {
  SmallChange change;
  double target = 0.5;
  LuckFilter filter;
  Sample scores;

  double miss() const { return std::abs(scores.mean() - target); }
  /// A small change is preferred to a large one that does about as well; but while the battle
  /// stays one-sided the scores tell little apart, and only a large change helps.
  double demerit() const;
  bool may_reach_target() const;
};

struct Race {
  /// Halves the field each time that it doubles the games. The best come first.
  absl::Status narrow(std::vector<Remedy>& remedies) const;
  /// Scores them on fresh dice, and puts the best first. Each comes on top of the `earlier`
  /// changes.
  absl::StatusOr<std::vector<Suggestion>> confirm(std::vector<Remedy>& remedies,
                                                  const std::vector<std::string>& earlier) const;
  /// Brings each remedy up to the extent.
  absl::Status try_out(std::string_view stage, const Extent& extent,
                       std::vector<Remedy>& remedies) const;

  GameSource& source;
  const Setting& setting;
  const Brief& brief;
  /// As it was tuned for this step, and what tells its games from those of any other.
  PlayerSpec player = setting.player;
  std::string name;
  int step = 0;
};

}  // namespace vedette
