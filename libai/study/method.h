// How a balance study goes about its work. That settles which games it asks for, so one whose games
// have been played already must be worked out again by the method that asked for them.
#pragma once

#include "libai/study/checks.h"
#include "libai/study/label.h"
#include "libai/study/small_changes.h"
#include "libai/study/suggest.h"

namespace vedette {

struct Method {
  /// Whether other plans and trained attackers are tried against the player.
  bool attacks = true;
  /// The games of a probe, times the square of the study's precision.
  double probe_effort = 0.016;
  /// Null for none. `main` has blue's scores in the main games.
  absl::StatusOr<std::vector<Check>> (*check)(GameSource& source, const Setting& setting,
                                              const Sample& main) =
      [](GameSource& source, const Setting& setting, const Sample& /*main*/) {
        return play_checks(source, setting, Ways::others);
      };

  absl::StatusOr<std::vector<Suggestion>> (*search)(GameSource& source, const Setting& setting,
                                                    double score,
                                                    const Brief& brief) = search_for_changes;
  /// Of the changes that the search tries first.
  SmallChange::Reach first_reach = SmallChange::Reach::terms;
  /// Whether it passes over a change that `check` would warn of.
  bool heeds_warnings = true;
  /// What tells the games with one change from those with another.
  std::uint64_t (*mark_of)(const Battle& battle) = identity_of;
};

}  // namespace vedette
