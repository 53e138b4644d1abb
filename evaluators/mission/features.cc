#include "evaluators/mission/features.h"

#include "evaluators/mission/surprise_features.h"

namespace vedette::mission {
namespace {

using network::Row;

// Ladders, whose rungs get wider as the figure matters less.

/// The rung that each number is on, given the least of each.
template <int Most, std::size_t Rungs>
constexpr auto ladder(std::array<int, Rungs> least) {
  std::array<std::uint8_t, Most + 1> rungs{};
  for (int number = 0; number <= Most; ++number)
    rungs[number] = std::upper_bound(least.begin(), least.end(), number) - least.begin() - 1;
  return rungs;
}

int rung_of(const auto& rungs, int number) {
  return rungs[std::clamp<int>(number, 0, rungs.size() - 1)];
}

int time_rung(int time) {
  static constexpr auto kRungs =
      ladder<60>(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 21, 25, 29, 35, 60});
  return rung_of(kRungs, (2 * time + kTurn - 1) / kTurn);
}

int spare_rung(int turns) {
  static constexpr auto kRungs = ladder<15>(std::array{0, 1, 3, 4, 5, 6, 7, 9, 11, 15});
  return rung_of(kRungs, turns + 3);
}

int count_rung(int turns) {
  static constexpr auto kRungs = ladder<23>(std::array{0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23});
  return rung_of(kRungs, turns);
}

/// 0 to 4.
int coarse_rung(int turns) {
  static constexpr auto kRungs = ladder<11>(std::array{0, 1, 3, 6, 11});
  return rung_of(kRungs, turns);
}

int share_of(int own, int other, int rungs = rows::kShares) {
  return rungs * (2 * own + 1) / (2 * (own + other) + 2);
}

/// The objective, of those that the side holds or of those that it lacks, that most draws the unit.
int best_objective(const Overview& overview, int rank, bool ours) {
  const Standing& standing = overview.sides[overview.side_of(rank)];
  int best = -1;
  int best_pull = 0;
  for (int index = 0; index < overview.objectives; ++index) {
    const Stake& stake = standing.stakes[index];
    if (stake.worth == 0 || stake.is_ours != ours) continue;
    const int time = overview.time_to(rank, index);
    const bool late = !ours && overview.spare(rank, time, stake.deadline) < 0;
    const int pull = 1 + (late ? 100 : 10000) * (stake.worth + (stake.grade == 3 ? kDecisive : 0)) /
                             (time + 4 * kTurn);
    if (pull > best_pull) best = index;
    best_pull = std::max(best_pull, pull);
  }
  return best;
}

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

std::array<Row, 3> rows_of_one_battle(const Overview& overview, int rank, Branch branch) {
  const Side side = overview.side_of(rank);
  const int spot = overview.figures[rank].at % rows::kSpots;
  const int quarter = 4 * std::max(0, overview.turn - 1) / overview.last_turn;
  return {rows::Station::at(side, branch, spot), rows::Timing::at(side, quarter, spot),
          rows::Identity::at(side, rank - overview.first_of(side), quarter)};
}

}  // namespace

Features::Features(const Overview& overview)
    : has_surprises_(has_surprise_rows(*overview.forces)),
      portraits_(overview.units),
      changes_(2 * (19 * overview.units + 37) + 1) {
  for (int rank = 0; rank < overview.units; ++rank) branches_.push_back(overview.branch_of(rank));
}

Features::Rows<11> Features::own_rows(const Overview& overview, int rank) const {
  const Figure figure = overview.figures[rank];
  if (figure.is_gone()) return {};
  const Atlas& atlas = *overview.atlas;
  const Standing& standing = overview.sides[overview.side_of(rank)];
  const Part part = overview.parts[rank];
  const Branch branch = branches_[rank];
  Rows<11> found{rows::Hour::at(coarse_rung(overview.last_turn - overview.turn), standing.posture,
                                figure.spent, branch)};
  if (const int prize = best_objective(overview, rank, false); prize >= 0) {
    const Stake& stake = standing.stakes[prize];
    const int time = overview.time_to(rank, prize);
    found[1] = rows::Prize::at(time_rung(time), stake.grade, standing.posture);
    found[2] = rows::PrizeInTime::at(spare_rung(overview.spare(rank, time, stake.deadline)),
                                     stake.grade, branch);
    found[3] = rows::PrizeBearing::at(
        atlas.askew(figure.facing, atlas.way(rank, prize, figure.at).facings),
        coarse_rung((time + kTurn - 1) / kTurn), stake.is_theirs, branch);
  }
  if (const int post = best_objective(overview, rank, true); post >= 0) {
    found[4] = rows::Post::at(time_rung(overview.time_to(rank, post)), standing.stakes[post].grade,
                              standing.stakes[post].needs_garrison, standing.posture);
  }
  if (part.exit_worth > 0) {
    const int time = overview.time_to_leave(rank, figure.at);
    const int worth = part.exit_worth >= kDecisive ? 3 : std::min(part.exit_worth - 1, 2);
    const unsigned facings =
        atlas.way(rank, atlas.exit_of(overview.side_of(rank)), figure.at).facings;
    found[5] = rows::Exit::at(time_rung(time - kTurn), worth);
    found[6] = rows::ExitInTime::at(spare_rung(overview.spare(rank, time, standing.exit_deadline)),
                                    worth, atlas.askew(figure.facing, facings));
  }
  if (!figure.is_present() || part.delay > 0 || overview.regiment(rank).tether) {
    found[7] = rows::Restraint::at(figure.is_present() ? (part.delay > 0 ? 1 : 2) : 0,
                                   count_rung(part.delay), figure.might / 4);
  }
  if (figure.is_present())
    std::ranges::copy(rows_of_one_battle(overview, rank, branch), found.end() - 3);
  return found;
}

