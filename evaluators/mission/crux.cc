#include "evaluators/mission/crux.h"

namespace vedette::mission {

Crux::Crux(const Overview& overview, Side side) : side_(side) {
  // The atlas counts a usual pace, and troops can press on.
  constexpr int kReach = 2 * kTurn;
  const bool may_end = overview.turn >= overview.last_turn || overview.forces->target[side];
  const ObjectiveSet wanted = may_end ? ~ObjectiveSet{0} : overview.winning_objectives(side);
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (!overview.figures[rank].is_present()) continue;
    for (int index = 0; index < overview.objectives; ++index) {
      const Stake& stake = overview.sides[side].stakes[index];
      if ((wanted >> index & 1) != 0 && stake.grade == 3 &&
          (stake.is_ours || overview.time_to(rank, index) <= kReach))
        objectives_ |= 1 << index;
    }
    has_exit_ = has_exit_ || (overview.parts[rank].exit_worth > 0 &&
                              overview.time_to(rank, overview.atlas->exit_of(side)) <= kTurn);
  }
  is_in_reach_ = objectives_ != 0 || has_exit_ || overview.sides[side].wins_by != 0;
}

bool Crux::is_seized_by(const Overview& overview, const UnitOrder& unit_order) const {
  if (unit_order.kind == OrderSummary::Kind::leave) return has_exit_;
  if (unit_order.kind != OrderSummary::Kind::move) return false;
  const auto is_on = [&](int index, Spot at) {
    return overview.atlas->way(unit_order.rank, index, at).time == 0;
  };
  bool seizes = false;
  for (unsigned bits = objectives_; bits != 0; bits &= bits - 1) {
    const int index = std::countr_zero(bits);
    if (is_on(index, overview.figures[unit_order.rank].at)) return false;
    seizes =
        seizes || (!overview.sides[side_].stakes[index].is_ours && is_on(index, unit_order.to));
  }
  return seizes;
}

int Crux::steps_from(const Overview& overview, Spot at) const {
  const Scenario& scenario = overview.forces->scenario;
  int least = Atlas::kNoWay;
  const auto approach = [&](const Area& area) {
    for (const Square cell : area)
      least = std::min(least, overview.atlas->steps(at, scenario.map.index(cell)));
  };
  for (unsigned bits = objectives_; bits != 0; bits &= bits - 1)
    approach(scenario.objectives[std::countr_zero(bits)].area);
  if (has_exit_) approach(scenario.armies[side_].exits);
  return least;
}

}  // namespace vedette::mission
