// What a study's player goes through before the games that count: it learns the battle, and is
// attacked by its own other plans and by opponents that are trained to beat it.
#pragma once

#include "libai/study/checks.h"

namespace vedette {

/// For a player that does not say. One that thinks less than the `usual_nodes` also learns less.
std::int64_t games_to_tune(const Battle& battle, const PlayerSpec& player,
                           std::int64_t usual_nodes = kStudyNodes);

/// What a study calls its player's own tuning.
inline const std::string kOwnTuning = "tuned";

/// With a player that has learnt those battles, if it has `tune=N`.
absl::StatusOr<Setting> tuned_to(GameSource& source, Setting setting,
                                 std::vector<std::shared_ptr<const Battle>> battles,
                                 const std::string& name = kOwnTuning);

struct Attack {
  /// That each side's attacker had of training.
  std::int64_t games = 0;
  /// What each side gained by it, on fresh dice.
  BySide<Check> checks;
  /// What each side gained by each of its other plans.
  std::vector<Check> plans;
};

/// A best response, as Timbers and others measure exploitability. If it or another plan gains
/// clearly, a player that tunes learns from that and is attacked again, in a new round of the
/// setting. It gives the last.
absl::StatusOr<Attack> withstand_attacks(GameSource& source, Setting& setting);

}  // namespace vedette
