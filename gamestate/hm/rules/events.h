// What these rules report as they work, besides what most do.
#pragma once

#include "gamestate/kit/rules/events.h"

namespace vedette::hm {

/// The number of a `kit::kCombatEnds`.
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
inline constexpr Saying kSurrenders{Saying::Kind::other,
                                    "{unit} on {place} cannot retreat, and surrenders"};
inline constexpr Saying kCombatBegins{Saying::Kind::other, "{unit} on {place} is attacked"};

}  // namespace vedette::hm
