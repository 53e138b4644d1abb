#include "evaluators/mission/situation_features.h"

#include "evaluators/mission/detachments.h"
#include "evaluators/mission/ladders.h"

namespace vedette::mission {
namespace {

using network::Row;

std::array<Row, 3> contest_rows(const Overview& overview, Side side, bool enemy, const Race& race) {
  const Standing& standing = overview.sides[side];
  const Stake& stake = standing.stakes[race.objective];
  const Approach& own = race.approaches[side];
  const Approach& other = race.approaches[enemy_of(side)];
  const int lead =
      other.soonest == 0
          ? 0
          : (other.soonest >= Atlas::kNever
                 ? 5
                 : std::clamp((other.soonest - own.soonest + 9 * kTurn / 2) / (3 * kTurn / 2), 1,
                              4));
  const int left = stake.deadline - overview.turn;
  // An army with few orders takes longer than its units would.
  const int body =
      own.units == 0 ? 0
                     : spare_rung(left - own.total_time /
                                             (kTurn * std::min(own.units, standing.orders_a_turn)));
  return {
      rows::Race::at(enemy, stake.grade, spare_rung(own.most_spare), lead),
      rows::Assault::at(enemy, stake.grade == 3, share_of(own.might_in_time, other.might_in_time),
                        std::array{0, 0, 1, 1, 2, 2, 3, 4, 4, 5}[body]),
      rows::Contest::at(enemy, stake.grade == 3,
                        share_of(own.might_at_hand, other.might_at_hand, 8), coarse_rung(left))};
}

/// For the greatest win that is in reach. If it were for the least, then to gain that would bring
/// a harder task into view, and so would seem a loss. `spares` are of those in time, most first.
Row escape_row(const Standing& standing, bool enemy, absl::Span<const int> spares) {
  if (standing.exits_needed == 0) return 0;
  std::pair<double, int> best;
  Row row = rows::Escape::at(enemy, standing.exits_needed - 1, 0, 0);
  for (const Way& way : standing.ways) {
    const int haste = standing.exit_deadline - way.deadline;
    const auto in_time = std::ranges::count_if(spares, [&](int spare) { return spare >= haste; });
    const std::pair merit(way.worth, -way.exits);
    if (way.exits == 0 || in_time < way.exits || merit <= best) continue;
    best = merit;
    row = rows::Escape::at(enemy, way.exits - 1, in_time - way.exits + 1,
                           spare_rung(spares[way.exits - 1] - haste));
  }
  return row;
}

std::array<Row, 3> exit_rows(const Overview& overview, Side side, bool enemy) {
  const Standing& standing = overview.sides[side];
  std::array<int, kMostFigures / 2> spares;
  int leavers = 0;
  int haul = 0;
  int might = 0;
  int soonest = Atlas::kNever;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (overview.parts[rank].exit_worth == 0 || overview.figures[rank].is_gone()) continue;
    const int spare = overview.spare(rank, overview.time_to_leave(rank, overview.figures[rank].at),
                                     standing.exit_deadline);
    if (spare < 0) continue;
    spares[leavers++] = spare;
    haul += overview.regiment(rank).exit_points;
    might += overview.figures[rank].might;
    soonest = std::min(soonest, overview.time_to(rank, overview.atlas->exit_of(side)));
  }
  const int in_the_way =
      overview.might_within(enemy_of(side), overview.atlas->exit_of(side), soonest + kTurn);
  std::sort(spares.begin(), spares.begin() + leavers, std::greater());
  const int lead = standing.points + haul - overview.sides[enemy_of(side)].points;
  return {escape_row(standing, enemy, absl::MakeSpan(spares).first(leavers)),
          rows::Haul::at(enemy, (haul + 1) / 2, std::max(0, lead + 4),
                         leavers == 0 ? 0 : coarse_rung(spares[0])),
          leavers > 0 ? rows::Gauntlet::at(enemy, share_of(might, in_the_way)) : Row{}};
}

/// Each unit sees only its nearest prize, and not that another is left with nobody to take it.
/// These are of the way to win for which the side has most time in hand.
std::array<Row, 2> spread_rows(const Overview& overview, Side side, bool enemy) {
  const Standing& standing = overview.sides[side];
  std::array<Row, 2> found{};
  int most_spare = std::numeric_limits<int>::min();
  for (const Way& way : standing.ways) {
    if (std::popcount(way.holds) < 2) continue;
    int lacking = 0;
    int guarded = 0;
    int time = 0;
    int spare = way.deadline - overview.turn + 1;
    for (const auto& [objective, rank, march] : detachments_for(overview, side, way.holds)) {
      const Stake& stake = standing.stakes[objective];
      lacking += stake.is_ours ? 0 : 1;
      guarded += overview.might_within(enemy_of(side), objective, kTurn) > 0 ? 1 : 0;
      time += march;
      if (march > 0) spare = std::min(spare, overview.spare(rank, march, stake.deadline));
    }
    if (spare <= most_spare) continue;
    most_spare = spare;
    found = {rows::Spread::at(enemy, lacking, spare_rung(spare), guarded),
             rows::Legwork::at(enemy, time_rung(time), coarse_rung(way.deadline - overview.turn))};
  }
  return found;
}

}  // namespace

std::array<Row, 4> situation_rows(const Overview& overview, const ForceCount& counts, Side us) {
  const Scenario& scenario = overview.forces->scenario;
  const Standing& own = overview.sides[us];
  const int left = overview.last_turn - overview.turn;
  const auto favours = [&](std::optional<Side> side) { return side ? (side == us ? 1 : 2) : 0; };
  return {rows::Clock::at(count_rung(left), own.posture, scenario.ends.has_value()),
          rows::Lead::at(std::max(0, own.points - overview.sides[enemy_of(us)].points + 8),
                         coarse_rung(left), scenario.points_decide()),
          rows::Strength::at(share_of(counts[us].might_in_time, counts[enemy_of(us)].might_in_time),
                             own.posture, coarse_rung(left)),
          rows::Rule::at(favours(scenario.wins_ties), favours(scenario.otherwise))};
}

SideRows side_rows(const Overview& overview, const ForceCount& counts, Side side, bool enemy) {
  const Standing& standing = overview.sides[side];
  SideRows found{rows::Nerve::at(enemy, standing.nerve, standing.fate),
                 rows::Command::at(enemy, standing.orders_a_turn - 1,
                                   count_rung(counts[side].present) * 3 / 4),
                 enemy ? Row{}
                       : rows::Readiness::at(share_of(counts[side].might_ready,
                                                      counts[enemy_of(side)].might_ready))};
  if (standing.kills_needed > 0)
    found[3] = rows::Kills::at(enemy, standing.kills_needed - 1,
                               coarse_rung(overview.last_turn - overview.turn));
  if (!overview.forces->goals[side].empty())
    found[4] = rows::Holding::at(enemy, standing.turns_to_hold, 4 * standing.progress);
  auto next = std::ranges::copy(spread_rows(overview, side, enemy), found.begin() + 5).out;
  for (const int race : counts[side].races)
    next = std::ranges::copy(contest_rows(overview, side, enemy, counts.race(race)), next).out;
  if (!overview.forces->leavers[side].empty())
    std::ranges::copy(exit_rows(overview, side, enemy), found.end() - 3);
  return found;
}

}  // namespace vedette::mission
