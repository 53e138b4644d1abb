// What sets the levels and styles apart. No level sees or bends the dice. A weak one has a novice's
// faults: it looks only a little way, overlooks orders, and misjudges the risk of closing.
#pragma once

#include "libai/players/player_spec.h"
#include "libai/search/planner.h"

namespace vedette {

struct Level {
  /// See `Temperament`.
  float oversight = 0;
  float misjudgement = 0;
  int breadth = kFullBreadth;
  std::int64_t nodes_to_plan = kUnlimitedNodes;
  /// A turn, whatever the budget. The rest go to its shots and fights.
  std::optional<std::int64_t> most_nodes;
};

inline Level level_of(PlayerKind kind) {
  switch (kind) {
    case PlayerKind::recruit: return {0.8F, 0.5F, 3, 50, 300};
    case PlayerKind::regular: return {0.5F, 0.25F, 4, 90, 400};
    case PlayerKind::veteran: return {0.2F, 0.08F, 8, 250, 600};
    default: return {};
  }
}

/// A style must be stronger in a weak level, or its misjudgements would drown it.
inline float daring_of(Style style, const Level& level) {
  constexpr std::array kLeaning{-1.0F, 0.0F, 1.0F};
  return kLeaning[static_cast<int>(style)] * (0.12F + level.misjudgement / 2);
}

}  // namespace vedette
