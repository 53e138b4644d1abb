#include "gamestate/ecw/text/objections.h"

#include <absl/strings/str_format.h>

#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"
#include "gamestate/ecw/text/notation.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

Fault why_no_fire(View view, const Fighter& firer, Side side, Cell to) {
  const Cell from = firer.unit.at;
  if (firer.troops.is_horse()) return "Horse does not fire, and the target is not adjacent (E3)";
  if (firer.is(Formation::pikes)) return "a stand of pikes does not fire (E4)";
  const int steps = hex::distance(from, to);
  const bool guns = firer.troops.type == Type::guns;
  if (steps > firer.troops.range) {
    return StrFormat("that is %d hexes, and %s reach %d (%s)", steps, guns ? "guns" : "muskets",
                     firer.troops.range, guns ? "E22" : "E3");
  }
  if (own_fire_dice(firer, steps) <= 0) return "it has no dice left at that range (E22)";
  if (!view.unit_on(to)) return "a lone general is attacked only in melee (E15)";
  if (view.adjacent_units(from, enemy_of(side)) > 0) return "it is adjacent to an enemy unit (E10)";
  if (!hex::in_arc(from, firer.unit.facing, to)) return "the target is outside its arc (E2)";
  return Fighting(view).in_sight(from, to) ? Fault() : "its sight is blocked (E10)";
}

Fault why_not_by_its_duty(const Fighter& attacker, Cell to) {
  const Unit unit = attacker.unit;
  if (unit.duty == Duty::idle) return "only a unit that has had an order may attack (E6)";
  if (unit.duty == Duty::spent)
    return "it has attacked already, or its order left it no attack (E6 to E8)";
  if (hex::distance(unit.at, to) > 1) return "a unit that has moved does not fire (E7)";
  return "Horse that has moved attacks only the hex directly ahead (E8)";
}

Fault why_no_move(View view, UnitId id, const TypedOrder& typed, Cell to) {
  const auto [troops, unit, ground] = view.fighter(id);
  const Formation formation = typed.formation.value_or(unit.formation);
  const bool reforms = formation != unit.formation;
  if (typed.verb == Verb::hold) {
    return unit.formation == Formation::column
               ? "a column cannot attack, and so has nothing to hold for (E4, E20)"
               : "a unit that holds keeps its hex, its facing and its formation (E20)";
  }
  if (Fault fault = formation_fault(troops.type, formation, ground)) return fault;
  if (reforms && formation == Formation::undeclared)
    return "no unit is ordered to be undeclared (E21)";
  if (!typed.facing && formation != Formation::pikes) return std::nullopt;
  if (typed.formation && !reforms) return "it is in that formation already; leave the word out";
  if (reforms && formation == Formation::pikes && to == unit.at)
    return "a stand of pikes has no facing (E4)";
  if (reforms && troops.is_foot()) return "a change of formation takes all of Foot's move (E7)";
  if (unit.formation == Formation::pikes) return "a stand of pikes neither moves nor turns (E4)";
  if (to == unit.at) {
    return formation == Formation::column
               ? "that changes nothing (E7)"
               : "that changes nothing; to stay and attack, order it to hold (E20)";
  }
  if (!view.unit_on(to) && view.general_on(to, enemy_of(view.state.side)))
    return "an enemy general blocks " + hex::name_of(to) + " (E15)";
  if (!Movement(view, view.state.side).is_vacant(to))
    return hex::name_of(to) + " is taken or impassable (E1, E16)";
  if (unit.fired) return "guns that have fired never leave their hex (E22)";
  if (troops.type == Type::guns && !takes_guns(ground, view.field.ground(to)))
    return "guns enter woods, rough ground or a ford only by road (E23)";
  const int move = troops.move_in(formation);
  for (const Manoeuvre& manoeuvre : manoeuvres_of(troops, unit.formation, unit.facing)) {
    if (index_of(unit.at) + manoeuvre.stride == index_of(to) && manoeuvre.facing == typed.facing &&
        manoeuvre.formation == formation && hex::distance(unit.at, to) <= move + 1) {
      return "every way there is blocked, ends early in terrain, or needs a road (E1, E7, E16, "
             "E19)";
    }
  }
  return StrFormat(
      "it has a move of %d, steps only straight ahead, and turns 60 degrees free in each hex "
      "that it enters; any other turn, or a change of formation, costs %s (E7)",
      move, is_mounted(troops.type) ? "1" : "the whole move");
}

