#include "evaluators/ecw/hand_evaluator.h"

#include "evaluators/mission/interludes.h"
#include "gamestate/core/portable_math.h"

namespace vedette::ecw {
namespace {

constexpr float kAnOrder = 0.035F;
constexpr float kASavedCounter = 0.012F;
constexpr float kSupport = 0.02F;
constexpr float kLeading = 0.05F;

constexpr float real(int number) { return static_cast<float>(number); }

float march_of(const Fighter& fighter, Sighting enemy) {
  if (!on_map(enemy.at)) return 0;
  return kAnOrder * orders_to_engage(fighter, enemy.steps,
                                     askew(fighter.unit.at, fighter.unit.facing, enemy.at));
}

/// Nearness to the enemy would count for both sides alike, and neither would advance. So this is
/// the ground gained, as far as the nearest enemy, with what the unit's array will save or cost.
float progress_of(const Field& field, const Fighter& fighter, Side side, Sighting enemy) {
  if (!on_map(enemy.at)) return 0;
  const MapOf<Tile>& map = field.scenario.map;
  const auto depth = [&](Cell cell) {
    const Square place = hex::square(cell);
    const float north =
        real(place.rank) + 0.5F * real(place.file % 2) - real(2 * map.ranks - 1) / 4;
    return side == Side::blue ? north : -north;
  };
  const float wide = std::abs(real(hex::square(fighter.unit.at).file) - real(map.files - 1) / 2);
  const float ground = std::min(depth(fighter.unit.at), depth(enemy.at) - 1) - 0.15F * wide;
  Fighter deployed = fighter;
  deployed.unit.formation = Formation::line;
  const float pace = real(std::max<int>(1, fighter.troops.movement));
  // Counted from the baseline, so that no unit is a burden for being far back.
  return kAnOrder *
             ((ground + real(map.ranks) / 2) / pace + orders_to_engage(deployed, enemy.steps, 0)) -
         march_of(fighter, enemy);
}

float objective_pull(int steps) { return steps == 0 ? 0.6F : 0.5F / real(2 + steps); }

/// A general is safest with a unit that is not about to be destroyed.
float generals_place(View view, Cell at, Side side) {
  if (const std::optional<UnitId> id = view.unit_on(at, side)) {
    return view.fighter(*id).bases_left() > 1 ? kLeading : -kLeading / 2;
  }
  const int danger = std::max(0, 4 - view.nearest_unit(at, enemy_of(side)).steps);
  return -0.12F * real(danger) - 0.005F * real(std::min(8, view.nearest_unit(at, side).steps));
}

/// To the attacker, once any reaction has had the result that `defender` shows.
float melee_worth(View view, const Fighter& defender) {
  const Combat& combat = view.state.combat;
  const Fighter attacker = view.fighter_on(combat.from);
  return threat_of(attack_dice(attacker, defender, hex::way_to(combat.from, combat.at)), attacker,
                   defender)
      .worth;
}

/// To the attacker, if the defender tries that.
float worth_after_test(View view, Hexside facing, Formation formation) {
  Fighter failed = view.fighter_on(view.state.combat.at);
  Fighter passed = failed;
  passed.unit.facing = facing;
  passed.unit.formation = formation;
  if (failed.troops.is_foot() && !failed.is(formation)) failed.unit.formation = Formation::unformed;
  const float chance = real(7 - Fighting(view).reaction_score()) / 6;
  return chance * melee_worth(view, passed) + (1 - chance) * melee_worth(view, failed);
}

float worth_of_attack(View view, int dice, Cell from, Cell to) {
  constexpr float kADieOnAGeneral = 0.17F;
  if (!view.unit_on(to)) return kADieOnAGeneral * real(dice);
  return threat_of(dice, view.fighter_on(from), view.fighter_on(to)).worth;
}

/// To the active side.
float worth_in_hand(View view) {
  const Combat& combat = view.state.combat;
  switch (view.state.step) {
    case Step::reaction: return melee_worth(view, view.fighter_on(combat.at));
    case Step::reaction_roll: return worth_after_test(view, combat.facing, combat.formation);
    case Step::battle_roll: {
      const int dice = Fighting(view).battle_dice();
      if (!combat.defender_rolls()) return worth_of_attack(view, dice, combat.from, combat.at);
      return -harm(dice, view.fighter_on(combat.from), true);
    }
    default: return 0;
  }
}

void add_unit(View view, const Threats::Standing& standing, UnitId id, Factors& factors) {
  const Fighter fighter = view.fighter(id);
  const Side side = view.field.owner(id);
  const bool moves_next = (side == view.state.side) == (view.state.step == Step::activation);
  factors.losses -= real(fighter.unit.hits) * worth_of_a_base(fighter.troops);
  factors.attacks += std::max(0.0F, standing.pending.worth);
  factors.attacks += std::max(0.0F, standing.possible.worth) * (moves_next ? 0.33F : 0.12F);
  factors.march += progress_of(view.field, fighter, side, standing.enemy);
  if (standing.threats > 0 && view.adjacent_units(fighter.unit.at, side) >= 2)
    factors.command += kSupport;
}

class RulesOfThumb {
 public:
  explicit RulesOfThumb(View view)
      : view_(view), side_(side_of(Rules::actor(view.state))), prospector_(view, side_) {}

