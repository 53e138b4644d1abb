#include "evaluators/mission/crux.h"

namespace vedette::mission {

Crux::Crux(const Picture& picture, Side side) : side_(side) {
  // The atlas counts a usual pace, and troops can press on.
  constexpr int kReach = 2 * kTurn;
  const Forces& forces = *picture.forces;
  const bool may_end = picture.turn >= picture.last_turn || forces.target[side];
  ObjectiveSet wanted = may_end ? ~ObjectiveSet{0} : 0;
  for (const Goal& goal : forces.goals[side]) wanted |= goal.condition->at_end ? 0 : goal.holds;
  for (int rank = picture.first_of(side); rank < picture.end_of(side); ++rank) {
    if (!picture.figures[rank].is_present()) continue;
    for (int index = 0; index < picture.objectives; ++index) {
      const Stake& stake = picture.sides[side].stakes[index];
      if ((wanted >> index & 1) != 0 && stake.grade == 3 &&
          (stake.is_ours || picture.time_to(rank, index) <= kReach))
        objectives_ |= 1 << index;
    }
    has_exit_ = has_exit_ || (picture.parts[rank].exit_worth > 0 &&
                              picture.time_to(rank, picture.atlas->exit_of(side)) <= kTurn);
  }
  is_in_reach_ = objectives_ != 0 || has_exit_;
}

bool Crux::is_seized_by(const Picture& picture, const Deed& deed) const {
  if (deed.kind == Gist::Kind::leave) return has_exit_;
  if (deed.kind != Gist::Kind::move) return false;
  const auto is_on = [&](int index, Spot at) {
    return picture.atlas->way(deed.rank, index, at).time == 0;
  };
  bool seizes = false;
  for (unsigned bits = objectives_; bits != 0; bits &= bits - 1) {
    const int index = std::countr_zero(bits);
    if (is_on(index, picture.figures[deed.rank].at)) return false;
    seizes = seizes || (!picture.sides[side_].stakes[index].is_ours && is_on(index, deed.to));
  }
  return seizes;
}

int Crux::steps_from(const Picture& picture, Spot at) const {
  const Scenario& scenario = picture.forces->scenario;
  int least = Atlas::kNoWay;
  const auto approach = [&](const Area& area) {
    for (const Square cell : area)
      least = std::min(least, picture.atlas->steps(at, scenario.map.index(cell)));
  };
  for (unsigned bits = objectives_; bits != 0; bits &= bits - 1)
    approach(scenario.objectives[std::countr_zero(bits)].area);
  if (has_exit_) approach(scenario.armies[side_].exits);
  return least;
}

}  // namespace vedette::mission
