#include "evaluators/mission/sapping.h"

#include <tuple>

#include "evaluators/mission/reckoning.h"

namespace vedette::mission {
namespace {

/// In turns of march.
constexpr float kForABridge = 60;
/// The network sees that the enemy would be shut out, and not that its own troops would be lost.
constexpr float kForTroopsCutOff = 300;

/// By those routes, to the nearest of the side's units, even one that has yet to come.
int steps_to_any(const Overview& overview, const Atlas& atlas, Side side, Spot from) {
  int least = Atlas::kNoWay;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (!overview.figures[rank].is_gone())
      least = std::min(least, atlas.steps(overview.figures[rank].at, from));
  }
  return least;
}

}  // namespace

Sapping::Sapping(const Overview& overview, const Plan& plan, int event)
    : event_(&overview.forces->scenario.events[event]),
      before_(overview.atlas),
      after_(overview.demolished[event]),
      owner_(*event_->side),
      bridge_(overview.spot_of(event_->target())),
      is_needed_((overview.sides[owner_].needs >> event & 1) != 0),
      is_decisive_((overview.sides[owner_].wins_by >> event & 1) != 0),
      post_(home_bank(overview)) {
  const bool serves_the_enemy = (overview.sides[enemy_of(owner_)].needs >> event & 1) != 0;
  is_wanted_ =
      is_needed_ || (!serves_the_enemy && hinders(overview, plan, enemy_of(owner_), false) &&
                     !hinders(overview, plan, owner_, true));
  for (int rank = overview.first_of(owner_); rank < overview.end_of(owner_) && !is_decisive_;
       ++rank) {
    const std::optional<Spot> goal = plan.destination_of(overview, rank);
    const bool belongs_beyond =
        goal && plan.aim_of(rank).kind <= Aim::Kind::leave && is_beyond(*goal);
    to_cross_[rank] = overview.figures[rank].is_present() && !overview.regiment(rank).tether &&
                      !overview.figures[rank].is_fixed && !belongs_beyond;
  }
}

/// Dry, and towards the owner's exit, or else away from the enemy. A raider takes the nearest.
Spot Sapping::home_bank(const Overview& overview) const {
  const Scenario& scenario = overview.forces->scenario;
  const auto awkwardness = [&](Spot at) {
    const Square cell = before_->square(at);
    const int leaver = overview.first_of(owner_);
    return std::tuple(at == bridge_ || !scenario.is_passable(cell),
                      scenario.terrain_at(cell).footing >= Footing::wet,
                      is_decisive_ ? 0 : after_->way(leaver, after_->exit_of(owner_), at).time,
                      is_decisive_ ? 0 : -steps_to_any(overview, *after_, enemy_of(owner_), at),
                      steps_to_any(overview, *before_, owner_, at));
  };
  Spot best = before_->next(bridge_, 0);
  for (int facing = 1; facing < facings_of(scenario.tiling()); ++facing) {
    if (awkwardness(before_->next(bridge_, facing)) < awkwardness(best))
      best = before_->next(bridge_, facing);
  }
  return best;
}

bool Sapping::is_beyond(Spot at) const {
  return after_->steps(at, post_) > before_->steps(at, post_) ||
         before_->steps(at, bridge_) < before_->steps(at, post_);
}

bool Sapping::is_cut(const Overview& overview, int rank, Spot from, const Plan& plan) const {
  const Aim aim = plan.aim_of(rank);
  if (aim.kind == Aim::Kind::none || aim.zeal == 0) return false;
  if (aim.kind >= Aim::Kind::hunt) {
    const Spot to = *plan.destination_of(overview, rank);
    return after_->steps_for(rank, from, to) > before_->steps_for(rank, from, to);
  }
  const int goal =
      aim.kind == Aim::Kind::leave ? before_->exit_of(overview.side_of(rank)) : aim.target;
  return after_->way(rank, goal, from).time > before_->way(rank, goal, from).time;
}

/// Whether any of the side's units would have further to go, from where it is or from the post.
bool Sapping::hinders(const Overview& overview, const Plan& plan, Side side, bool from_home) const {
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Figure figure = overview.figures[rank];
    if (figure.is_gone()) continue;
    if (is_cut(overview, rank, from_home ? post_ : figure.at, plan)) return true;
    if (!from_home &&
        after_->steps_for(rank, figure.at, post_) > before_->steps_for(rank, figure.at, post_))
      return true;
  }
  return false;
}