  float rate(Order order) {
    const Combat& combat = view_.state.combat;
    switch (order.verb) {
      case Verb::end:
      case Verb::stand: return 0;
      case Verb::leave: return 1;
      case Verb::ignore: return real(order.number());
      case Verb::ride:
        return generals_place(view_, order.to, side_) - generals_place(view_, order.from, side_) -
               kASavedCounter;
      case Verb::attack:
        return worth_of_attack(
            view_, Fighting(view_).dice_for(view_.fighter_on(order.from), side_, order.to),
            order.from, order.to);
      case Verb::react: {
        const bool squarely = order.facing == hex::way_to(combat.at, combat.from);
        return melee_worth(view_, view_.fighter_on(combat.at)) -
               worth_after_test(view_, order.facing, order.formation) - (squarely ? 0.02F : 0.03F);
      }
      case Verb::retreat: return room_to_retreat(prospector_(order));
      default: return gain(prospector_(order)) - (order.verb == Verb::advance ? 0 : kASavedCounter);
    }
  }

 private:
  float room_to_retreat(const Prospect& prospect) const {
    const Movement movement(view_, side_);
    const bool room =
        movement.is_vacant(hex::next(prospect.after.unit.at, opposite(forward_for(side_))));
    return (room ? 1.0F : 0) + 0.1F * real(std::min(3, prospect.enemy.steps) + prospect.friends);
  }

  /// Standing beside the enemy without attacking hands him the first blow.
  static float gain(const Prospect& prospect) {
    const bool weak = prospect.after.bases_left() == 1;
    const bool exposed = prospect.enemy.steps <= 2 && prospect.askew() >= 2;
    float gain =
        march_of(prospect.before, prospect.enemy_before) - march_of(prospect.after, prospect.enemy);
    if (weak)
      gain = 0.02F *
             real(std::min(5, prospect.enemy.steps) - std::min(5, prospect.enemy_before.steps));
    gain +=
        objective_pull(prospect.objective.steps) - objective_pull(prospect.objective_before.steps);
    if (prospect.attack.dice > 0) return gain + prospect.attack.worth;
    if (prospect.enemy.steps == 1 && prospect.enemy_before.steps > 1) gain -= 0.15F;
    return gain - (exposed ? 0.1F : 0);
  }

  View view_;
  Side side_;
  Prospector prospector_;
};

}  // namespace

Factors factors_of(View view, const Threats& threats, Side side) {
  const State& state = view.state;
  const Scenario& scenario = view.field.scenario;
  const int banners = view.banners(side);
  Factors factors;
  factors.banners = real(banners) * (1 + 2 / real(1 + scenario.turns - state.turn)) +
                    0.3F * real(state.lost[enemy_of(side)]) +
                    0.8F / real(std::max(1, *view.field.target[side] - banners));
  for (const UnitId id : view.field.ids(side)) {
    if (on_map(state[id].at)) add_unit(view, threats[id], id, factors);
  }
  if (side == state.side) factors.attacks += worth_in_hand(view);
  for (int index = 0; index < std::ssize(scenario.objectives); ++index) {
    const Objective& objective = scenario.objectives[index];
    const Cell at = hex::cell(view.field.middle_of(index));
    if (!objective.counts_for(side) || (state.held[side] & view.field.objective_bit(at)) != 0)
      continue;
    factors.objectives +=
        real(objective.points) * objective_pull(view.nearest_unit(at, side).steps);
  }
  for (const General general : state.generals[side]) {
    if (on_map(general.at)) factors.command += generals_place(view, general.at, side);
  }
  factors.command += kASavedCounter * real(std::min<int>(state.counters[side], kMostSavedCounters));
  return factors;
}

float log_odds_of(View view, const Threats& threats) {
  constexpr float kABanner = 0.75F;
  return kABanner * (factors_of(view, threats, Side::blue).total() -
                     factors_of(view, threats, Side::red).total());
}

float HandEvaluator::value(const State& state) {
  threats_.take(rules_->view(state));
  return logistic(log_odds_of(rules_->view(state), threats_));
}

void HandEvaluator::prior(const State& state, absl::Span<const Action> actions,
                          absl::Span<float> merits) const {
  if (is_interlude(state.step))
    return mission::rate_between_turns(rules_->view(state), actions, merits);
  // Makes banners the logarithms of weights.
  constexpr float kSharpness = 20;
  RulesOfThumb rules(rules_->view(state));
  for (std::size_t i = 0; i < actions.size(); ++i)
    merits[i] = kSharpness * rules.rate(Order::of(actions[i]));
}

}  // namespace vedette::ecw
