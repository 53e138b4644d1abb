// The part of a plan that finds guns a place to shoot from.
#include <bitset>
#include <boost/container/static_vector.hpp>

#include "evaluators/mission/plan.h"

namespace vedette::mission {
namespace {

struct FiringPoint {
  Spot at;
  int target;
  /// Steps of its range.
  int spare;
};

/// At the enemy who is furthest within its range, counting up to `most_spare` steps.
std::optional<FiringPoint> firing_point_at(const Overview& overview, int rank, Spot at,
                                           int most_spare, Plan::FieldOfFire bears_on) {
  const Side enemy = enemy_of(overview.side_of(rank));
  std::optional<FiringPoint> best;
  for (int target = overview.first_of(enemy); target < overview.end_of(enemy); ++target) {
    if (!overview.figures[target].is_present()) continue;
    for (int spare = best ? best->spare + 1 : 0;
         spare <= most_spare && bears_on(rank, at, target, spare); ++spare)
      best = {at, target, spare};
  }
  return best;
}

/// Outwards from where it stands, over the cells that are free. Fire is weak at the end of its
/// range, and a target that recoils is lost, so each step of range to spare is worth a little way.
std::optional<FiringPoint> best_site(const Overview& overview, int rank, int most_spare,
                                     Plan::FieldOfFire bears_on) {
  constexpr int kStepsForOneToSpare = 2;
  const Scenario& scenario = overview.forces->scenario;
  std::bitset<kMaxBoardSide * kMaxBoardSide> met;
  for (int other = 0; other < overview.units; ++other) {
    if (overview.figures[other].is_present()) met.set(overview.figures[other].at);
  }
  boost::container::static_vector<std::pair<Spot, int>, kMaxBoardSide * kMaxBoardSide> queue{
      {overview.figures[rank].at, 0}};
  std::optional<FiringPoint> best;
  int least = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < queue.size() && queue[i].second < least; ++i) {
    const auto [spot, steps] = queue[i];
    if (const auto point = firing_point_at(overview, rank, spot, most_spare, bears_on)) {
      const int cost = steps + kStepsForOneToSpare * (most_spare - point->spare);
      if (cost < least) best = point;
      least = std::min(least, cost);
    }
    for (int facing = 0; facing < facings_of(scenario.tiling()); ++facing) {
      const Spot next = overview.atlas->next(spot, facing);
      const Square at = overview.atlas->square(next);
      const bool is_open = scenario.terrain_at(at).footing == Footing::firm &&
                           !scenario.is_closed(overview.regiment(rank).type, at);
      if (!met[next] && is_open) queue.emplace_back(next, steps + 1);
      met.set(next);
    }
  }
  return best;
}

}  // namespace

void Plan::site_guns(const Overview& overview, Side side, FieldOfFire bears_on) {
  constexpr int kRangeToSpare = 2;
  const bool is_ahead = overview.can_sit_tight(side);
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Regiment& unit = overview.regiment(rank);
    const Branch branch = overview.branch_of(rank);
    Aim& aim = aims_[rank];
    const bool is_cut_off = aim.kind == Aim::Kind::none && !is_ahead && !unit.tether &&
                            !nearest_enemy(overview, rank, false);
    if (!overview.figures[rank].is_present() || overview.figures[rank].is_fixed ||
        !(is_cut_off || (branch == Branch::guns && aim.kind == Aim::Kind::fight)))
      continue;
    // Only those whom no enemy can get at are safe in going nearer than they must.
    const std::optional<FiringPoint> site =
        best_site(overview, rank, is_cut_off ? kRangeToSpare : 0, bears_on);
    if (!site) continue;
    sites_[rank] = Site{site->at};
    aim = {Aim::Kind::fight, static_cast<std::uint8_t>(site->target),
           is_cut_off ? std::uint8_t{kUsualZeal} : aim.zeal};
  }
}

}  // namespace vedette::mission
