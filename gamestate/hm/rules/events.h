// What the rules report as they work.
#pragma once

#include <vector>

#include "gamestate/mission/event.h"

namespace vedette::hm {

enum class Result : std::uint8_t {
  defender_destroyed,
  attackers_destroyed,
  all_destroyed,
  defender_retreats,
  defender_surrenders,
  attackers_retreat,
  evaded,
};
inline constexpr std::array<std::string_view, 7> kResultNames{
    "defender-destroyed",  "attackers-destroyed", "all-destroyed", "defender-retreats",
    "defender-surrenders", "attackers-retreat",   "evaded"};

inline constexpr Saying kTakesHits{Saying::Kind::hits, "{unit} on {place} takes {number}", "hit"};
inline constexpr Saying kDestroyed{Saying::Kind::destroyed, "{unit} on {place} is destroyed"};
inline constexpr Saying kSurrenders{Saying::Kind::other,
                                    "{unit} on {place} cannot retreat, and surrenders"};
inline constexpr Saying kRetreats{Saying::Kind::retreats, "{unit} is driven back to {place}"};
inline constexpr Saying kCannotRetreat{Saying::Kind::cannot_retreat,
                                       "{unit} on {place} cannot retreat"};
inline constexpr Saying kGeneralFalls{Saying::Kind::general_lost, "{unit} on {place} falls"};
inline constexpr Saying kGeneralCaptured{Saying::Kind::general_lost,
                                         "{unit} on {place} is captured"};
inline constexpr Saying kCombatBegins{Saying::Kind::other, "{unit} on {place} is attacked"};
/// Its number is the `Result`.
inline constexpr Saying kCombatEnds{Saying::Kind::combat_ends};

}  // namespace vedette::hm