Features::Rows<4> Features::company_rows(const Overview& overview, int rank) const {
  const Portrait& portrait = portraits_[rank];
  const Figure figure = portrait.figure;
  if (!figure.is_present()) return {};
  const Atlas& atlas = *overview.atlas;
  const Sighting foe = portrait.foe;
  const Side side = overview.side_of(rank);
  const Part part = overview.parts[rank];
  const int price =
      part.precious ? 3 : (part.exit_worth > 0 ? 2 : (overview.regiment(rank).expendable ? 0 : 1));
  Rows<4> found{rows::Price::at(price, figure.might / 3, count_rung(foe.steps) * 2 / 3)};
  if (foe.steps == Atlas::kNoWay) return found;
  found[1] = rows::Foe::at(count_rung(foe.steps),
                           atlas.askew(figure.facing, atlas.facings(figure.at, foe.at)),
                           overview.sides[side].posture);
  found[2] =
      rows::Match::at(count_rung(foe.steps - 1) * 2 / 3, branches_[rank], branches_[foe.rank]);
  if (const Sighting quarry = portrait.quarry; quarry.steps != Atlas::kNoWay) {
    const int exit = atlas.exit_of(enemy_of(side));
    found[3] = rows::Quarry::at(
        count_rung(quarry.steps), overview.parts[quarry.rank].exit_worth > 0,
        atlas.way(quarry.rank, exit, figure.at).time < atlas.way(quarry.rank, exit, quarry.at).time,
        branches_[rank] == Branch::horse);
  }
  return found;
}

Features::Sighting Features::nearest(const Overview& overview, int rank, Spot from,
                                     bool only_quarry) const {
  const Side enemy = enemy_of(overview.side_of(rank));
  int least = Atlas::kNoWay << 8;
  for (int other = overview.first_of(enemy); other < overview.end_of(enemy); ++other) {
    const Figure figure = overview.figures[other];
    const bool counts = figure.is_present() && (!only_quarry || overview.is_quarry(other));
    least = std::min(
        least, (counts ? overview.atlas->steps(figure.at, from) : Atlas::kNoWay) << 8 | other);
  }
  if (least >> 8 == Atlas::kNoWay) return {};
  return {static_cast<std::uint8_t>(least >> 8), static_cast<std::uint8_t>(least),
          overview.figures[least & 0xff].at};
}

void Features::revise_side(const Overview& overview, Side side, bool enemy, int piece) {
  const Standing& standing = overview.sides[side];
  Rows<14> found{rows::Nerve::at(enemy, standing.nerve, standing.fate),
                 rows::Command::at(enemy, standing.orders_a_turn - 1,
                                   count_rung(counts_[side].present) * 3 / 4),
                 enemy ? Row{}
                       : rows::Readiness::at(share_of(counts_[side].might_ready,
                                                      counts_[enemy_of(side)].might_ready))};
  if (standing.kills_needed > 0)
    found[3] = rows::Kills::at(enemy, standing.kills_needed - 1,
                               coarse_rung(overview.last_turn - overview.turn));
  if (!overview.forces->goals[side].empty())
    found[4] = rows::Holding::at(enemy, standing.turns_to_hold, 4 * standing.progress);
  auto next = found.begin() + 5;
  for (const int race : counts_[side].races)
    next = std::ranges::copy(contest_rows(overview, side, enemy, counts_.race(race)), next).out;
  if (!overview.forces->leavers[side].empty())
    std::ranges::copy(exit_rows(overview, side, enemy), found.end() - 3);
  if (found != sides_[side]) changes_.revise(piece, sides_[side], found);
}

/// Requires that no enemy but those in `moved` is anywhere new.
Features::Sighting Features::nearest_after(const Overview& overview, int rank,
                                           const Ranks& moved) const {
  Sighting foe = portraits_[rank].foe;
  const Spot from = overview.figures[rank].at;
  for (const std::uint8_t other : moved) {
    if (other == foe.rank) return nearest(overview, rank, from, false);
    const Figure figure = overview.figures[other];
    const auto steps = static_cast<std::uint8_t>(overview.atlas->steps(figure.at, from));
    if (steps != Atlas::kNoWay && std::pair(steps, other) < std::pair(foe.steps, foe.rank))
      foe = {steps, other, figure.at};
  }
  return foe;
}

