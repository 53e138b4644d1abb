#include "evaluators/mission/foresight.h"

#include <algorithm>
#include <bit>
#include <boost/container/static_vector.hpp>
#include <tuple>

namespace vedette::mission {
namespace {

Spot spot_of_blind(const Overview& overview, int blind) {
  return overview.spot_of(overview.forces->blinds[blind].at);
}

/// Light foot first, and then horse; but not one that has work of its own to do at a post.
std::optional<int> scout_for(const Overview& overview, const Plan& plan, Side side, Spot blind,
                             bool anyone_will_do) {
  std::optional<int> best;
  std::pair<int, int> least;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Branch branch = overview.branch_of(rank);
    const int weight = branch == Branch::light_foot ? 0 : (branch == Branch::horse ? 1 : 2);
    if (!overview.is_at_hand(rank) || plan.aim_of(rank).is_for_a_post() || branch >= Branch::guns ||
        (weight == 2 && !anyone_will_do))
      continue;
    const std::pair cost(weight, overview.atlas->steps_for(rank, overview.figures[rank].at, blind));
    if (cost.second == Atlas::kNoWay || (best && cost >= least)) continue;
    best = rank;
    least = cost;
  }
  return best;
}

/// How far the nearest has to go, of the side's units whose way leads near enough to turn it up.
int steps_to_pass(const Overview& overview, const Plan& plan, Side side, Spot blind) {
  const Atlas& atlas = *overview.atlas;
  int least = Atlas::kNoWay;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Spot at = overview.figures[rank].at;
    const std::optional<Spot> goal = plan.destination_of(overview, rank);
    if (!overview.figures[rank].is_present() || !goal) continue;
    if (atlas.steps(at, blind) + atlas.steps(blind, *goal) <=
        atlas.steps(at, *goal) + 2 * overview.forces->scenario.spotting)
      least = std::min(least, atlas.steps(at, blind));
  }
  return least;
}

bool has_time_to_wait(const Overview& overview, const Plan& plan, int rank) {
  const Figure figure = overview.figures[rank];
  const int time = plan.march_of(overview, rank, figure.at, figure.facing).time;
  return overview.spare(rank, time + time / 4, overview.last_turn) > 1;
}

}  // namespace

void Foresight::amend(const Overview& overview, Plan& plan) {
  *this = {};
  for (int i = 0; i < kMaxGroundChanges; ++i) {
    if (overview.demolished[i] != nullptr) sappings_[i].emplace(overview, plan, i);
  }
  for (const std::optional<Sapping>& sapping : sappings_) {
    if (sapping) sapping->amend(overview, plan);
  }
  for (const Side side : kSides) {
    seek_events(overview, plan, side);
    send_scouts(overview, plan, side);
    for (const UnitId id : overview.forces->hidden[side]) {
      const int rank = overview.forces->rank_of(id);
      const Aim aim = plan.aim_of(rank);
      const bool is_pressed =
          overview.sides[side].posture == Posture::behind || 2 * overview.turn > overview.last_turn;
      const bool marches = aim.kind == Aim::Kind::leave || aim.kind == Aim::Kind::demolish ||
                           (aim.kind != Aim::Kind::guard && aim.zeal > 0 && is_pressed);
      is_time_to_march_[side] |=
          overview.figures[rank].whereabouts == Whereabouts::to_come && marches;
    }
  }
}

/// The nearest unit makes for the ground on which it would set off an event that the side needs.
void Foresight::seek_events(const Overview& overview, Plan& plan, Side side) {
  for (unsigned bits = overview.sides[side].needs; bits != 0; bits &= bits - 1) {
    const ScenarioEvent& event = overview.forces->scenario.events[std::countr_zero(bits)];
    if (!event.trigger || event.side != side) continue;
    std::tuple<int, int, Spot> nearest{Atlas::kNever, 0, 0};
    for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
      if (!overview.is_at_hand(rank) || plan.aim_of(rank).is_for_a_post()) continue;
      for (const Square at : event.trigger->enters) {
        const Spot to = overview.spot_of(at);
        const int steps = overview.atlas->steps_for(rank, overview.figures[rank].at, to);
        if (steps != Atlas::kNoWay)
          nearest = std::min(nearest, {steps * overview.atlas->pace(rank), rank, to});
      }
    }
    if (const auto [time, rank, to] = nearest; time < Atlas::kNever)
      plan.post(overview, rank, Aim::Kind::seize, to);
  }
}

