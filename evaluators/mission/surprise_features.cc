#include "evaluators/mission/surprise_features.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "evaluators/mission/reckoning.h"

namespace vedette::mission {
namespace {

/// 0 to 4.
int widening(int count) { return std::min<int>(4, std::bit_width<unsigned>(std::max(0, count))); }

double least_worth(const Scenario& scenario, Side side) {
  double least = 1;
  for (const Condition& condition : scenario.armies[side].wins_if)
    least = std::min(least, condition.worth);
  for (const Grade& grade : scenario.grades) least = std::min(least, grade.worth);
  return least;
}

bool is_graded(const Scenario& scenario) {
  return scenario.draws_otherwise || !scenario.grades.empty() ||
         std::min(least_worth(scenario, Side::blue), least_worth(scenario, Side::red)) < 1;
}

/// 0 if it is the enemy, 1 if neither, and 2 if it is that side.
int favoured_by(const Overview& overview, int index, Side side) {
  const Forces& forces = *overview.forces;
  BySide<int> gains = forces.scenario.events[index].extra_points;
  for (const UnitId id : forces.ids())
    gains[forces.owner(id)] += (forces.summons(id) | forces.alarm(id)) >> index & 1;
  for (const Side each : kSides)
    gains[each] += kDecisive * (overview.sides[each].needs >> index & 1);
  return 1 + std::clamp(gains[side] - gains[enemy_of(side)], -1, 1);
}

bool is_pending(const Overview& overview, int event) {
  return (overview.happened >> event & 1) == 0;
}

/// The most that it would add to the unit's way to anything that matters, in the atlas's time.
int setback(const Overview& overview, int rank, const Atlas& after) {
  const Side side = overview.side_of(rank);
  const Spot at = overview.figures[rank].at;
  const auto added = [&](int goal) {
    return after.way(rank, goal, at).time - overview.atlas->way(rank, goal, at).time;
  };
  int most = overview.parts[rank].exit_worth > 0 ? added(after.exit_of(side)) : 0;
  for (int index = 0; index < overview.objectives; ++index) {
    if (overview.sides[side].stakes[index].worth > 0) most = std::max(most, added(index));
  }
  return most;
}

network::Row severance(const Overview& overview, int rank) {
  network::Row row = 0;
  int least = Atlas::kNoWay;
  for (int i = 0; i < kMaxGroundChanges; ++i) {
    if (overview.demolished[i] == nullptr) continue;
    const ScenarioEvent& event = overview.forces->scenario.events[i];
    const int steps =
        overview.atlas->steps(overview.figures[rank].at, overview.spot_of(event.target()));
    if (steps >= least) continue;
    least = steps;
    row = rows::Severance::at(
        event.side != overview.side_of(rank),
        widening((setback(overview, rank, *overview.demolished[i]) + kTurn - 1) / kTurn),
        steps < 3 ? steps : 1 + widening(steps), event.on >= 4);
  }
  return row;
}

network::Row ambush(const Overview& overview, int rank) {
  const Side enemy = enemy_of(overview.side_of(rank));
  const unsigned blinds = overview.blinds & overview.forces->blinds_of(enemy);
  if (overview.sides[enemy].hidden == 0 || blinds == 0) return 0;
  int least = Atlas::kNoWay;
  for (unsigned bits = blinds; bits != 0; bits &= bits - 1) {
    least = std::min(least, steps_between(overview.forces->scenario.tiling(),
                                          overview.atlas->square(overview.figures[rank].at),
                                          overview.forces->blinds[std::countr_zero(bits)].at));
  }
  return rows::Ambush::at(std::max(0, least - overview.forces->scenario.spotting + 1),
                          (4 * overview.sides[enemy].hidden - 1) / std::popcount(blinds),
                          overview.branch_of(rank));
}

network::Row tripwire(const Overview& overview, int rank) {
  const std::vector<ScenarioEvent>& events = overview.forces->scenario.events;
  const Side side = overview.side_of(rank);
  network::Row row = 0;
  int least = Atlas::kNoWay;
  for (int i = 0; i < std::ssize(events); ++i) {
    if (!is_pending(overview, i) || !events[i].trigger || events[i].side != side) continue;
    int steps = Atlas::kNoWay;
    for (const Square at : events[i].trigger->enters)
      steps =
          std::min(steps, overview.atlas->steps(overview.figures[rank].at, overview.spot_of(at)));
    if (steps < least) row = rows::Tripwire::at(widening(steps), favoured_by(overview, i, side));
    least = std::min(least, steps);
  }
  return row;
}

network::Row omen(const Overview& overview, Side side) {
  const std::vector<ScenarioEvent>& events = overview.forces->scenario.events;
  network::Row row = 0;
  int least = overview.last_turn - overview.turn + 2;
  for (int i = 0; i < std::ssize(events); ++i) {
    const int turns = turns_until(events[i], overview.turn);
    if (!is_pending(overview, i) || events[i].is_demolition || turns >= least) continue;
    least = turns;
    row = rows::Omen::at(widening(turns - 1), favoured_by(overview, i, side),
                         events[i].ground.has_value());
  }
  return row;
}

network::Row sapping(const Overview& overview, Side side, bool is_enemy) {
  int left = 0;
  for (int i = 0; i < kMaxGroundChanges; ++i)
    left += overview.demolished[i] != nullptr && overview.forces->scenario.events[i].side == side
                ? 1
                : 0;
  const int needed = std::popcount(overview.sides[side].needs);
  return left + needed == 0 ? 0
                            : rows::Sapping::at(is_enemy, needed, left,
                                                widening(overview.last_turn - overview.turn));
}

}  // namespace

bool has_surprise_rows(const Forces& forces) {
  return forces.has_surprises || is_graded(forces.scenario);
}

std::array<network::Row, 4> surprise_rows_of_unit(const Overview& overview, int rank) {
  const Figure figure = overview.figures[rank];
  if (figure.is_gone()) return {};
  if (figure.is_present())
    return {severance(overview, rank), ambush(overview, rank), tripwire(overview, rank)};
  if (!overview.regiment(rank).hidden) return {};
  const Side side = overview.side_of(rank);
  const int blinds = std::popcount<unsigned>(overview.blinds & overview.forces->blinds_of(side));
  return {0, 0, 0,
          rows::Lurking::at(std::max(0, blinds - 1), widening(overview.last_turn - overview.turn))};
}

std::array<network::Row, 5> surprise_rows_of_situation(const Overview& overview, Side active) {
  const Scenario& scenario = overview.forces->scenario;
  std::array<network::Row, 5> found{omen(overview, active), sapping(overview, active, false),
                                    sapping(overview, enemy_of(active), true)};
  if (!is_graded(scenario)) return found;
  const auto tenths_short = [&](Side side) {
    const auto& ways = overview.sides[side].ways;
    return std::lround(10 * (1 - (ways.empty() ? least_worth(scenario, side)
                                               : std::ranges::max(ways, {}, &Way::worth).worth)));
  };
  found[3] = rows::Prospect::at(std::lround(10 * score_for(active, overview.score)),
                                widening(overview.last_turn - overview.turn));
  found[4] = rows::Grading::at(tenths_short(active), tenths_short(enemy_of(active)));
  return found;
}

}  // namespace vedette::mission
