#include "evaluators/hm/hand_evaluator.h"

#include <cmath>

#include "evaluators/hm/exit_march.h"
#include "evaluators/hm/landmarks.h"
#include "gamestate/core/portable_math.h"
#include "gamestate/hm/rules/melee.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/mission/victory.h"

namespace vedette::hm {
namespace {

constexpr float kWorthOfAHit = 0.35F;
constexpr float kWorthOfAGeneral = 0.8F;
/// Of each point for leaving, over what any victory point is worth.
constexpr float kWorthOfAnExitPoint = 0.5F;
/// What is left of a threat that the enemy may answer first, or that needs an order yet.
constexpr float kLaterAttack = 0.3F;
constexpr float kLaterVolley = 0.35F;
constexpr float kLaterCannonade = 0.6F;

float worth(const Troops& troops, int hits_left) {
  if (hits_left <= 0) return 0;
  const float arms = 0.04F * (troops.melee - 3) + 0.02F * (std::min<int>(troops.range, 6) - 2) +
                     0.05F * (troops.movement - 1);
  return 0.3F + kWorthOfAHit * hits_left + arms;
}

/// The chances of no hit, one, two, and three or more.
struct Hits {
  std::array<float, 4> chance{1, 0, 0, 0};

  /// Adds two dice at this power, which are thrown with probability `thrown`.
  void add_dice(int power, float thrown = 1) {
    const auto ways = Melee<Small>::ways_to_hit(power);
    std::array<float, 4> sum{};
    for (int had = 0; had < 4; ++had) {
      sum[had] += chance[had] * (1 - thrown);
      for (int more = 0; more < 3; ++more) {
        sum[std::min(had + more, 3)] += chance[had] * thrown * ways[more] / 36;
      }
    }
    chance = sum;
  }

  float at_least(int hits) const {
    float sum = 0;
    for (int i = std::max(hits, 0); i < 4; ++i) sum += chance[i];
    return sum;
  }
};

template <class Size>
class Appraisal {
 public:
  using Grid = typename Size::Grid;

  Appraisal(View<Size> view, Side side)
      : view_(view), state_(view.state), side_(side), landmarks_(view, side) {}

  Factors factors() const {
    Factors factors{.breaking = breaking(), .objectives = points(), .generals = generals()};
    for (const Cell cell : state_.units_of(side_)) {
      factors.strength += worth(view_.troops_at(cell), view_.hits_left(cell));
      factors.objectives += approach(cell);
      factors.threats += fire(cell);
      factors.cover += cover(cell);
      factors.flanks += flanks(cell);
    }
    const float soon = is_active() ? 1 : kLaterAttack;
    for (const Cell defender : Melee<Size>(view_).defenders(side_)) {
      factors.threats += soon * attack(defender);
    }
    if (view_.field.has_missions) factors.missions = missions();
    return factors;
  }

 private:
  bool is_active() const { return state_.step >= Step::activation && state_.side == side_; }

  float breaking() const { return -2.0F / std::max(1, mission::losses_to_break(view_, side_)); }

  /// The worth of a victory point.
  float urgency() const { return 2.0F / (1 + view_.field.scenario.turns - state_.turn); }

  float points() const {
    return 0.1F * mission::objective_points(view_, side_) +
           urgency() * mission::points(view_, side_);
  }

  float missions() const {
    const Scenario& scenario = view_.field.scenario;
    float sum = scenario.wins_ties == side_ ? 0.5F * urgency() : 0;
    for (const Objective& objective : scenario.objectives) {
      if (!objective.until || !view_.holds(side_, Grid::cell(objective.area.front()))) continue;
      sum += 0.7F * objective.points / (1 + std::max(0, *objective.until - state_.turn));
    }
    for (const UnitId id : view_.field.leavers[side_]) sum += leaver(id);
    for (const General general : state_.generals[side_]) {
      if (general.at == kDeparted) sum += kWorthOfAGeneral;
    }
    return sum;
  }

  /// A unit that has left is saved, not lost. One that has not has most of its points in prospect,
  /// and all of them while it has other work and time for it.
  float leaver(UnitId id) const {
    const Cell at = state_[id].at;
    const Troops& troops = view_.field.troops(id);
    const int points = view_.field.regiment(id).exit_points;
    if (at == kDeparted) return worth(troops, troops.strength) + kWorthOfAnExitPoint * points;
    if (!on_map(at)) return 0;
    const ExitMarch<Size> march(view_, at);
    if (march.turns_to_spare() < 0) return 0;
    const float prize = (kWorthOfAnExitPoint + urgency()) * points;
    if (!march.is_pressing()) return prize;
    return prize * std::max(0.2F, 0.85F - 0.05F * march.half_moves_from(at));
  }

  float approach(Cell cell) const {
    const Troops& troops = view_.troops_at(cell);
    if (troops.is(Arm::wagons)) return 0;
    const int steps = landmarks_.steps_to_goal(cell);
    return -0.025F * std::max(0, steps - (troops.is(Arm::artillery) ? troops.range / 2 : 1));
  }

  float cover(Cell cell) const {
    const Ground& ground = view_.field.ground(cell);
    const bool horse = view_.troops_at(cell).is(Arm::cavalry);
    float sum = ground.height > 0 ? 0.04F : 0;
    if (ground.terrain == Terrain::town) sum += 0.12F;
    if (ground.terrain == Terrain::woods) sum += horse ? -0.08F : 0.07F;
    if (ground.going() == Terrain::river) sum -= 0.06F;
    return sum;
  }

