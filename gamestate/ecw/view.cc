#include "gamestate/ecw/view.h"

namespace vedette::ecw {

int View::banners(Side side) const {
  int banners = state.lost[enemy_of(side)];
  for (unsigned held = state.held[side]; held != 0; held &= held - 1) {
    banners += field.scenario.objectives[std::countr_zero(held)].points;
  }
  return banners;
}

bool View::is_beaten(Side side) const {
  const absl::Span<const UnitId> ids = field.ids(side);
  return banners(enemy_of(side)) >= field.scenario.banners ||
         std::all_of(ids.begin(), ids.end(), [&](UnitId id) { return state[id].at == kNowhere; });
}

double View::final_score() const {
  const bool red_beaten = is_beaten(Side::red);
  if (is_beaten(Side::blue) != red_beaten) return red_beaten ? 1 : 0;
  const int lead = banners(Side::blue) - banners(Side::red);
  if (lead == 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

}  // namespace vedette::ecw
