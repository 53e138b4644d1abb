// What the rules report as they work. Narration and odds are made from it, and so cannot disagree
// with the game.
#pragma once

#include <vector>

#include "gamestate/mission/piece.h"

namespace vedette {

/// A kind of event, and how it is told.
struct Saying {
  enum class Kind : std::uint8_t {
    other,
    arrives,
    leaves,
    objective,
    hits,
    destroyed,
    retreats,
    cannot_retreat,
    general_lost,
    combat_ends,
    /// One of the scenario's, by its `number`; and a blind's being turned up.
    event,
    revealed,
  };

  Kind kind{};
  /// With gaps for {unit}, {other}, {army}, {place}, {objective}, {event} and {number}. An event
  /// that others already tell has none.
  std::string_view pattern;
  /// What the number counts.
  std::string_view noun;
};

struct Event : Saying {
  Side side{};
  PieceId piece = PieceId::none;
  Square at;
  int number = 0;
  PieceId other = PieceId::none;
};

using EventLog = std::vector<Event>;

}  // namespace vedette
