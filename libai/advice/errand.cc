#include "libai/advice/errand.h"

namespace vedette {
namespace {

using mission::Aim;
using mission::Overview;
using mission::Spot;
using Act = mission::OrderSummary::Kind;
using enum Errand::Kind;

bool is_within(const Overview& overview, Spot at, int objective, int steps) {
  const Scenario& scenario = overview.forces->scenario;
  return std::ranges::any_of(scenario.objectives[objective].area, [&](Square square) {
    return overview.atlas->steps(at, scenario.map.index(square)) <= steps;
  });
}

std::optional<int> objective_within(const Overview& overview, int rank, Spot at, bool ours,
                                    int steps) {
  for (int index = 0; index < overview.objectives; ++index) {
    const mission::Stake& stake = overview.sides[overview.side_of(rank)].stakes[index];
    if (stake.worth != 0 && stake.is_to_guard() == ours && is_within(overview, at, index, steps))
      return index;
  }
  return std::nullopt;
}

/// Whether an enemy of that unit is within two moves of the objective.
bool is_defended(const Overview& overview, int rank, int objective) {
  const Side enemy = enemy_of(overview.side_of(rank));
  for (int other = overview.first_of(enemy); other < overview.end_of(enemy); ++other) {
    if (overview.figures[other].is_present() &&
        overview.atlas->way(other, objective, overview.figures[other].at).time <=
            2 * mission::kTurn)
      return true;
  }
  return false;
}

/// That of a unit which fights on its way to an objective that the enemy disputes. To close with
/// him well short of it is another fight.
std::optional<Errand> fight_for(const Overview& overview, Aim aim,
                                const mission::UnitOrder& unit_order, bool closes) {
  if (aim.kind != Aim::Kind::take || (!closes && unit_order.kind != Act::fight) ||
      overview.atlas->way(unit_order.rank, aim.target, unit_order.to).time > 3 * mission::kTurn ||
      !is_defended(overview, unit_order.rank, aim.target))
    return std::nullopt;
  return closes && !is_within(overview, unit_order.to, aim.target, 2) ? Errand{engage}
                                                                      : Errand{storm, aim.target};
}

/// A unit on a bridge, or with somewhere to run to, is only passing through.
bool occupies(const Overview& overview, Aim aim, const mission::UnitOrder& unit_order) {
  const Scenario& scenario = overview.forces->scenario;
  const Square to = overview.atlas->square(unit_order.to);
  const bool may_stay =
      aim.kind == Aim::Kind::take || aim.kind == Aim::Kind::guard || aim.kind == Aim::Kind::fight;
  return may_stay && unit_order.kind == Act::move && !is_crossing(scenario.terrain_at(to)) &&
         !better_ground(overview, unit_order).empty();
}

bool is_a_swap(const Overview& overview, const mission::UnitOrder& unit_order) {
  const Side side = overview.side_of(unit_order.rank);
  for (int other = overview.first_of(side); other < overview.end_of(side); ++other) {
    if (overview.figures[other].is_present() && overview.figures[other].at == unit_order.to)
      return unit_order.kind == Act::shift;
  }
  return false;
}

/// That of the unit's aim, if the order gets it nearer or points it the right way.
std::optional<Errand> progress_of(const Overview& overview, const mission::Plan& plan,
                                  const mission::UnitOrder& unit_order) {
  const mission::Figure figure = overview.figures[unit_order.rank];
  const mission::March before = plan.march_of(overview, unit_order.rank, figure.at, figure.facing);
  const mission::March after =
      plan.march_of(overview, unit_order.rank, unit_order.to, unit_order.facing);
  const bool steers = overview.forces->scenario.tiling() == Tiling::hexes;
  const bool gains = after.time < before.time ||
                     (steers && after.time == before.time && after.askew < before.askew);
  const Aim aim = plan.aim_of(unit_order.rank);
  if (!gains || aim.kind == Aim::Kind::fight) return std::nullopt;
  return aim.kind == Aim::Kind::guard ? Errand{reinforce, aim.target}
                                      : duty_of(plan, unit_order.rank);
}

}  // namespace

std::optional<Errand> duty_of(const mission::Plan& plan, int rank) {
  const Aim aim = plan.aim_of(rank);
  switch (aim.kind) {
    case Aim::Kind::take: return Errand{march, aim.target};
    case Aim::Kind::guard: return Errand{hold, aim.target};
    case Aim::Kind::leave: return Errand{get_away};
    case Aim::Kind::hunt: return Errand{hunt, aim.target};
    case Aim::Kind::demolish: return Errand{demolish};
    case Aim::Kind::seize: return Errand{seize};
    case Aim::Kind::retire: return Errand{withdraw};
    case Aim::Kind::scout: return Errand{scout};
    case Aim::Kind::fight: return aim.zeal > 0 ? std::optional(Errand{engage}) : std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<Errand> post_at(const Overview& overview, int rank, Spot at) {
  if (const auto post = objective_within(overview, rank, at, true, 0)) return Errand{hold, *post};
  const std::optional<int> post = objective_within(overview, rank, at, true, 1);
  if (!post) return std::nullopt;
  const Side side = overview.side_of(rank);
  for (int other = overview.first_of(side); other < overview.end_of(side); ++other) {
    const mission::Figure figure = overview.figures[other];
    if (other != rank && figure.is_present() &&
        objective_within(overview, other, figure.at, true, 0) == post)
      return Errand{hold, *post};
  }
  return Errand{watch_over, *post};
}

std::string better_ground(const Scenario& scenario, Square from, Square to) {
  const TerrainType& ground = scenario.terrain_at(to);
  const bool shelters = ground.name != "clear" && ground.footing <= Footing::wooded;
  if (shelters && &ground != &scenario.terrain_at(from)) return "the " + ground.name;
  return scenario.map[to].height > scenario.map[from].height ? "the high ground" : "";
}

std::string better_ground(const Overview& overview, const mission::UnitOrder& unit_order) {
  return better_ground(overview.forces->scenario,
                       overview.atlas->square(overview.figures[unit_order.rank].at),
                       overview.atlas->square(unit_order.to));
}

int steps_to_enemy(const Overview& overview, int rank, Spot from) {
  return overview.steps_to(enemy_of(overview.side_of(rank)), from);
}

Errand errand_of(const Overview& overview, const mission::Plan& plan,
                 const mission::UnitOrder& unit_order) {
  if (unit_order.kind == Act::leave) return {get_away};
  if (unit_order.kind == Act::demolish) return {demolish};
  if (unit_order.stops_short)
    return progress_of(overview, plan, unit_order).value_or(Errand{regroup});
  if (const auto prize = objective_within(overview, unit_order.rank, unit_order.to, false, 0))
    return {take, *prize};
  if (unit_order.rallies)
    return post_at(overview, unit_order.rank, unit_order.to).value_or(Errand{rally});
  const int steps = steps_to_enemy(overview, unit_order.rank, unit_order.to);
  const bool closes = unit_order.kind == Act::charge || steps == 1;
  const Aim aim = plan.aim_of(unit_order.rank);
  if (const auto fight = fight_for(overview, aim, unit_order, closes)) return *fight;
  if (const auto post = post_at(overview, unit_order.rank, unit_order.to);
      post && unit_order.kind != Act::charge)
    return *post;
  if (!closes && occupies(overview, aim, unit_order)) return {occupy};
  if (is_a_swap(overview, unit_order)) return {regroup};
  if (const auto progress = progress_of(overview, plan, unit_order)) return *progress;
  if (closes) return {engage};
  if (unit_order.kind == Act::fight) return {stand};
  const int was = steps_to_enemy(overview, unit_order.rank, overview.figures[unit_order.rank].at);
  return {steps == was ? regroup : (steps < was ? advance : withdraw)};
}

}  // namespace vedette
