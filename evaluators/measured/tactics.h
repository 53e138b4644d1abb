// What fire and charges are roughly worth under each set of rules, in whole units. These are
// estimates for judging a position at a glance; the exact odds are in the rules.
#pragma once

#include "gamestate/featherstone/rules/game.h"
#include "gamestate/mexican/rules/game.h"

namespace vedette::measured {

class MexicanTactics : public mexican::View {
 public:
  using Mark = mexican::Mark;
  using Step = mexican::Step;
  using Fact = mexican::Fact;

  MexicanTactics(const Game& game, const State& now)
      : View(static_cast<const mexican::Game&>(game).view(now)) {}

  /// Casualties count for more as they near the half that loses the unit.
  float worth(UnitId id) const {
    const Unit& unit = state[id];
    const Arm arm = troops(id).arm;
    if (unit.is_lost() || mexican::is_at_half_strength(arm, unit.hits)) return 0;
    const float spent = std::min(1.0F, 2.0F * unit.hits / mexican::roster_of(arm) +
                                           0.5F * static_cast<float>(unit.guns_lost));
    if (unit.guns_lost == mexican::kGunsABattery) return 0;
    return 1 - spent * (0.5F + 0.3F * spent) - (unit.has(Mark::disordered) ? 0.03F : 0);
  }

  bool is_armed(UnitId id) const {
    return troops(id).arm != Arm::guns || state[id].formation == Formation::line;
  }

  /// It has yet to fire in this turn, and will be able to.
  bool is_loaded(UnitId id) const {
    const StepId step = state.clock.step;
    if (step != Step::fire && step != Step::fire_roll) return is_before_fire() && may_fire(id);
    const bool later =
        mexican::is_small_arm(troops(id).weapon) && !state.clock.facts.has(Fact::small_arms);
    return later || state[id].volley > 0;
  }

  /// How soon a side fires again after this turn, where 1 is at once.
  static float next_fire(Side /*side*/) { return 0.5F; }

  /// In hexes.
  int range(UnitId id) const {
    int inches = 0;
    for (const mexican::Band& band : mexican::kBands[static_cast<int>(troops(id).weapon)])
      inches = std::max(inches, band.up_to);
    return inches / mexican::kInchesAHex;
  }

  float damage(UnitId firer, UnitId target, int hexes) const {
    const mexican::Troops& kind = troops(firer);
    const auto band = mexican::band_at(kind.weapon, mexican::kInchesAHex * hexes);
    if (!band || aspect(firer, state[target].at) != Aspect::front) return 0;
    const Unit& unit = state[firer];
    const int bases =
        unit.formation == Formation::line ? mexican::counting_bases(kind.arm, unit.hits) : 1;
    const float hits =
        static_cast<float>(bases * band->dice * faces_from(kind.nation, band->needs)) /
        static_cast<float>(die_sides(kind.nation));
    constexpr std::array kWorthOfAHit{0.075F, 0.15F, 0.3F};
    return std::min(0.8F, hits * kWorthOfAHit[static_cast<int>(troops(target).arm)]);
  }

  int charge_reach(UnitId id) const {
    const bool able = troops(id).arm != Arm::guns && state[id].formation != Formation::square;
    return able && may_gallop(id) ? troops(id).paces.charge / mexican::kInchesAHex : 0;
  }

  /// For the attacker, whether it is in contact or has yet to charge.
  float gain(UnitId attacker, UnitId defender) const {
    const bool joined = state[attacker].foe == defender;
    const UnitSet attackers = joined ? attackers_of(defender) : UnitSet::of(attacker);
    const float wins = chance_to_win(melee(attackers, defender), defender);
    const float net = wins * cost_of_defeat(defender) / static_cast<float>(attackers.size()) -
                      (1 - wins) * cost_of_defeat(attacker);
    const bool fresh = !joined || (state[attacker].has(Mark::charging) && is_loaded(defender));
    return fresh ? net * chance_to_close(attacker, defender) : net;
  }

 private:
  bool is_before_fire() const {
    const StepId step = state.clock.step;
    return step <= Step::victors_option || step == Step::interval || step == Step::initiative;
  }

  /// The odds go nearly as the fourth power of the ratio of the mean scores.
  float chance_to_win(const mexican::Melee& fight, UnitId defender) const {
    if (state.clock.step == Step::loss_roll && state.clock.target == defender) {
      return state.clock.facts.has(Fact::attackers_won) ? 1 : 0;
    }
    const auto might = [](mexican::Points value, mexican::Nation nation, bool leads) {
      const float mean = static_cast<float>(value * (leads ? 4 : 3)) *
                         (nation == mexican::Nation::us ? 4.125F : 3.5F);
      return mean * mean * mean * mean;
    };
    const float attack =
        might(attack_value(fight), fight.attackers.front().nation, fight.attacker_leads);
    return attack /
           (1 + attack + might(defence_value(fight), fight.defender.nation, fight.defender_leads));
  }

  float cost_of_defeat(UnitId id) const {
    const mexican::Troops& kind = troops(id);
    const bool brittle = kind.arm == Arm::guns ||
                         fate_of(kind.arm, kind.quality, 1, muster.reading) == mexican::Fate::routs;
    const float share = kind.quality >= mexican::Quality::elite ? 0.25F : 0.35F;
    return brittle ? 0.85F * worth(id) : std::min(worth(id), share);
  }

