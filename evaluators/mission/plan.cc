#include "evaluators/mission/plan.h"

#include "evaluators/mission/planning.h"

namespace vedette::mission {

unsigned facings_towards(const Overview& overview, Spot from, Spot to) {
  const Atlas& atlas = *overview.atlas;
  const Tiling tiling = overview.forces->scenario.tiling();
  const auto steps = [&](Spot at) {
    return steps_between(tiling, atlas.square(at), atlas.square(to));
  };
  if (atlas.steps(from, to) != Atlas::kNoWay) return atlas.facings(from, to);
  unsigned facings = 0;
  for (int facing = 0; facing < facings_of(tiling); ++facing)
    facings |= (steps(atlas.next(from, facing)) < steps(from) ? 1U : 0U) << facing;
  return facings;
}

void Plan::post(const Overview& overview, int rank, Aim::Kind kind, Spot at, int within) {
  const int any_enemy = overview.first_of(enemy_of(overview.side_of(rank)));
  aims_[rank] = {
      kind, static_cast<std::uint8_t>(nearest_enemy(overview, rank, false).value_or(any_enemy)),
      2 * kUsualZeal};
  sites_[rank] = Site{at, static_cast<std::uint8_t>(within)};
}

std::optional<Spot> Plan::destination_of(const Overview& overview, int rank) const {
  const Aim aim = aims_[rank];
  if (aim.kind == Aim::Kind::none || aim.zeal == 0) return std::nullopt;
  if (aim.kind >= Aim::Kind::hunt) return sites_[rank] ? sites_[rank]->at : places_[aim.target];
  const Scenario& scenario = overview.forces->scenario;
  const Area& area = aim.kind == Aim::Kind::leave ? scenario.armies[overview.side_of(rank)].exits
                                                  : scenario.objectives[aim.target].area;
  return overview.spot_of(*std::ranges::min_element(area, {}, [&](Square at) {
    return overview.atlas->steps(places_[rank], overview.spot_of(at));
  }));
}

std::optional<int> nearest_enemy(const Overview& overview, int rank, bool only_quarry) {
  const Side side = enemy_of(overview.side_of(rank));
  std::optional<int> nearest;
  int least = Atlas::kNoWay;
  for (int enemy = overview.first_of(side); enemy < overview.end_of(side); ++enemy) {
    if (!overview.figures[enemy].is_present() || (only_quarry && !overview.is_quarry(enemy)))
      continue;
    const int steps = overview.atlas->steps(overview.figures[rank].at, overview.figures[enemy].at);
    if (steps < least) nearest = enemy;
    least = std::min(least, steps);
  }
  return nearest;
}

int steps_to_enemy(const Overview& overview, int rank) {
  const std::optional<int> enemy = nearest_enemy(overview, rank, false);
  return enemy ? overview.atlas->steps(overview.figures[rank].at, overview.figures[*enemy].at)
               : Atlas::kNoWay;
}

void Plan::make(const Overview& overview, Side side, Intent intent, bool is_deploying) {
  for (int rank = 0; rank < overview.units; ++rank) places_[rank] = overview.figures[rank].at;
  sites_ = {};
  atlases_ = {{overview.atlas, overview.atlas}};
  for (const Side each : kSides)
    share_out(overview, each, each == side ? intent : Intent::natural, each == side && is_deploying,
              absl::MakeSpan(aims_));
}

}  // namespace vedette::mission