void Foresight::send_scouts(const Overview& overview, Plan& plan, Side side) {
  const Side enemy = enemy_of(side);
  if (overview.sides[enemy].hidden == 0) return;
  const Spot any = spot_of_blind(overview, 0);
  const bool must_search = overview.sides[side].posture != Posture::ahead &&
                           overview.steps_to(enemy, any) == Atlas::kNoWay;
  boost::container::static_vector<std::pair<int, int>, kMaxBlinds> blinds;
  for (unsigned bits = overview.blinds & overview.forces->blinds_of(enemy); bits != 0;
       bits &= bits - 1) {
    const Spot at = spot_of_blind(overview, std::countr_zero(bits));
    const int steps = steps_to_pass(overview, plan, side, at);
    if (steps != Atlas::kNoWay || must_search)
      blinds.emplace_back(steps + overview.steps_to(side, at), std::countr_zero(bits));
  }
  std::sort(blinds.begin(), blinds.end());
  bool has_scouts = false;
  for (const auto& [steps, blind] : blinds) {
    const Spot at = spot_of_blind(overview, blind);
    const std::optional<int> scout =
        scout_for(overview, plan, side, at, must_search && !has_scouts);
    if (scout && has_time_to_wait(overview, plan, *scout)) {
      plan.post(overview, *scout, Aim::Kind::scout, at, overview.forces->scenario.spotting);
      has_scouts = true;
    }
    if (has_scouts) suspect_ |= 1 << blind;
  }
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank)
    wary_[rank] = !plan.aim_of(rank).is_for_a_post() && has_time_to_wait(overview, plan, rank);
}

bool Foresight::is_rash(const Overview& overview, int rank, Spot at) const {
  if (suspect_ == 0 || !wary_[rank]) return false;
  const Scenario& scenario = overview.forces->scenario;
  for (unsigned bits = suspect_ & overview.forces->blinds_of(enemy_of(overview.side_of(rank)));
       bits != 0; bits &= bits - 1) {
    const Square blind = overview.forces->blinds[std::countr_zero(bits)].at;
    if (steps_between(scenario.tiling(), overview.atlas->square(at), blind) <= scenario.spotting)
      return true;
  }
  return false;
}

float Foresight::merit_of_demolition(const Overview& now, int event) const {
  return sappings_[event] ? sappings_[event]->merit(now) : 0;
}

/// With the enemy near, the network must judge when to spring the trap.
float Foresight::merit_of_reveal(const Overview& now, int blind) const {
  constexpr float kForATrap = 20;
  const Side side = now.forces->blinds[blind].side;
  if (now.sides[side].hidden == 0) return -kForATrap;
  if (is_time_to_march_[side]) return kForATrap;
  return now.steps_to(enemy_of(side), spot_of_blind(now, blind)) <=
                 now.forces->scenario.spotting + 2
             ? 0
             : -kForATrap;
}

float Foresight::merit_of_orders(const Overview& now) const {
  float merit = now.interruption == Interruption::reveal ? merit_of_reveal(now, now.subject) : 0;
  // The network may fear an enemy more once he is seen, but he is there all the same.
  constexpr float kForABlindTried = 20;
  if (now.interruption == Interruption::spotting && (suspect_ >> now.subject & 1) != 0)
    merit += kForABlindTried;
  for (int i = 0; i < kMaxGroundChanges; ++i) {
    const bool is_tried = (now.happened >> i & 1) != 0 ||
                          (now.interruption == Interruption::demolition && now.subject == i);
    if (is_tried) merit += merit_of_demolition(now, i);
  }
  return merit;
}

}  // namespace vedette::mission