Fault why_no_order(View view, const TypedOrder& typed, Cell from, Cell to) {
  const Side side = view.state.side;
  if (view.state.counters[side] == 0) return "there are no counters left (E5)";
  if (typed.verb == Verb::ride) {
    const std::optional<int> number = view.general_on(from, side);
    if (!number) return StrFormat("%s has no general on %s", name_of(side), hex::name_of(from));
    if (view.state.generals[side][*number].ordered) return "he has had his order this turn (E19)";
    return "a general rides up to 3 hexes, round enemies and rivers, stops in terrain, and shares "
           "no hex with another (E5, E19)";
  }
  const std::optional<UnitId> id = view.unit_on(from, side);
  if (!id) return StrFormat("%s has no unit on %s", name_of(side), hex::name_of(from));
  if (view.state[*id].duty != Duty::idle) return "it has had its order this turn (E5)";
  mission::Objection limit = mission::objection_to_order(view, *id, to);
  if (limit.empty() && typed.verb == Verb::leave) {
    limit = view.state[*id].fired ? "guns that have fired never leave their hex (E22)"
                                  : mission::objection_to_leaving(view, *id);
  }
  return limit.empty() ? why_no_move(view, *id, typed, to) : std::string(limit);
}

Fault why_no_reaction(const Fighter& defender, const TypedOrder& typed) {
  if (!typed.formation) return std::nullopt;
  const Formation formation = *typed.formation;
  if (Fault fault = formation_fault(defender.troops.type, formation, defender.ground)) return fault;
  if (!defender.is(formation) && formation == Formation::undeclared)
    return "no unit reacts by becoming undeclared (E21)";
  if (formation == Formation::pikes && typed.facing) return "a stand of pikes has no facing (E4)";
  if (defender.is(formation) &&
      (formation == Formation::pikes || typed.facing == defender.unit.facing))
    return "a reaction changes the front, the formation or both (E12)";
  return std::nullopt;
}

Fault why_not_now(View view, const TypedOrder& typed, Cell from, Cell to,
                  const std::string& headline) {
  const State& state = view.state;
  if (state.step == Step::orders) {
    if (typed.verb == Verb::attack)
      return "all moves come first: order the unit, and attack after \"end\" (E6)";
    if (typed.verb <= Verb::ride || typed.verb == Verb::leave)
      return why_no_order(view, typed, from, to);
  }
  if (typed.verb == Verb::attack &&
      (state.step == Step::attacks || state.step == Step::second_melee)) {
    if (!view.unit_on(from, state.side))
      return StrFormat("%s has no unit on %s", name_of(state.side), hex::name_of(from));
    if (state.step == Step::second_melee && from != state.combat.from)
      return "only the Horse that broke through attacks now (E14)";
    if (Fault fault = why_no_attack(view, from, to)) return fault;
    return why_not_by_its_duty(view.fighter_on(from), to);
  }
  if (typed.verb == Verb::react && state.step == Step::reaction && from == state.combat.at) {
    return why_no_reaction(view.fighter_on(from), typed);
  }
  if (typed.verb == Verb::retreat && state.step == Step::retreat) {
    return "the unit that has the flag steps into a free hex towards its own baseline (E11)";
  }
  if (typed.verb == Verb::ride && state.step == Step::retire) {
    return "he retires 1 to 3 hexes towards his baseline, past no enemy (E15)";
  }
  if (typed.verb == Verb::advance &&
      (state.step == Step::advance || state.step == Step::breakthrough)) {
    const UnitId id = *view.unit_on(state.combat.from);
    const mission::Objection limit = mission::objection_to_going(view, id, to);
    if (!limit.empty()) return std::string(limit);
    return "the attacker takes the hex that it cleared, and Horse then the hex ahead, turning at "
           "most 60 degrees (E14)";
  }
  return "it is not the time for that (" + headline + "; E6)";
}

}  // namespace

Fault why_no_attack(View view, Cell from, Cell to) {
  const UnitId id = *view.unit_on(from);
  const Side side = view.field.owner(id);
  Fighter attacker = view.fighter(id);
  attacker.unit.duty = Duty::holding;
  if (!view.unit_on(to, enemy_of(side)) && !view.general_on(to, enemy_of(side))) {
    return "there is no enemy on " + hex::name_of(to);
  }
  if (attacker.is(Formation::column)) return "a column rolls no dice (E4)";
  if (hex::distance(from, to) > 1) {
    if (Fault fault = why_no_fire(view, attacker, side, to)) return fault;
  } else if (const mission::Objection limit = mission::objection_to_melee(view, side);
             !limit.empty()) {
    return std::string(limit);
  } else if (!attacker.has_in_front(hex::way_to(from, to))) {
    return "the target is not in one of its three front hexes (E8)";
  }
  return Fighting(view).dice_for(attacker, side, to) > 0 ? Fault()
                                                         : "the terrain leaves it no dice (E16)";
}

Fault objection_to(View view, std::string_view text, const std::string& headline) {
  const std::optional<TypedOrder> typed = read_notation(text);
  if (!typed) return std::nullopt;
  for (const Square place : {typed->from, typed->to.value_or(typed->from)}) {
    if (!view.field.scenario.map.contains(place)) return name_of(place) + " is not on this map";
  }
  return why_not_now(view, *typed, hex::cell(typed->from),
                     hex::cell(typed->to.value_or(typed->from)), headline);
}

}  // namespace vedette::ecw
