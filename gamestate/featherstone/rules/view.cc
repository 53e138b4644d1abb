#include "gamestate/featherstone/rules/view.h"

namespace vedette::featherstone {

Troops troops_of(const Scenario& scenario, const Regiment& regiment) {
  const UnitType& type = scenario.types[regiment.type];
  if (type.branch == Branch::horse && type.figures[2] > 0)
    regiment.source.fail("cavalry does not fire, so its type can have no range");
  if (type.branch == Branch::wagons && type.figures[2] > 0)
    regiment.source.fail("wagons do not fire, so their type can have no range");
  return {static_cast<Type>(type.row), kClass.of<Class>(scenario, regiment), type.figures[0],
          type.figures[1], type.figures[2]};
}

// Movement.

int View::allowance(UnitId id, VerbId verb, Path path) const {
  if (verb == Verb::charge && tangled()) return half_inches(charge_move_of(arm(id)));
  const int move = half_inches(troops(id).movement);
  return (path.turn == 0 ? move : move / 2) + state[id].carry;
}

bool View::is_near_firing(UnitId id) const {
  for (const UnitId enemy : on_field(enemy_of(field.owner(id)))) {
    const bool near = distance(id, enemy) * kInchesAHex <= kDeployWithin;
    if (near && state[enemy].has(Mark::has_fired)) return true;
  }
  return false;
}

Objection View::objection(Order order) const {
  const UnitId id = order.unit;
  if (order.verb == Verb::form) {
    const bool exposed = order.as<Formation>() == Formation::column && is_near_firing(id);
    return exposed ? "it is within 12 inches of an enemy that has fired" : "";
  }
  const Path path = order.path();
  if (path.length() == 0) return {};
  if (is_fixed(id)) return "a gun that has fired cannot be moved";
  if (half_inches(path.length() * kInchesAHex) > allowance(id, order.verb, path)) {
    return path.turn == 0 ? "that is more than its move" : "a change of face takes half its move";
  }
  const Going going = trace(id, path);
  if (!going.open) return "the way is blocked";
  if (order.verb == Verb::move) return state.occupied.has(going.end) ? "there is a unit there" : "";
  if (!is_enemy_at(going.end, field.owner(id))) return "there is no enemy there";
  return objection_to_charge(id, unit_at(going.end));
}

Objection View::objection_to_charge(UnitId id, UnitId target) const {
  if (!may_charge(arm(id), arm(target))) return "infantry may not attack cavalry";
  if (!tangled()) {
    const bool at_will = arm(id) == Arm::horse || arm(target) == Arm::guns;
    return at_will ? "" : "infantry attacks infantry only when its close fire has driven it off";
  }
  for (const UnitId other : field.units_of(field.owner(id))) {
    const Unit& unit = state[other];
    if (unit.has(Mark::ordered) && !unit.marks.has_any(Mark::declared, Mark::compelled)) {
      return "charges are declared before any other move";
    }
  }
  return {};
}

// Fire.

bool View::may_fire(UnitId id) const {
  const Unit& unit = state[id];
  return unit.status == Status::steady && arm(id) != Arm::horse &&
         (!unit.has(Mark::ordered) || unit.has(Mark::faced)) && !unit.has(Mark::unready) &&
         (unit.flags & kWaiting) == 0;
}

Objection View::objection_to_shot(UnitId firer, UnitId target, UnitSet engaged) const {
  const Unit& from = state[firer];
  const Unit& to = state[target];
  if (arm(firer) == Arm::horse) return "cavalry does not fire";
  if (is_wagons(firer)) return "wagons do not fire";
  if (from.formation == Formation::column) return "a column cannot fire";
  if (from.has(Mark::abandoned)) return "its gunners are away";
  if (!troops(firer).range_at(distance(firer, target) * kInchesAHex)) return "that is out of range";
  if (!hex::in_arc(from.at, from.facing, to.at)) return "the target is outside its arc";
  if (engaged.has(firer) || engaged.has(target)) return "there is no firing into or out of a melee";
  if (to.is_lost() || to.has(Mark::abandoned)) return "there is nobody there to drive off";
  return sees(from.at, to.at) ? "" : "its sight is blocked";
}

UnitSet View::targets_of(UnitId firer) const {
  const UnitSet in_melee = engaged();
  UnitSet targets;
  for (const UnitId id : on_field(enemy_of(field.owner(firer)))) {
    targets.add(id, objection_to_shot(firer, id, in_melee).empty());
  }
  return targets;
}

Range View::range_of(UnitId firer, UnitId target) const {
  if (state.clock.facts.has(Fact::long_range)) return Range::distant;
  return troops(firer).range_at(distance(firer, target) * kInchesAHex).value_or(Range::distant);
}

Cell View::end_of_run(UnitId id, Hexside way) const {
  Cell at = state[id].at;
  while (is_open_to(id, at, hex::next(at, way))) at = hex::next(at, way);
  return at;
}

bool View::may_follow_up(UnitId id, UnitId target) const {
  const Unit& enemy = state[target];
  const Cell end = enemy.status == Status::routed
                       ? enemy.at
                       : end_of_run(id, way_towards(state[id].at, enemy.at, state[id].facing));
  return troops(id).movement > 0 &&
         mission::objection_to_attacking<measured::View>(*this, id, end).empty();
}

// Charges.

std::optional<Cell> View::closing_hex(UnitId charger) const {
  const Unit& unit = state[charger];
  const Unit& target = state[unit.foe];
  if (target.status != Status::steady || target.has(Mark::beaten)) return std::nullopt;
  const Going going = trace(charger, {distance(charger, unit.foe)});
  return going.open && going.end == target.at ? std::optional(going.short_of_end) : std::nullopt;
}

Charge View::charge_of(UnitId charger) const {
  const UnitId target = state[charger].foe;
  return {arm(charger), troops(target).type, troops(target).grade, is_in_front(charger, target)};
}

bool View::may_fire_on_charge(UnitId infantry, UnitId charger) const {
  const Unit& unit = state[infantry];
  if (arm(infantry) != Arm::foot || arm(charger) != Arm::horse ||
      !troops(infantry).range_at(kInchesAHex))
    return false;
  for (const UnitId other : attackers_of(infantry)) {
    if (other == charger) continue;
    if (!state[other].has(Mark::charging) || !is_in_front(charger, infantry)) return false;
    if (other < charger && is_in_front(other, infantry)) return false;
  }
  return unit.formation == Formation::line && !unit.has(Mark::fired) && !unit.in_contact();
}

}  // namespace vedette::featherstone
