// What fire and charges are roughly worth under the 1846 rules. These are estimates for judging a
// position at a glance; the exact odds are in the rules.
#pragma once

#include "evaluators/measured/tactics.h"
#include "gamestate/mexican/rules/sequence.h"

namespace vedette::mexican {

/// See `measured::Tactics`.
class Tactics : public View {
 public:
  using Game = mexican::Game;

  Tactics(const Game& game, const State& now) : View(game.view(now)) {}

  /// Casualties count for more as they near the half that loses the unit.
  float worth(UnitId id) const {
    const Unit& unit = state[id];
    const Arm arm = troops(id).arm;
    if (unit.is_lost() || is_at_half_strength(arm, unit.hits)) return 0;
    const float spent = std::min(
        1.0F, 2.0F * unit.hits / roster_of(arm) + 0.5F * static_cast<float>(unit.guns_lost));
    if (unit.guns_lost == kGunsABattery) return 0;
    return 1 - spent * (0.5F + 0.3F * spent) - (unit.has(Mark::disordered) ? 0.03F : 0);
  }

  bool is_armed(UnitId id) const {
    return troops(id).arm != Arm::guns || state[id].formation == Formation::line;
  }

  /// It has yet to fire in this turn, and will be able to.
  bool is_loaded(UnitId id) const {
    const StepId step = state.clock.step;
    if (step != Step::fire && step != Step::fire_roll) return is_before_fire() && may_fire(id);
    const bool later = is_small_arm(troops(id).weapon) && !state.clock.facts.has(Fact::small_arms);
    return later || state[id].volley > 0;
  }

  /// How soon a side fires again after this turn, where 1 is at once.
  static float next_fire(Side /*side*/) { return 0.5F; }

  /// In hexes.
  int range(UnitId id) const {
    int inches = 0;
    for (const Band& band : kBands[static_cast<int>(troops(id).weapon)])
      inches = std::max(inches, band.up_to);
    return inches / kInchesAHex;
  }

  float damage(UnitId firer, UnitId target, int hexes) const {
    const Troops& kind = troops(firer);
    const auto band = band_at(kind.weapon, kInchesAHex * hexes);
    if (!band || aspect(firer, state[target].at) != Aspect::front) return 0;
    const Unit& unit = state[firer];
    const int bases = unit.formation == Formation::line ? counting_bases(kind.arm, unit.hits) : 1;
    const float hits =
        static_cast<float>(bases * band->dice * faces_from(kind.nation, band->needs)) /
        static_cast<float>(die_sides(kind.nation));
    constexpr std::array kWorthOfAHit{0.075F, 0.15F, 0.3F};
    return std::min(0.8F, hits * kWorthOfAHit[static_cast<int>(troops(target).arm)]);
  }

  int charge_reach(UnitId id) const {
    const bool able = troops(id).arm != Arm::guns && state[id].formation != Formation::square;
    return able && may_gallop(id) ? troops(id).paces.charge / kInchesAHex : 0;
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

  static bool loses_fire_by_moving(Arm arm) { return arm == Arm::guns; }
  static bool loses_by_first_shot(Arm /*arm*/) { return true; }
  static bool is_fixed(UnitId /*id*/) { return false; }
  static bool is_shaken(const Unit& unit) { return unit.has(Mark::disordered); }
  int nation(Side side) const { return static_cast<int>(setup.nations[side]); }
  int house_rule() const { return static_cast<int>(setup.house_rules.reading); }
  static bool opens_turn() { return false; }

  bool has_had_its_move(UnitId id) const {
    const Clock& clock = state.clock;
    const bool moving = clock.step <= Step::victors_option || clock.step == Step::initiative ||
                        (clock.step == Step::interval && clock.move + 1 < kMovesATurn);
    return !moving || state[id].has(Mark::ordered);
  }

  static float merit_of(Order order, const Prospects& prospects) {
    switch (order.verb) {
      case Verb::ride: return prospects[index_of(order.unit)].engaged ? 1 : -1;
      case Verb::forfeit: return -5 * prospects[index_of(order.unit)].melee - 1.2F;
      case Verb::creep: return 0.1F;
      case Verb::retire: return -1;
      case Verb::lead: return -0.5F;
      case Verb::occupy:
      case Verb::pursue:
      case Verb::countercharge: return 1;
      default: return 0;
    }
  }

  static mission::OrderSummary summary_of(VerbId verb, const Unit& unit) {
    using Kind = mission::OrderSummary::Kind;
    const auto step = [&](Hexside way, Hexside facing) {
      return mission::OrderSummary{.kind = Kind::move,
                                   .from = unit.at,
                                   .to = hex::next(unit.at, way),
                                   .facing = index_of(facing),
                                   .stops_short = verb == Verb::creep};
    };
    switch (verb) {
      case Verb::creep: return step(unit.facing, unit.facing);
      case Verb::retire: return step(opposite(unit.facing), unit.facing);
      case Verb::occupy: return step(unit.way, unit.way);
      case Verb::pursue: return in_place(Kind::charge, unit);
      case Verb::ride: return in_place(Kind::ride, unit);
      default: return {};
    }
  }

 private:
  bool is_before_fire() const {
    const StepId step = state.clock.step;
    return step <= Step::victors_option || step == Step::interval || step == Step::initiative;
  }

  /// The odds go nearly as the fourth power of the ratio of the mean scores.
  float chance_to_win(const Melee& fight, UnitId defender) const {
    if (state.clock.step == Step::loss_roll && state.clock.target == defender) {
      return state.clock.facts.has(Fact::attackers_won) ? 1 : 0;
    }
    const auto might = [](Points value, Nation nation, bool leads) {
      const float mean =
          static_cast<float>(value * (leads ? 4 : 3)) * (nation == Nation::us ? 4.125F : 3.5F);
      return mean * mean * mean * mean;
    };
    const float attack =
        might(attack_value(fight), fight.attackers.front().nation, fight.attacker_leads);
    return attack /
           (1 + attack + might(defence_value(fight), fight.defender.nation, fight.defender_leads));
  }

  float cost_of_defeat(UnitId id) const {
    const Troops& kind = troops(id);
    const bool brittle = kind.arm == Arm::guns || fate_of(kind.arm, kind.quality, 1,
                                                          setup.house_rules.reading) == Fate::routs;
    const float share = kind.quality >= Quality::elite ? 0.25F : 0.35F;
    return brittle ? 0.85F * worth(id) : std::min(worth(id), share);
  }

  /// That the defender's fire has no six in it.
  float chance_to_close(UnitId attacker, UnitId defender) const {
    const Troops& kind = troops(defender);
    const auto band = band_at(kind.weapon, kInchesAHex);
    if (!band || state[defender].has(Mark::fired) ||
        aspect(defender, state[attacker].at) != Aspect::front) {
      return 1;
    }
    float chance = 1;
    for (int dice = band->dice * counting_bases(kind.arm, state[defender].hits); dice > 0; --dice) {
      chance *= 5.0F / static_cast<float>(die_sides(kind.nation));
    }
    return chance;
  }
};

}  // namespace vedette::mexican
