// What the rules report as they work. Narration and odds are made from these.
#pragma once

#include <vector>

#include "gamestate/hm/state.h"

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

struct Event {
  enum class Kind : std::uint8_t {
    arrives,
    takes_hits,
    destroyed,
    surrenders,
    retreats,
    cannot_retreat,
    general_falls,
    general_captured,
    objective_taken,
    combat_begins,
    combat_ends,
    leaves,
    general_leaves,
    objective_settled,
  };

  Kind kind{};
  Side side{};
  UnitId unit{};
  Cell at{};
  /// The hits, the points, or the `Result`.
  int number = 0;
};

using EventLog = std::vector<Event>;

}  // namespace vedette::hm