/// Returns whether it sees anything new.
bool Features::look_round(const Overview& overview, int rank, bool afresh, const Ranks& moved) {
  Portrait& portrait = portraits_[rank];
  const Spot at = portrait.figure.at;
  const Sighting foe =
      afresh ? nearest(overview, rank, at, false) : nearest_after(overview, rank, moved);
  const Sighting quarry = has_quarry_ ? nearest(overview, rank, at, true) : Sighting();
  const bool is_news = foe != portrait.foe || quarry != portrait.quarry;
  portrait.foe = foe;
  portrait.quarry = quarry;
  return is_news;
}

void Features::begin_edition(const Overview& overview) {
  has_quarry_ = false;
  for (int rank = 0; rank < overview.units; ++rank)
    has_quarry_ = has_quarry_ || overview.is_quarry(rank);
  counts_.choose_races(overview);
}

absl::Span<const network::Change> Features::look_at(const Overview& overview,
                                                    network::Lineup lineup) {
  changes_.clear();
  const bool is_new = std::exchange(edition_, overview.edition) != overview.edition;
  if (is_new) begin_edition(overview);
  BySide<Ranks> moved;
  for (int rank = 0; rank < overview.units; ++rank) {
    if (portraits_[rank].figure.at != overview.figures[rank].at)
      moved[overview.side_of(rank)].push_back(rank);
  }
  bool any = std::exchange(active_, lineup.active) != lineup.active || is_new;
  for (const Side side : kSides) {
    if (!revise_units(overview, lineup, side, is_new, moved[enemy_of(side)]) && !is_new) continue;
    counts_.count(overview, side);
    any = true;
  }
  if (!any) return {};
  changes_.revise(lineup.situation(), situation_, situation_rows(overview, counts_, active_));
  if (has_surprises_)
    changes_.revise(lineup.situation(), surprises_, surprise_rows_of_situation(overview, active_));
  for (const Side side : kSides) revise_side(overview, side, side != active_, lineup.situation());
  return changes_.changes();
}

/// Returns whether any of their figures has changed.
bool Features::revise_units(const Overview& overview, network::Lineup lineup, Side side,
                            bool is_new, const Ranks& enemies_moved) {
  bool any = false;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    Portrait& portrait = portraits_[rank];
    const Figure figure = overview.figures[rank];
    const Figure was = std::exchange(portrait.figure, figure);
    const bool changed = is_new || !(was == figure);
    if (!changed && enemies_moved.empty()) continue;
    any = any || changed;
    const int piece = piece_of(overview, lineup, rank);
    if (changed) changes_.revise(piece, portrait.own, own_rows(overview, rank));
    if (changed && has_surprises_)
      changes_.revise(piece, portrait.surprises, surprise_rows_of_unit(overview, rank));
    if (look_round(overview, rank, is_new || was.at != figure.at, enemies_moved) || changed)
      changes_.revise(piece, portrait.company, company_rows(overview, rank));
  }
  return any;
}

network::OrderRows Features::placing(const Overview& overview, const Plan& plan,
                                     network::Lineup lineup, const UnitOrder& unit_order) const {
  if (unit_order.rank < 0)
    return {{rows::Posting::at(unit_order.kind == OrderSummary::Kind::ride)},
            static_cast<std::uint8_t>(lineup.situation())};
  const Scenario& scenario = overview.forces->scenario;
  const Atlas& atlas = *overview.atlas;
  const Side side = overview.side_of(unit_order.rank);
  bool supported = false;
  for (int other = overview.first_of(side); other < overview.end_of(side); ++other) {
    supported = supported || (other != unit_order.rank && overview.figures[other].is_present() &&
                              atlas.steps(overview.figures[other].at, unit_order.to) == 1);
  }
  const Square at = atlas.square(unit_order.to);
  const Sighting foe = nearest(overview, unit_order.rank, unit_order.to, false);
  return {{Progress(overview, plan, side).row_for(unit_order),
           rows::Lodging::at(branches_[unit_order.rank], scenario.terrain_at(at).footing,
                             scenario.map[at].height, supported),
           rows::Siting::at(branches_[unit_order.rank], count_rung(foe.steps),
                            atlas.askew(unit_order.facing, atlas.facings(unit_order.to, foe.at)))},
          static_cast<std::uint8_t>(piece_of(overview, lineup, unit_order.rank))};
}

float Features::boldness(const Overview& overview, Side side) const {
  constexpr int kFar = 6;
  int nearness = 0;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const int steps = portraits_[rank].foe.steps;
    if (overview.figures[rank].is_present())
      nearness += steps == 1 ? 2 * kFar : std::max(0, kFar - steps);
  }
  return static_cast<float>(nearness) / (2 * kFar);
}

}  // namespace vedette::mission
