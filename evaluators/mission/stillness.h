#pragma once

#include "evaluators/mission/overview.h"
#include "gamestate/battle/tracks.h"

namespace vedette::mission {

/// The units that are known not to have moved since the start of the last turn. It can be asked of
/// the states that a search goes on to, of which the tracks know nothing.
class Stillness {
 public:
  Stillness() = default;
  /// `tracks` are those that led to this state.
  Stillness(const Overview& overview, const Tracks& tracks);

  bool of_unit(const Overview& overview, int rank) const {
    return posts_[rank] == overview.figures[rank].at;
  }
  /// Of all that it has on the field.
  bool of_side(const Overview& overview, Side side) const;

 private:
  std::array<std::optional<Spot>, kMostFigures> posts_{};
};

}  // namespace vedette::mission
