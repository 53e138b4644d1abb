// What the rules report as they work. Narration and odds are made from these.
#pragma once

#include <vector>

#include "gamestate/ecw/state.h"

namespace vedette::ecw {

struct Event {
  enum class Kind : std::uint8_t {
    arrives,
    loses_bases,
    destroyed,
    retreats,
    cannot_retreat,
    unformed,
    general_falls,
    general_captured,
    general_retires,
    objective_held,
    combat_ends,
  };

  Kind kind{};
  Side side{};
  /// The unit's id, or the general's number.
  int who = 0;
  Cell at{};
  int number = 0;
};

using EventLog = std::vector<Event>;

}  // namespace vedette::ecw
