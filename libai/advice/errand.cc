#include "libai/advice/errand.h"

namespace vedette {
namespace {

using mission::Aim;
using mission::Picture;
using mission::Spot;
using Act = mission::Gist::Kind;
using enum Errand::Kind;

std::optional<int> objective_within(const Picture& picture, int rank, Spot at, bool ours,
                                    int steps) {
  const Scenario& scenario = picture.forces->scenario;
  for (int index = 0; index < picture.objectives; ++index) {
    const mission::Stake& stake = picture.sides[picture.side_of(rank)].stakes[index];
    if (stake.worth == 0 || stake.is_to_guard() != ours) continue;
    for (const Square square : scenario.objectives[index].area) {
      if (picture.atlas->steps(at, scenario.map.index(square)) <= steps) return index;
    }
  }
  return std::nullopt;
}

/// Whether an enemy of that unit is within two moves of the objective.
bool is_defended(const Picture& picture, int rank, int objective) {
  const Side enemy = enemy_of(picture.side_of(rank));
  for (int other = picture.first_of(enemy); other < picture.end_of(enemy); ++other) {
    if (picture.figures[other].is_present() &&
        picture.atlas->way(other, objective, picture.figures[other].at).time <= 2 * mission::kTurn)
      return true;
  }
  return false;
}

/// That of the unit's aim, if the deed gets it nearer or points it the right way.
std::optional<Errand> progress_of(const Picture& picture, const mission::Plan& plan,
                                  const mission::Deed& deed) {
  const mission::Figure figure = picture.figures[deed.rank];
  const mission::March before = plan.march_of(picture, deed.rank, figure.at, figure.facing);
  const mission::March after = plan.march_of(picture, deed.rank, deed.to, deed.facing);
  const bool steers = picture.forces->scenario.tiling() == Tiling::hexes;
  const bool gains = after.time < before.time ||
                     (steers && after.time == before.time && after.askew < before.askew);
  const Aim aim = plan.aim_of(deed.rank);
  if (!gains || aim.kind == Aim::Kind::fight) return std::nullopt;
  return aim.kind == Aim::Kind::guard ? Errand{reinforce, aim.target} : duty_of(plan, deed.rank);
}

}  // namespace

std::optional<Errand> duty_of(const mission::Plan& plan, int rank) {
  const Aim aim = plan.aim_of(rank);
  switch (aim.kind) {
    case Aim::Kind::take: return Errand{march, aim.target};
    case Aim::Kind::guard: return Errand{hold, aim.target};
    case Aim::Kind::leave: return Errand{get_away};
    case Aim::Kind::hunt: return Errand{hunt, aim.target};
    case Aim::Kind::fight: return aim.zeal > 0 ? std::optional(Errand{engage}) : std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<int> post_at(const Picture& picture, int rank, Spot at) {
  return objective_within(picture, rank, at, true, 1);
}

int steps_to_enemy(const Picture& picture, int rank, Spot from) {
  return picture.steps_to(enemy_of(picture.side_of(rank)), from);
}

Errand errand_of(const Picture& picture, const mission::Plan& plan, const mission::Deed& deed) {
  if (deed.kind == Act::leave) return {get_away};
  if (const auto prize = objective_within(picture, deed.rank, deed.to, false, 0))
    return {take, *prize};
  const int steps = steps_to_enemy(picture, deed.rank, deed.to);
  const bool closes = deed.kind == Act::charge || steps == 1;
  const Aim aim = plan.aim_of(deed.rank);
  if ((closes || deed.kind == Act::fight) && aim.kind == Aim::Kind::take &&
      picture.atlas->way(deed.rank, aim.target, deed.to).time <= 3 * mission::kTurn &&
      is_defended(picture, deed.rank, aim.target))
    return {storm, aim.target};
  if (const auto post = post_at(picture, deed.rank, deed.to); post && deed.kind != Act::charge)
    return {hold, *post};
  if (const auto progress = progress_of(picture, plan, deed)) return *progress;
  if (closes) return {engage};
  if (deed.kind == Act::fight) return {stand};
  const int was = steps_to_enemy(picture, deed.rank, picture.figures[deed.rank].at);
  return {steps == was ? regroup : (steps < was ? advance : withdraw)};
}

}  // namespace vedette