  /// That the defender's fire has no six in it.
  float chance_to_close(UnitId attacker, UnitId defender) const {
    const mexican::Troops& kind = troops(defender);
    const auto band = mexican::band_at(kind.weapon, mexican::kInchesAHex);
    if (!band || state[defender].has(Mark::fired) ||
        aspect(defender, state[attacker].at) != Aspect::front) {
      return 1;
    }
    float chance = 1;
    for (int dice = band->dice * mexican::counting_bases(kind.arm, state[defender].hits); dice > 0;
         --dice) {
      chance *= 5.0F / static_cast<float>(die_sides(kind.nation));
    }
    return chance;
  }
};

class FeatherstoneTactics : public featherstone::View {
 public:
  using Mark = featherstone::Mark;
  using Step = featherstone::Step;

  FeatherstoneTactics(const Game& game, const State& now)
      : View(static_cast<const featherstone::Game&>(game).view(now)) {}

  float worth(UnitId id) const {
    const Unit& unit = state[id];
    if (unit.is_lost()) return 0;
    if (unit.has(Mark::fled)) return 0.55F;
    return unit.marks.has_any(Mark::abandoned, Mark::reforming, Mark::beaten) ? 0.93F : 1;
  }

  bool is_armed(UnitId id) const {
    const Unit& unit = state[id];
    return arm(id) != Arm::horse && unit.formation == Formation::line && !unit.has(Mark::abandoned);
  }

  bool is_loaded(UnitId id) const {
    const Clock& clock = state.clock;
    if (field.owner(id) != clock.side) return false;
    if (clock.step == Step::orders || clock.step == Step::interval ||
        clock.step == Step::recovery) {
      return may_fire(id);
    }
    const bool aiming = clock.step == Step::face_roll || clock.step == Step::fire_roll;
    return state[id].volley > 0 || (aiming && clock.unit == id);
  }

  float next_fire(Side side) const { return side == state.clock.side ? 0.7F : 1; }

  /// In hexes.
  int range(UnitId id) const { return troops(id).long_range / featherstone::kInchesAHex; }

  float damage(UnitId firer, UnitId target, int hexes) const {
    const auto band = troops(firer).range_at(featherstone::kInchesAHex * hexes);
    if (!band || state[target].has(Mark::abandoned) ||
        !hex::in_arc(state[firer].at, state[firer].facing, state[target].at)) {
      return 0;
    }
    return harm_of(
        featherstone::test_under_fire(arm(target), arm(firer), *band, cover_of(target, firer)));
  }

  int charge_reach(UnitId id) const {
    if (arm(id) == Arm::guns || state[id].formation != Formation::line) return 0;
    return allowance(id, Verb::charge, {}) / half_inches(featherstone::kInchesAHex);
  }

  float gain(UnitId attacker, UnitId defender) const {
    if (arm(defender) == Arm::guns) return 0.45F;
    const bool joined = state[attacker].foe == defender && state[attacker].in_contact();
    const float melee = net_of_melee(attacker, defender);
    if (joined && !state[attacker].has(Mark::charging)) return melee;
    if (!joined && !featherstone::may_charge(arm(attacker), arm(defender))) return 0;
    const float volley =
        harm_of(featherstone::test_under_fire(Arm::horse, Arm::foot, featherstone::Range::close));
    if (tangled()) return joined ? melee : net_of_test(attacker, defender, melee, volley);
    if (arm(attacker) == Arm::foot) return joined ? melee : 0;
    if (arm(defender) == Arm::horse || state[defender].formation != Formation::line) return melee;
    const bool head_on = aspect_of(state[defender], state[attacker].at) == Aspect::front;
    return head_on ? 0.7F * (melee - volley) : 0.85F * melee - 0.35F * volley;
  }

 private:
  /// A back move is worth this much of a rout.
  static constexpr float kBackMove = 0.1F;

  static float harm_of(featherstone::Test test) {
    return (1 + kBackMove) * static_cast<float>(test.score * test.faces) /
           featherstone::Test::kThrows;
  }

  float net_of_melee(UnitId attacker, UnitId defender) const {
    const float given = harm_of(featherstone::test_in_melee(arm(defender), arm(attacker)));
    const float taken = harm_of(featherstone::test_in_melee(arm(attacker), arm(defender)));
    return given - (1 - 2 * given / (1 + kBackMove)) * taken;
  }

  float net_of_test(UnitId attacker, UnitId defender, float melee, float volley) const {
    const featherstone::Charge charge{
        arm(attacker), troops(defender).type, troops(defender).grade,
        aspect_of(state[defender], state[attacker].at) == Aspect::front};
    // In the order of the results: contact, retreats, routs, pass-through, volley and evades.
    const std::array worths{melee, kBackMove, 1.0F, 0.0F, -volley, kBackMove};
    const auto ways = charge.ways();
    float sum = 0;
    float total = 0;
    for (std::size_t i = 0; i < ways.size(); ++i) {
      sum += worths[i] * static_cast<float>(ways[i]);
      total += static_cast<float>(ways[i]);
    }
    return sum / total;
  }
};

}  // namespace vedette::measured
