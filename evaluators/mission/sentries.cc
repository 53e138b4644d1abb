#include "evaluators/mission/sentries.h"

#include <boost/container/static_vector.hpp>

namespace vedette::mission {
namespace {

/// A sentry sets out once the enemy is no more than this behind him.
constexpr int kInGoodTime = 2 * kTurn;

struct Sentry {
  int rank = 0;
  Spot at = 0;
  int time = Atlas::kNever;
};

/// The nearest to any cell of it, of those of the side's troops that are free.
Sentry sentry_for(const Overview& overview, Side side, absl::Span<const Square> area,
                  auto&& is_free) {
  const Atlas& atlas = *overview.atlas;
  Sentry nearest;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (!overview.is_at_hand(rank) || !is_free(rank)) continue;
    for (const Square cell : area) {
      const Spot at = overview.spot_of(cell);
      const int steps = atlas.steps_for(rank, overview.figures[rank].at, at);
      const bool can_go = steps != Atlas::kNoWay && overview.branch_of(rank) < Branch::guns &&
                          !overview.forces->scenario.is_closed(overview.regiment(rank).type, cell);
      if ((steps == 0 || can_go) && steps * atlas.pace(rank) < nearest.time)
        nearest = {rank, at, steps * atlas.pace(rank)};
    }
  }
  return nearest;
}

/// Of those of the side's units that `count`.
int soonest_at(const Overview& overview, Side side, int goal, auto&& counts) {
  int soonest = Atlas::kNever;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (!overview.figures[rank].is_gone() && counts(rank))
      soonest = std::min(soonest, overview.time_to(rank, goal));
  }
  return soonest;
}

void man_objective(const Overview& overview, Plan& plan, Side side, int index) {
  const Area& area = overview.forces->scenario.objectives[index].area;
  const Sentry sentry = sentry_for(overview, side, {area.data(), area.size()}, [&](int rank) {
    return plan.aim_of(rank).kind == Aim::Kind::guard && plan.aim_of(rank).target == index;
  });
  const int enemy = soonest_at(overview, enemy_of(side), index, [](int /*rank*/) { return true; });
  if (sentry.time < Atlas::kNever && enemy <= sentry.time + kInGoodTime)
    plan.post(overview, sentry.rank, Aim::Kind::seize, sentry.at);
}

/// It is no use unless every cell of them is manned in time.
void stop_up_exits(const Overview& overview, Plan& plan, Side side) {
  const Side enemy = enemy_of(side);
  const int time = soonest_at(overview, enemy, overview.atlas->exit_of(enemy),
                              [&](int rank) { return overview.parts[rank].exit_worth > 0; });
  boost::container::static_vector<Sentry, kMostFigures> sentries;
  for (const Square& cell : overview.forces->scenario.armies[enemy].exits) {
    const Sentry sentry = sentry_for(overview, side, {&cell, 1}, [&](int rank) {
      return plan.aim_of(rank).kind == Aim::Kind::hunt &&
             std::ranges::count(sentries, rank, &Sentry::rank) == 0;
    });
    if (sentry.time >= Atlas::kNever || sentry.time > time) return;
    sentries.push_back(sentry);
  }
  for (const Sentry& sentry : sentries) {
    if (time <= sentry.time + kInGoodTime || sentry.time == 0)
      plan.post(overview, sentry.rank, Aim::Kind::seize, sentry.at);
  }
}

}  // namespace

void post_sentries(const Overview& overview, Plan& plan, Side side) {
  const Side enemy = enemy_of(side);
  const ObjectiveSet fatal = overview.winning_objectives(enemy);
  for (int index = 0; index < overview.objectives; ++index) {
    if ((fatal >> index & 1) != 0 && overview.sides[enemy].stakes[index].grade == 3)
      man_objective(overview, plan, side, index);
  }
  if (overview.sides[enemy].exits_needed > 0) stop_up_exits(overview, plan, side);
}

}  // namespace vedette::mission
