#include "evaluators/mission/stillness.h"

namespace vedette::mission {

Stillness::Stillness(const Overview& overview, const Tracks& tracks) {
  if (!tracks.has_watched(overview.turn - 1)) return;
  for (int rank = 0; rank < overview.units; ++rank) {
    const Spot at = overview.figures[rank].at;
    const auto moved_in = [&](int turn) {
      return tracks.origin_of(overview.side_of(rank), turn, Gesture::Kind::move,
                              overview.atlas->square(at));
    };
    if (!moved_in(overview.turn - 1) && !moved_in(overview.turn)) posts_[rank] = at;
  }
}

bool Stillness::of_side(const Overview& overview, Side side) const {
  bool any = false;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const bool is_still = of_unit(overview, rank);
    if (!is_still && overview.figures[rank].is_present()) return false;
    any = any || is_still;
  }
  return any;
}

}  // namespace vedette::mission