  /// A unit wants its enemies in front of it, and friends at its sides.
  float flanks(Cell cell) const {
    const Field<Size>& field = view_.field;
    const Unit unit = state_.unit_at(cell);
    const auto near = view_.enemies_of(side_) & field.within(cell, 3);
    const auto& arc = field.arc(cell, unit.facing);
    const int neighbours = (state_.units_of(side_) & field.within(cell, 1)).size() - 1;
    float sum = 0.012F * neighbours + ((view_.enemies_of(side_) & arc).any() ? 0.015F : 0);
    if (unit.has(Mark::square)) return sum - 0.02F;
    sum -= 0.02F * (near - arc).size() + 0.04F * Melee<Size>(view_).enemies_on_flanks(cell);
    const bool vulnerable = view_.hits_left(cell) == 1 || !view_.troops_at(cell).can_attack();
    return vulnerable ? sum - 0.04F * (near & field.within(cell, 2)).size() : sum;
  }

  float generals() const {
    float sum = 0;
    for (const General general : state_.generals[side_]) {
      if (!on_map(general.at)) continue;
      const bool exposed = (view_.enemies_of(side_) & view_.field.within(general.at, 4)).any();
      sum += kWorthOfAGeneral;
      if (!state_.units_of(side_).has(general.at)) {
        sum -= exposed ? 0.5F : 0.05F;
      } else if (exposed && view_.hits_left(general.at) == 1) {
        sum -= 0.1F;
      }
    }
    return sum;
  }

  /// What the owner of the unit on `cell` loses if it takes these hits.
  float loss(Cell cell, int hits) const {
    const int left = view_.hits_left(cell);
    if (left <= 0) return 0;
    if (hits < left) return kWorthOfAHit * hits;
    const Side owner = state_.side_at(cell);
    const int margin = std::max(1, mission::losses_to_break(view_, owner));
    const float nearer_breaking = margin == 1 ? 3 : 2.0F / (margin * (margin - 1));
    return worth(view_.troops_at(cell), left) + nearer_breaking +
           (view_.has_general(cell, owner) ? kWorthOfAGeneral : 0) +
           kWorthOfAnExitPoint * exit_points_at(view_, cell);
  }

  float expected_loss(Cell cell, const Hits& hits) const {
    float sum = 0;
    for (int taken = 1; taken < 4; ++taken) sum += hits.chance[taken] * loss(cell, taken);
    return sum;
  }

  float fire(Cell cell) const {
    const Troops& troops = view_.troops_at(cell);
    if (troops.range == 0) return 0;
    const Shooting<Size> shooting(view_);
    float best = 0;
    for (const Cell target : shooting.targets(cell)) {
      best = std::max(best, shooting.hit_chance(cell, target) * loss(target, 1));
    }
    if (troops.is(Arm::artillery)) return kLaterCannonade * best;
    return (kLaterVolley + (state_.unit_at(cell).has(Mark::smoke) ? 1 : 0)) * best;
  }

  float attack(Cell defender) const {
    const Melee<Size> melee(view_);
    const Unit unit = state_.unit_at(defender);
    const FacingSet attackers = melee.attackers(defender);
    const bool frontal = attackers.has(unit.facing);
    const bool may_react = state_.step <= Step::fire_roll;
    // A defender with nobody to its front turns to meet an attacker, and loses that penalty.
    const Facing front = frontal ? unit.facing : attackers.first();
    const bool turns = may_react && !view_.contacts(defender, enemy_of(side_)).has(unit.facing);
    const bool fires_first =
        unit.has(Mark::defensive_fire) ||
        (may_react && frontal && view_.troops_at(defender).has_defensive_fire());

    const Cell leader = Grid::next(defender, front);
    Hits reply;
    reply.add_dice(std::min(5, melee.defence(defender) + (turns ? 1 : 0)));
    Hits blows;
    for (const Facing way : attackers) {
      const float stopped =
          fires_first && way == front ? reply.at_least(view_.hits_left(leader)) : 0;
      blows.add_dice(melee.attack(Grid::next(defender, way), defender), 1 - stopped);
    }
    const bool trapped = attackers.size() > 1 && !unit.has(Mark::square) &&
                         !Movement<Size>(view_, enemy_of(side_)).retreats(defender).any();
    const float gain = trapped ? loss(defender, 3) : expected_loss(defender, blows);
    return gain - expected_loss(leader, reply);
  }

  View<Size> view_;
  const State<Size>& state_;
  Side side_;
  Landmarks<Size> landmarks_;
};

}  // namespace

template <class Size>
Factors HandEvaluator<Size>::factors(const State<Size>& state, Side side) const {
  return Appraisal<Size>(rules_->view(state), side).factors();
}

template <class Size>
float HandEvaluator<Size>::value(const State<Size>& state) const {
  const float lead = factors(state, Side::blue).total() - factors(state, Side::red).total();
  // A unit counts for more in a small battle.
  return logistic(2.4F * lead / std::sqrt(static_cast<float>(state.occupied().size() + 1)));
}

template class HandEvaluator<Small>;
template class HandEvaluator<Medium>;
template class HandEvaluator<Large>;

}  // namespace vedette::hm
