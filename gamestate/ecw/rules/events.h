// What the rules report as they work.
#pragma once

#include <vector>

#include "gamestate/mission/event.h"

namespace vedette::ecw {

inline constexpr Saying kLosesBases{Saying::Kind::hits, "{unit} on {place} loses {number}", "base"};
inline constexpr Saying kDestroyed{Saying::Kind::destroyed, "{unit} on {place} is destroyed"};
inline constexpr Saying kRetreats{Saying::Kind::retreats, "{unit} is driven back to {place}"};
/// Its number is the hexes that it still had to go.
inline constexpr Saying kCannotRetreat{Saying::Kind::cannot_retreat,
                                       "{unit} on {place} cannot retreat"};
inline constexpr Saying kUnformed{Saying::Kind::other, "{unit} on {place} is now unformed"};
inline constexpr Saying kGeneralFalls{Saying::Kind::general_lost, "{unit} on {place} falls"};
inline constexpr Saying kGeneralCaptured{Saying::Kind::general_lost,
                                         "{unit} on {place} is captured"};
inline constexpr Saying kGeneralRetires{Saying::Kind::other, "{unit} retires to {place}"};
inline constexpr Saying kCombatEnds{Saying::Kind::combat_ends};

}  // namespace vedette::ecw
