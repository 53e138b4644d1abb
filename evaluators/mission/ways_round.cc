#include "evaluators/mission/ways_round.h"

#include <map>

namespace vedette::mission {
namespace {

/// One who is on the move would be at the other ford as soon as they were.
Ranks standing_fast(const Overview& overview, const Stillness& stillness, Side side) {
  Ranks ranks;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const bool is_held = overview.regiment(rank).tether || overview.figures[rank].is_fixed ||
                         overview.parts[rank].delay > 1;
    if (overview.figures[rank].is_present() && (is_held || stillness.of_unit(overview, rank)))
      ranks.push_back(rank);
  }
  return ranks;
}

/// Those who might be sent there.
Ranks column_for(const Overview& overview, Side side, int goal) {
  const bool is_exit = goal == overview.atlas->exit_of(side);
  if (!is_exit && (goal >= overview.objectives || overview.sides[side].stakes[goal].worth == 0 ||
                   overview.sides[side].stakes[goal].is_to_guard()))
    return {};
  Ranks ranks;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (overview.figures[rank].is_present() && !overview.figures[rank].is_fixed &&
        (!is_exit || overview.parts[rank].exit_worth > 0))
      ranks.push_back(rank);
  }
  return ranks;
}

/// The ways to one goal, when the time to fight through an enemy is counted.
class OpposedMarch {
 public:
  OpposedMarch(const Overview& overview, int goal, const Ranks& column, const Ranks& enemies)
      : overview_(overview),
        atlas_(*overview.atlas),
        goal_(goal),
        tolls_(overview.forces->scenario.map.ground.size()) {
    // Where one unit can bar the way, only a few can get at it.
    constexpr int kMostEngaged = 3 * kUsualMight;
    int might = 0;
    for (const int rank : column) might += overview.figures[rank].might;
    for (const int enemy : enemies) {
      const Figure figure = overview.figures[enemy];
      const bool must_be_fought = goal < overview.objectives && overview.time_to(enemy, goal) == 0;
      if (!must_be_fought)
        levy(figure.at, kAnEvenFight * figure.might / std::clamp(might, 1, kMostEngaged));
    }
  }

  /// They are empty unless they get it there in time, and clearly sooner than to go straight on.
  absl::Span<const Atlas::Way> better_ways_for(int rank) {
    constexpr int kWorthwhile = 2 * kTurn;
    const int tolls = tolls_straight_ahead(rank);
    if (tolls < kWorthwhile) return {};
    std::vector<Atlas::Way>& ways = ways_[overview_.regiment(rank).type];
    if (ways.empty()) ways = atlas_.ways_with(rank, goal_, tolls_);
    const int time = ways[overview_.figures[rank].at].time + overview_.parts[rank].delay * kTurn;
    if (time + kWorthwhile > overview_.time_to(rank, goal_) + tolls ||
        overview_.spare(rank, time, deadline_of(rank)) < 0)
      return {};
    return ways;
  }

 private:
  /// Leaving takes a turn of its own.
  int deadline_of(int rank) const {
    const Standing& standing = overview_.sides[overview_.side_of(rank)];
    return goal_ < overview_.objectives ? standing.stakes[goal_].deadline
                                        : standing.exit_deadline - 1;
  }

  /// The whole fight on his cell, and some of it on each that is beside it.
  void levy(Spot at, int fight) {
    tolls_[at] += fight;
    for (int facing = 0; facing < facings_of(overview_.forces->scenario.tiling()); ++facing) {
      if (const Spot next = atlas_.next(at, facing); next != at) tolls_[next] += fight * 2 / 5;
    }
  }

  int tolls_straight_ahead(int rank) const {
    int sum = 0;
    for (const Spot at : atlas_.route(rank, goal_, overview_.figures[rank].at)) sum += tolls_[at];
    return sum;
  }

  const Overview& overview_;
  const Atlas& atlas_;
  int goal_;
  /// For entering each cell.
  std::vector<int> tolls_;
  /// By type of unit.
  std::map<int, std::vector<Atlas::Way>> ways_;
};

}  // namespace

std::shared_ptr<const Atlas> ways_round(const Overview& overview, Side side,
                                        const Stillness& stillness) {
  const Ranks enemies = standing_fast(overview, stillness, enemy_of(side));
  if (enemies.empty()) return nullptr;
  std::shared_ptr<Atlas> atlas;
  for (int goal = 0; goal <= overview.atlas->exit_of(side); ++goal) {
    const Ranks column = column_for(overview, side, goal);
    if (column.empty()) continue;
    OpposedMarch march(overview, goal, column, enemies);
    for (const int rank : column) {
      const absl::Span<const Atlas::Way> ways = march.better_ways_for(rank);
      if (ways.empty()) continue;
      if (!atlas) atlas = std::make_shared<Atlas>(*overview.atlas);
      atlas->reroute(rank, goal, ways);
    }
  }
  return atlas;
}

}  // namespace vedette::mission
