#include "evaluators/mission/features.h"

#include "evaluators/mission/ladders.h"
#include "evaluators/mission/surprise_features.h"

namespace vedette::mission {
namespace {

using network::Row;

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

/// `goal` is negative if it has none.
Row headway_row(const Overview& overview, int rank, int goal) {
  const Figure figure = overview.figures[rank];
  if (goal < 0) return rows::Headway::at(figure.headway - 1, 0);
  const int ahead = overview.time_to(rank, goal, overview.atlas->next(figure.at, figure.facing));
  const bool is_nearer = ahead < overview.time_to(rank, goal);
  return rows::Headway::at(figure.headway - 1, is_nearer ? (ahead == 0 ? 2 : 1) : 0);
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
      changes_(2 * (20 * overview.units + 41) + 1) {
  for (int rank = 0; rank < overview.units; ++rank) branches_.push_back(overview.branch_of(rank));
}

Features::Rows<12> Features::own_rows(const Overview& overview, int rank) const {
  const Figure figure = overview.figures[rank];
  if (figure.is_gone()) return {};
  const Atlas& atlas = *overview.atlas;
  const Standing& standing = overview.sides[overview.side_of(rank)];
  const Part part = overview.parts[rank];
  const Branch branch = branches_[rank];
  Rows<12> found{rows::Hour::at(coarse_rung(overview.last_turn - overview.turn), standing.posture,
                                figure.spent, branch)};
  const int prize = best_objective(overview, rank, false);
  if (prize >= 0) {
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
  if (figure.headway > 0) {
    found[8] = headway_row(overview, rank,
                           part.exit_worth > 0 ? atlas.exit_of(overview.side_of(rank)) : prize);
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

/// Requires that no enemy but those in `moved` is anywhere new.
Features::Sighting Features::nearest_after(const Overview& overview, int rank,
                                           const Ranks& moved) const {
  Sighting foe = portraits_[rank].foe;
  const Spot from = overview.figures[rank].at;
  for (const int enemy : moved) {
    const auto other = static_cast<std::uint8_t>(enemy);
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
  for (const Side side : kSides) {
    const SideRows found = side_rows(overview, counts_, side, side != active_);
    if (found != sides_[side]) changes_.revise(lineup.situation(), sides_[side], found);
  }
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

}  // namespace vedette::mission
