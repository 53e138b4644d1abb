// What happens under most rules, and how it is told.
#pragma once

#include "gamestate/mission/event.h"

namespace vedette::kit {

inline constexpr Saying kDestroyed{Saying::Kind::destroyed, "{unit} on {place} is destroyed"};
inline constexpr Saying kRetreats{Saying::Kind::retreats, "{unit} is driven back to {place}"};
/// Its number is the steps that it still had to go, if the rules count them.
inline constexpr Saying kCannotRetreat{Saying::Kind::cannot_retreat,
                                       "{unit} on {place} cannot retreat"};
inline constexpr Saying kGeneralFalls{Saying::Kind::general_lost, "{unit} on {place} falls"};
inline constexpr Saying kGeneralCaptured{Saying::Kind::general_lost,
                                         "{unit} on {place} is captured"};
/// The walk for exact odds stops here. Its number may be the rules' own result.
inline constexpr Saying kCombatEnds{Saying::Kind::combat_ends};

}  // namespace vedette::kit
