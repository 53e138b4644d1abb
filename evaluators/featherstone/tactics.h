// What fire and charges are roughly worth under Featherstone's rules. These are estimates for
// judging a position at a glance; the exact odds are in the rules.
#pragma once

#include "evaluators/measured/tactics.h"
#include "gamestate/featherstone/rules/game.h"

namespace vedette::featherstone {

/// See `measured::Tactics`.
class Tactics : public View {
 public:
  using Game = featherstone::Game;

  Tactics(const Game& game, const State& now) : View(game.view(now)) {}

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
  int range(UnitId id) const { return troops(id).long_range / kInchesAHex; }

  float damage(UnitId firer, UnitId target, int hexes) const {
    const auto band = troops(firer).range_at(kInchesAHex * hexes);
    if (!band || state[target].has(Mark::abandoned) ||
        !hex::in_arc(state[firer].at, state[firer].facing, state[target].at)) {
      return 0;
    }
    return harm_of(test_under_fire(arm(target), arm(firer), *band, cover_of(target, firer)));
  }

  int charge_reach(UnitId id) const {
    if (arm(id) == Arm::guns || state[id].formation != Formation::line) return 0;
    return allowance(id, Verb::charge, {}) / half_inches(kInchesAHex);
  }

  float gain(UnitId attacker, UnitId defender) const {
    if (arm(defender) == Arm::guns) return 0.45F;
    const bool joined = state[attacker].foe == defender && state[attacker].in_contact();
    const float melee = net_of_melee(attacker, defender);
    if (joined && !state[attacker].has(Mark::charging)) return melee;
    if (!joined && !may_charge(arm(attacker), arm(defender))) return 0;
    const float volley = harm_of(test_under_fire(Arm::horse, Arm::foot, Range::close));
    if (tangled()) return joined ? melee : net_of_test(attacker, defender, melee, volley);
    if (arm(attacker) == Arm::foot) return joined ? melee : 0;
    if (arm(defender) == Arm::horse || state[defender].formation != Formation::line) return melee;
    const bool head_on = aspect_of(state[defender], state[attacker].at) == Aspect::front;
    return head_on ? 0.7F * (melee - volley) : 0.85F * melee - 0.35F * volley;
  }

  static bool loses_fire_by_moving(Arm /*arm*/) { return true; }
  static bool loses_by_first_shot(Arm arm) { return arm == Arm::guns; }
  static bool is_shaken(const Unit& unit) {
    return unit.marks.has_any(Mark::abandoned, Mark::reforming);
  }
  static int nation(Side /*side*/) { return 0; }
  int house_rule() const { return tangled() ? 1 : 0; }
  /// What comes between two turns counts with the later, but for the second side's deployment.
  bool opens_turn() const {
    if (mission::is_in(*this, Interlude::deployment)) return state.clock.side == first_to_deploy();
    return is_interlude(state.clock.step) || state.clock.side == first_side(field.scenario);
  }

  bool has_had_its_move(UnitId id) const {
    const Clock& clock = state.clock;
    if (field.owner(id) != clock.side) return clock.side != first_side(field.scenario);
    return (clock.step != Step::orders && clock.step != Step::recovery) ||
           state[id].has(Mark::ordered);
  }

  static float merit_of(Order order, const Prospects& /*prospects*/) {
    return order.verb == Verb::follow_up ? 1 : 0;
  }
  static mission::OrderSummary summary_of(VerbId verb, const Unit& unit) {
    return verb == Verb::follow_up ? in_place(mission::OrderSummary::Kind::charge, unit)
                                   : mission::OrderSummary{};
  }

 private:
  /// A back move is worth this much of a rout.
  static constexpr float kBackMove = 0.1F;

  static float harm_of(Test test) {
    return (1 + kBackMove) * static_cast<float>(test.score * test.faces) / Test::kThrows;
  }

  float net_of_melee(UnitId attacker, UnitId defender) const {
    const float given = harm_of(test_in_melee(arm(defender), arm(attacker)));
    const float taken = harm_of(test_in_melee(arm(attacker), arm(defender)));
    return given - (1 - 2 * given / (1 + kBackMove)) * taken;
  }

  float net_of_test(UnitId attacker, UnitId defender, float melee, float volley) const {
    const Charge charge{arm(attacker), troops(defender).type, troops(defender).grade,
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

}  // namespace vedette::featherstone
