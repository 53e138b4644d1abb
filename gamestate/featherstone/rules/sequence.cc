#include "gamestate/featherstone/rules/sequence.h"

namespace vedette::featherstone {

void Sequence::go_on(mission::Next next) {
  if (next == mission::Next::end_battle) clock_.wait_for(Step::over);
  if (next != mission::Next::begin_turn) return;
  clock_.side = first_side(field.scenario);
  begin_turn();
}

void Sequence::skip_to_orders(Side side) {
  if (std::exchange(clock_.side, side) != side) begin_turn();
  clock_.wait_for(Step::orders);
}

/// Whether the shot, charge or melee that the clock names can go on as the units now stand.
bool Sequence::is_still_pending() const {
  const UnitId unit = clock_.unit;
  const UnitId target = clock_.target;
  if (unit == UnitId::none || target == UnitId::none) return false;
  if (state[unit].status != Status::steady || !state[target].on_field()) return false;
  switch (clock_.step) {
    case Step::face_roll:
    case Step::range_roll:
    case Step::fire_roll:
      if (is_defensive()) return arm(unit) == Arm::foot && distance(unit, target) == 1;
      return targets_of(unit).has(target);
    case Step::follow_up:
      return !is_defensive() && arm(unit) == Arm::foot && arm(target) == Arm::foot;
    case Step::charge_roll: return state[unit].foe == target && distance(unit, target) == 1;
    default: return state[unit].foe == target && state[unit].in_contact();
  }
}

void Sequence::resume() {
  switch (clock_.step) {
    case Step::recovery: return next_recovery();
    case Step::fire: return clock_.unit == UnitId::none ? begin_fire() : next_firer();
    case Step::face_roll:
    case Step::range_roll:
    case Step::fire_roll:
    case Step::follow_up:
    case Step::charge_roll:
    case Step::melee_roll:
      if (!is_still_pending()) next_firer();
      return;
    case Step::melees: return next_melee();
    default: return;
  }
}

void Sequence::play(Order order) {
  switch (clock_.step) {
    case Step::recovery: return recover(order.as<bool>());
    case Step::orders: return obey(order);
    case Step::interval: return begin_fire();
    case Step::fire:
      state_[order.unit].volley = 0;
      if (order.verb == Verb::decline) return next_firer();
      mission::rouse(board_, order.as<UnitId>());
      return clock_.wait_for(state[order.unit].has(Mark::faced) ? Step::face_roll : Step::fire_roll,
                             order.unit, order.as<UnitId>());
    case Step::face_roll: return order.as<bool>() ? take_aim() : next_firer();
    case Step::range_roll:
      clock_.facts.set(Fact::long_range, !order.as<bool>());
      clock_.step = Step::fire_roll;
      return;
    case Step::fire_roll: return suffer_fire(order.as<Reaction>());
    case Step::follow_up:
      if (order.verb == Verb::follow_up) {
        const Unit& unit = state[order.unit];
        follow(order.unit, clock_.target,
               way_towards(unit.at, state[clock_.target].at, unit.facing));
      }
      return next_firer();
    case Step::charge_roll: return settle_charge(order.as<ChargeResult>());
    default: return settle_melee(order.as<MeleeResult>());
  }
}

// The start of a side's turn.

void Sequence::begin_turn() {
  const UnitSet in_melee = engaged();
  for (const UnitId id : field.units()) {
    state_[id].marks.remove(Mark::beaten, Mark::fought, Mark::fired);
    if (field.owner(id) == clock_.side && state[id].on_field()) refresh(id, in_melee.has(id));
  }
  next_recovery();
}

void Sequence::refresh(UnitId id, bool in_melee) {
  Unit& unit = state_[id];
  if (!unit.has(Mark::moved)) unit.carry = 0;
  unit.marks.set(Mark::unready, arm(id) == Arm::guns && unit.has(Mark::moved));
  unit.marks.remove(Mark::ordered, Mark::compelled, Mark::moved, Mark::faced, Mark::working);
  const auto spend_move = [&](std::string_view how) {
    unit.marks.add(Mark::ordered, Mark::compelled);
    board_.tell(how, id);
  };
  if (unit.has(Mark::reforming)) {
    unit.marks.remove(Mark::reforming);
    spend_move("{unit} spends the turn reforming");
  } else if (unit.has(Mark::abandoned) && !unit.has(Mark::fled)) {
    unit.marks.remove(Mark::abandoned);
    spend_move(is_wagons(id) ? "The drivers of {unit} return"
                             : "The gunners of {unit} return to their guns");
  } else if (unit.formation == Formation::column && !in_melee &&
             (unit.has(Mark::must_deploy) || is_near_firing(id))) {
    unit.formation = Formation::line;
    unit.marks.remove(Mark::must_deploy);
    spend_move("{unit} has come near the firing, and forms line");
  }
}

void Sequence::next_recovery() {
  for (const UnitId id : on_field(clock_.side)) {
    if (state[id].has(Mark::fled) && !state[id].has(Mark::ordered)) {
      return clock_.wait_for(Step::recovery, id);
    }
  }
  clock_.wait_for(Step::orders);
}

void Sequence::recover(bool passed) {
  Unit& unit = state_[clock_.unit];
  unit.marks.add(Mark::ordered, Mark::compelled);
  if (passed) unit.marks.remove(Mark::abandoned, Mark::fled);
  next_recovery();
}

// Movement.

void Sequence::obey(Order order) {
  if (order.verb == Verb::end) return clock_.wait_for(Step::interval);
  const UnitId id = order.unit;
  Unit& unit = state_[id];
  unit.marks.add(Mark::ordered);
  board_.count_order(id);
  if (order.verb == Verb::leave) return board_.leave(id);
  if (order.verb == Verb::form) {
    unit.formation = order.as<Formation>();
    return;
  }
  const Path path = order.path();
  const Hexside facing = path.facing_from(unit.facing);
  if (path.length() == 0) {
    unit.facing = facing;
    return unit.marks.add(Mark::faced);
  }
  const Going going = trace(id, path);
  unit.marks.add(Mark::moved);
  if (order.verb == Verb::charge && tangled()) return declare_charge(id, unit_at(going.end));
  board_.carry_over(id, allowance(id, order.verb, path), path.length());
  if (order.verb == Verb::charge) {
    board_.advance(id, going.short_of_end, facing);
    unit.run = path.length() - 1;
    return attack(id, unit_at(going.end));
  }
  board_.advance(id, going.end, facing);
  unit.marks.set(Mark::must_deploy, unit.formation == Formation::column && is_near_firing(id));
}

/// It has reached an enemy. Gunners do not wait for it, and guns with no gunners are taken.
void Sequence::attack(UnitId id, UnitId target) {
  if (arm(target) != Arm::guns) {
    state_[id].foe = target;
    state_[id].marks.remove(Mark::declared);
    return state_[id].marks.add(Mark::charging);
  }
  board_.halt(id);
  if (state[target].has(Mark::abandoned)) {
    board_.tell(is_wagons(target) ? "{other} takes {unit}" : "{other} takes the guns of {unit}",
                target, id, 1);
    return overrun(id, target);
  }
  state_[target].marks.add(Mark::abandoned, Mark::fled);
  board_.tell(is_wagons(target) ? "The drivers of {unit} flee" : "The gunners of {unit} flee",
              target);
}

/// It goes half of its charge move at once, or as far as it can without touching.
void Sequence::declare_charge(UnitId id, UnitId target) {
  Unit& unit = state_[id];
  unit.run = std::min(charge_move_of(arm(id)) / 2 / kInchesAHex, distance(id, target) - 1);
  unit.carry = 0;
  unit.foe = target;
  unit.marks.add(Mark::declared);
  board_.put(id, trace(id, {unit.run}).end, unit.facing);
}

// Fire.

void Sequence::begin_fire() {
  for (const UnitId id : field.units_of(clock_.side)) state_[id].volley = may_fire(id) ? 1 : 0;
  next_firer();
}

void Sequence::next_firer() {
  clock_.facts.remove(Fact::long_range);
  for (const UnitId id : field.units_of(clock_.side)) {
    if (state[id].volley == 0) continue;
    if (state[id].on_field() && targets_of(id).any()) return clock_.wait_for(Step::fire, id);
    state_[id].volley = 0;
  }
  next_melee();
}

/// Infantry throws for the range when cavalry comes at it from beyond short range.
void Sequence::take_aim() {
  const Unit& target = state[clock_.target];
  const bool from_afar = is_defensive() && target.in_contact() && target.run > 0;
  clock_.step = from_afar ? Step::range_roll : Step::fire_roll;
}

void Sequence::suffer_fire(Reaction reaction) {
  const UnitId firer = clock_.unit;
  const UnitId target = clock_.target;
  const bool fire_fight = arm(firer) == Arm::foot && arm(target) == Arm::foot &&
                          range_of(firer, target) == Range::close;
  state_[firer].marks.add(Mark::fired, Mark::has_fired);
  react(target, firer, reaction);
  if (fire_fight && reaction != Reaction::stands && may_follow_up(firer, target))
    return clock_.wait_for(Step::follow_up, firer, target);
  next_firer();
}

void Sequence::react(UnitId id, UnitId to, Reaction reaction) {
  if (reaction == Reaction::stands) return;
  Unit& unit = state_[id];
  board_.disengage(id);
  if (reaction == Reaction::routs) {
    unit.status = Status::routed;
    return board_.tell("{unit} routs", id, to, 1);
  }
  if (is_fixed(id)) {
    unit.marks.add(Mark::abandoned);
    return board_.tell("The gunners of {unit} fall back from their guns", id);
  }
  const Hexside towards = way_towards(unit.at, state[to].at, unit.facing);
  fall_back(id, opposite(towards), troops(id).movement, towards);
}

/// Whether it went all the way.
bool Sequence::fall_back(UnitId id, Hexside way, int inches, Hexside facing) {
  Unit& unit = state_[id];
  Cell at = unit.at;
  int left = inches / kInchesAHex;
  for (; left > 0 && is_open_to(id, at, hex::next(at, way)); --left) at = hex::next(at, way);
  const bool moves = at != unit.at;
  board_.put(id, at, facing);
  board_.tell(moves ? "{unit} falls back to {place}" : "{unit} has no room to fall back", id);
  unit.carry = 0;
  if (moves) unit.marks.add(Mark::beaten, Mark::moved);
  return left == 0;
}

/// After an enemy that has gone straight that way, or has routed where it stood.
void Sequence::follow(UnitId id, UnitId target, Hexside way) {
  const Cell at = end_of_run(id, way);
  if (hex::next(at, way) != state[target].at) return board_.halt(id);
  board_.advance(id, at, way);
  if (state[target].status == Status::routed) return overrun(id, target);
  board_.tell("{unit} closes with {other}", id, target);
  attack(id, target);
}

void Sequence::overrun(UnitId id, UnitId target) {
  const Cell ground = state[target].at;
  board_.remove(target);
  if (field.is_closed(id, state[id].at, ground)) return;
  board_.advance(id, ground, state[id].facing);
  board_.tell("{unit} advances to {place}", id);
}

// Charges and melees.

void Sequence::next_melee() {
  for (const UnitId id : field.units_of(clock_.side)) {
    if (state[id].has(Mark::declared) && close_in(id)) return;
  }
  // A unit meets those in front of it first, so that one on its flank does not cost it its fire.
  for (const bool head_on : {true, false}) {
    for (const UnitId id : field.units_of(clock_.side)) {
      if (!state[id].has(Mark::charging) || (head_on && !is_in_front(id, state[id].foe))) continue;
      state_[id].marks.remove(Mark::charging);
      if (receive(id, state[id].foe)) return;
    }
  }
  for (const UnitId id : field.units()) {
    if (state[id].in_contact() && !state[id].has(Mark::fought)) {
      return clock_.wait_for(Step::melee_roll, id, state[id].foe);
    }
  }
  end_turn();
}

/// Brings a declared charge up to its target. Whether there are now dice to throw.
bool Sequence::close_in(UnitId id) {
  Unit& unit = state_[id];
  const UnitId target = unit.foe;
  const std::optional<Cell> closing = closing_hex(id);
  if (!closing) {
    board_.halt(id);
    board_.tell("{unit} cannot come at {other}, and halts", id, target);
    board_.advance(id, unit.at, unit.facing);
    return false;
  }
  unit.run += hex::distance(unit.at, *closing);
  board_.put(id, *closing, unit.facing);
  if (arm(target) != Arm::guns && !engaged().has(target)) {
    clock_.wait_for(Step::charge_roll, id, target);
    return true;
  }
  board_.advance(id, unit.at, unit.facing);
  attack(id, target);
  return false;
}

void Sequence::settle_charge(ChargeResult result) {
  const UnitId id = clock_.unit;
  const UnitId target = clock_.target;
  if (result != ChargeResult::pass_through) board_.advance(id, state[id].at, state[id].facing);
  switch (result) {
    case ChargeResult::contact: attack(id, target); break;
    case ChargeResult::retreats: give_way(id, target, true); break;
    case ChargeResult::evades: give_way(id, target, false); break;
    case ChargeResult::routs:
      react(target, id, Reaction::routs);
      overrun(id, target);
      break;
    case ChargeResult::pass_through: pass_through(id, target); break;
    case ChargeResult::volley:
      board_.halt(id);
      if (receive(id, target)) return;
      break;
  }
  next_melee();
}

/// A target that cannot get clear away is caught where it stops.
void Sequence::give_way(UnitId id, UnitId target, bool takes_ground) {
  const Unit was = state[target];
  const Hexside rear = opposite(was.facing);
  const bool escapes = fall_back(target, rear, charge_move_of(arm(target)), was.facing);
  if (state[target].at == was.at) return attack(id, target);
  board_.halt(id);
  if (escapes && !takes_ground) return;
  board_.advance(id, was.at, state[id].facing);
  if (escapes) return board_.tell("{unit} advances to {place}", id);
  follow(id, target, rear);
}

/// The charger goes back to where it started, or as near to that as is free.
void Sequence::pass_through(UnitId id, UnitId target) {
  Unit& unit = state_[id];
  Cell home = unit.at;
  Cell at = unit.at;
  for (int hexes = 0; hexes < unit.run && field[at].on_map; ++hexes) {
    at = hex::next(at, opposite(unit.facing));
    if (is_open_to(id, at, at)) home = at;
  }
  board_.halt(id);
  board_.put(id, home, unit.facing);
  board_.tell("{unit} returns to {place}, and both must reform", id);
  unit.marks.add(Mark::reforming);
  state_[target].marks.add(Mark::reforming);
}

/// The target turns to face a charge, and infantry fires on cavalry. Whether it is to fire now.
bool Sequence::receive(UnitId charger, UnitId target) {
  Unit& unit = state_[target];
  // In A Tangled Mass, cavalry that makes contact has caught the infantry in flight.
  const bool fires =
      may_fire_on_charge(target, charger) && !(tangled() && state[charger].in_contact());
  const bool alone = attackers_of(target).size() <= 1 && !unit.in_contact();
  const bool turns = !is_in_front(charger, target);
  if (turns && !alone) return false;
  if (turns) {
    unit.facing = hex::way_to(unit.at, state[charger].at);
    board_.tell("{unit} turns to face {other}", target, charger);
  }
  if (!fires) return false;
  clock_.wait_for(Step::face_roll, target, charger);
  if (!turns) take_aim();
  return true;
}

void Sequence::settle_melee(MeleeResult result) {
  const UnitId attacker = clock_.unit;
  const UnitId defender = clock_.target;
  state_[attacker].marks.add(Mark::fought);
  switch (result) {
    case MeleeResult::defender_routs: react(defender, attacker, Reaction::routs); break;
    case MeleeResult::defender_falls_back: react(defender, attacker, Reaction::falls_back); break;
    case MeleeResult::attacker_routs: react(attacker, defender, Reaction::routs); break;
    case MeleeResult::attacker_falls_back: react(attacker, defender, Reaction::falls_back); break;
    case MeleeResult::both_stand: break;
  }
  next_melee();
}

void Sequence::end_turn() {
  clock_.wait_for(Step::melees);
  for (const UnitId id : field.units()) {
    if (state[id].status == Status::routed) board_.remove(id);
  }
  const mission::Interludes interludes(board_);
  if (clock_.side != first_side(field.scenario)) return go_on(interludes.end_turn());
  if (interludes.ends_battle()) return clock_.wait_for(Step::over);
  clock_.side = enemy_of(clock_.side);
  begin_turn();
}

}  // namespace vedette::featherstone