int Sapping::time_to(const Overview& overview, int rank, Spot to) const {
  return before_->steps_for(rank, overview.figures[rank].at, to) * before_->pace(rank) +
         overview.parts[rank].delay * kTurn;
}

std::optional<int> Sapping::first_to(const Overview& overview, Side side, Spot to) const {
  std::optional<int> first;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (!overview.figures[rank].is_gone() && !overview.figures[rank].is_fixed &&
        (!first || time_to(overview, rank, to) < time_to(overview, *first, to)))
      first = rank;
  }
  return first;
}

/// The last to come over or, once all have, the nearest. Any other would stand in their way.
std::optional<int> Sapping::sapper(const Overview& overview) const {
  std::optional<int> last;
  for (int rank = overview.first_of(owner_); rank < overview.end_of(owner_); ++rank) {
    if (to_cross_[rank] && is_beyond(overview.figures[rank].at) &&
        (!last || time_to(overview, rank, post_) > time_to(overview, *last, post_)))
      last = rank;
  }
  return last ? last : first_to(overview, owner_, post_);
}

void Sapping::amend_for_owner(const Overview& overview, Plan& plan) const {
  const std::optional<int> chosen = sapper(overview);
  if (!is_wanted_ || !chosen) return;
  Spot rear = post_;
  for (int step = 0; step < 3; ++step) {
    const Spot from = rear;
    for (int facing = 0; facing < facings_of(overview.forces->scenario.tiling()); ++facing) {
      const Spot next = before_->next(from, facing);
      const int steps = before_->steps(bridge_, next);
      if (steps != Atlas::kNoWay && steps > before_->steps(bridge_, rear) && !is_beyond(next))
        rear = next;
    }
  }
  for (int rank = overview.first_of(owner_); rank < overview.end_of(owner_); ++rank) {
    const Spot at = overview.figures[rank].at;
    const bool is_in_the_way =
        overview.figures[rank].is_present() && (at == post_ || at == bridge_);
    if (plan.aim_of(rank).kind != Aim::Kind::leave &&
        (is_in_the_way || (to_cross_[rank] && is_beyond(at))))
      plan.post(overview, rank, Aim::Kind::retire, rear, rear == post_ ? 0 : 1);
  }
  plan.post(overview, *chosen, Aim::Kind::demolish, post_);
}

void Sapping::amend_for_enemy(const Overview& overview, Plan& plan) const {
  const Side side = enemy_of(owner_);
  const std::optional<int> theirs = sapper(overview);
  const std::optional<int> ours = first_to(overview, side, bridge_);
  if (!is_wanted_ || !theirs || !ours) return;
  const Spot at = overview.figures[*ours].at;
  const int time_left =
      time_to(overview, *theirs, post_) + (1 + wait_for_throw(event_->on)) * kTurn;
  const std::optional<Spot> goal = plan.destination_of(overview, *ours);
  const bool has_other_way = goal && after_->steps_for(*ours, at, *goal) != Atlas::kNoWay;
  if (has_other_way && time_to(overview, *ours, bridge_) > time_left)
    return plan.route_by(side, *after_);
  if (at != bridge_ && is_beyond(at) && (is_needed_ || is_cut(overview, *ours, at, plan)))
    plan.post(overview, *ours, Aim::Kind::seize, bridge_);
}

void Sapping::amend(const Overview& overview, Plan& plan) const {
  amend_for_enemy(overview, plan);
  amend_for_owner(overview, plan);
}

float Sapping::merit(const Overview& now) const {
  if (!is_wanted_) return -kForABridge;
  bool is_anyone_left = false;
  for (int rank = now.first_of(owner_); rank < now.end_of(owner_); ++rank)
    is_anyone_left = is_anyone_left || (to_cross_[rank] && now.figures[rank].is_present() &&
                                        is_beyond(now.figures[rank].at));
  if (!is_anyone_left) return kForABridge;
  // If it is now or never, the network must weigh those who would be cut off.
  const std::optional<int> enemy = first_to(now, enemy_of(owner_), bridge_);
  const int failures = wait_for_throw(event_->on);
  const bool is_last_chance = now.turn + failures >= now.last_turn ||
                              (enemy && time_to(now, *enemy, bridge_) <= (1 + failures) * kTurn);
  return is_last_chance ? 0 : -kForTroopsCutOff;
}

}  // namespace vedette::mission
