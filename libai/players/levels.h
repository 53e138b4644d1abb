// What sets the levels and styles apart. No level sees or bends the dice: a weaker one than the
// best has few nodes to spend, all on plausible orders, and misjudges the positions that follow.
#pragma once

#include "libai/players/player_spec.h"
#include "libai/search/planner.h"

namespace vedette {

struct Level {
  /// See `Temperament`. Even the best errs by a hair, so that its choice among equals varies.
  float misjudgement = 0.002F;
  int breadth = kFullBreadth;
  /// A turn, whatever the budget.
  std::optional<std::int64_t> most_nodes;
};

inline Level level_of(PlayerKind kind) {
  switch (kind) {
    case PlayerKind::recruit: return {1.0F, 20, 130};
    case PlayerKind::regular: return {0.35F, 12, 100};
    case PlayerKind::veteran: return {0.08F, 10, 300};
    default: return {};
  }
}

/// A style must be stronger in a weak level, or its misjudgements would drown it.
inline float daring_of(Style style, const Level& level) {
  constexpr std::array kLeaning{-1.0F, 0.0F, 1.0F};
  return kLeaning[static_cast<int>(style)] * (0.12F + level.misjudgement / 2);
}

}  // namespace vedette
