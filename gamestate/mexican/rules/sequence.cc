#include "gamestate/mexican/rules/sequence.h"

namespace vedette::mexican {

void Sequence::go_on(mission::Next next) {
  if (next == mission::Next::end_battle) return clock_.wait_for(Step::over);
  if (next == mission::Next::begin_turn) clock_.turn == 1 ? begin_battle() : begin_turn();
}

void Sequence::begin_battle() {
  take_stock();
  for (const UnitId id : field.units()) {
    if (state[id].on_field()) state_[id].marks.set(Mark::east, is_east(field, state[id].at));
  }
  clock_ = {};
  field.scenario.first ? game_.begin_orders(state_, *field.scenario.first)
                       : clock_.wait_for(Step::initiative);
}

void Sequence::resume() {
  const UnitId unit = clock_.unit;
  const UnitId target = clock_.target;
  const auto present = [&](UnitId id) { return id != UnitId::none && state[id].on_field(); };
  if (clock_.step == Step::fire_roll && present(unit) && present(target) &&
      state[unit].volley > 0 && targets_of(unit).has(target)) {
    return;
  }
  if (clock_.step == Step::fire && unit == UnitId::none) {
    return begin_fire(clock_.facts.has(Fact::small_arms));
  }
  if (clock_.step == Step::fire || clock_.step == Step::fire_roll) return next_firer();
  take_stock();
  switch (clock_.step) {
    case Step::victors_option: return next_victor();
    case Step::countercharge:
    case Step::forfeit:
    case Step::attacker_leads:
    case Step::defender_leads:
    case Step::melee_roll:
    case Step::loss_roll:
      if (!present(target) || !attackers_of(target).any()) return next_melee();
      if (clock_.step == Step::loss_roll) {
        return clock_.wait_for(Step::loss_roll, attackers_of(target).first(), target);
      }
      return prepare_melee(clock_.step);
    case Step::melees: return next_melee();
    default: return;
  }
}

void Sequence::play(Order order) {
  switch (clock_.step) {
    case Step::victors_option: return take_option(order);
    case Step::initiative:
      clock_.side = order.as<Side>();
      return clock_.wait_for(Step::choice_of_half);
    case Step::choice_of_half:
      clock_.facts.set(Fact::east_first, order.as<bool>());
      return begin_move(0);
    case Step::orders: return obey(order);
    case Step::interval: return begin_move(clock_.move + 1);
    case Step::fire:
      if (order.verb == Verb::shoot) {
        mission::rouse(board_, order.as<UnitId>());
        return clock_.wait_for(Step::fire_roll, order.unit, order.as<UnitId>());
      }
      state_[order.unit].volley = 0;
      return next_firer();
    case Step::fire_roll: return suffer_fire(effect_of(order));
    case Step::melee_roll: return decide_melee(Decision::of(order.number));
    case Step::loss_roll: return finish_melee(order.number);
    default: return decide_in_melee(order);
  }
}

// Retreats, the victors' options and rallies.

void Sequence::begin_turn() {
  clock_ = {.turn = clock_.turn, .side = clock_.side};
  const UnitSet in_melee = engaged();
  for (const UnitId id : field.units()) {
    if (state[id].on_field()) refresh(id, in_melee.has(id));
  }
  for (const UnitId id : field.units()) {
    if (state[id].on_field() && !in_melee.has(id)) withdraw(id);
  }
  for (const Side side : kSides) {
    for (General& general : state_.generals[side]) general.ordered = false;
  }
  next_victor();
}

void Sequence::refresh(UnitId id, bool in_melee) {
  Unit& unit = state_[id];
  const bool rested = !in_melee && !unit.marks.has_any(Mark::ordered, Mark::beaten);
  if (rested && unit.has(Mark::disordered)) {
    unit.marks.remove(Mark::disordered);
    board_.tell("{unit} rallies", id);
  }
  if (unit.has(Mark::pursuing) && troops(id).arm == Arm::horse) {
    unit.marks.add(Mark::disordered);
    board_.tell("{unit} must rally after its pursuit", id);
  }
  if (!unit.has(Mark::moved)) unit.carry = 0;
  unit.gallops = unit.has(Mark::galloped) ? unit.gallops + 1 : 0;
  unit.marks.set(Mark::unready, troops(id).arm == Arm::guns && unit.has(Mark::fired));
  unit.marks.set(Mark::east, is_east(field, unit.at));
  unit.marks.remove(Mark::ordered, Mark::moved, Mark::faced, Mark::fired, Mark::charging,
                    Mark::fought, Mark::galloped, Mark::hit_in_flank, Mark::hit_in_rear,
                    Mark::pursuing, Mark::working);
}

/// A beaten unit goes away from its enemy. One that is leaving the field goes on to its baseline.
void Sequence::withdraw(UnitId id) {
  const Unit& unit = state[id];
  if (unit.has(Mark::beaten)) return retreat(id, unit.way);
  const Hexside home = opposite(hex::forward_for(field.owner(id)));
  if (!can_enter(unit.at)) state_[id].marks.add(Mark::disordered);
  if (!unit.is_lost() && can_enter(unit.at)) return;
  for (const int turn : {0, 1, -1}) {
    const Hexside way = clockwise(home, turn);
    const Cell next = hex::next(unit.at, way);
    const bool open = can_step(id, unit.at, way) && !is_enemy_at(next, field.owner(id));
    if (open || !field[next].on_map) return retreat(id, way);
  }
}

void Sequence::retreat(UnitId id, Hexside way) {
  Unit& unit = state_[id];
  const bool runs = unit.status == Status::routed;
  const int inches = runs || unit.has(Mark::disordered) ? kRetreatInDisorder : kRetreatInOrder;
  unit.marks.remove(Mark::beaten, Mark::victor);
  unit.marks.add(Mark::ordered, Mark::moved);
  unit.way = {};
  unit.carry = 0;
  if (unit.formation == Formation::square) unit.formation = Formation::line;
  const Cell start = unit.at;
  UnitSet passed;
  for (Cell at = start; hex::distance(start, unit.at) * kInchesAHex < inches;) {
    const Cell from = std::exchange(at, hex::next(at, way));
    if (!field[at].on_map && unit.is_lost()) {
      board_.tell("{unit} leaves the field", id);
      return take_off(id);
    }
    if (!can_step(id, from, way) || is_enemy_at(at, field.owner(id))) break;
    if (state.occupied.has(at)) {
      passed.add(unit_at(at));
      continue;
    }
    board_.put(id, at, runs ? way : unit.facing);
    for (const UnitId other : std::exchange(passed, {})) {
      board_.tell("{unit} goes through {other}, and both are disordered", id, other);
      state_[other].marks.add(Mark::disordered);
      unit.marks.add(Mark::disordered);
    }
  }
  if (unit.at == start) return board_.tell("{unit} cannot retreat", id);
  board_.tell(runs ? "{unit} runs to {place}" : "{unit} retreats to {place}", id);
}

void Sequence::next_victor() {
  const UnitSet in_melee = engaged();
  for (const UnitId id : field.units()) {
    Unit& unit = state_[id];
    if (!unit.has(Mark::victor)) continue;
    const bool mobile = unit.status == Status::steady && !in_melee.has(id) &&
                        troops(id).arm != Arm::guns && unit.formation != Formation::square;
    if (mobile && (may_occupy(id) || pursuit(id))) return clock_.wait_for(Step::victors_option, id);
    unit.marks.remove(Mark::victor);
    unit.way = {};
  }
  clock_.wait_for(Step::initiative);
}

void Sequence::take_option(Order order) {
  Unit& unit = state_[order.unit];
  if (order.verb == Verb::occupy) {
    board_.advance(order.unit, hex::next(unit.at, unit.way), unit.way);
    unit.marks.add(Mark::ordered, Mark::moved);
  } else if (order.verb == Verb::pursue) {
    move(*pursuit(order.unit));
    unit.marks.add(Mark::ordered, Mark::pursuing);
    board_.tell(unit.in_contact() ? "{unit} catches {other}" : "{unit} pursues to {place}",
                order.unit, unit.foe);
  }
  unit.marks.remove(Mark::victor);
  unit.way = {};
  next_victor();
}

// Movement.

/// The roll's loser moves first in the first half, and its winner first in the second.
void Sequence::begin_move(int move) {
  for (; move < kMovesATurn; ++move) {
    if (move != kMovesATurn / 2) clock_.side = enemy_of(clock_.side);
    clock_.move = move;
    if (!game_.roster(state).empty() || game_.may_reveal(state))
      return clock_.wait_for(Step::orders);
  }
  begin_fire(false);
}

void Sequence::obey(Order order) {
  if (order.verb == Verb::end) return clock_.wait_for(Step::interval);
  if (order.verb == Verb::ride) {
    state_.generals[clock_.side][order.number] = {order.unit, true};
    return;
  }
  Unit& unit = state_[order.unit];
  unit.marks.add(Mark::ordered);
  // A square that is formed against a charge is self-defence.
  if (field.has_limits && !engaged().has(order.unit)) board_.count_order(order.unit);
  switch (order.verb) {
    case Verb::leave: return board_.leave(order.unit);
    case Verb::form: unit.formation = order.as<Formation>(); return;
    case Verb::creep:
      unit.carry = allowance(order.unit, Verb::move, {1}, trace(order.unit, {1}));
      return unit.marks.add(Mark::moved);
    case Verb::retire:
      board_.put(order.unit, hex::next(unit.at, opposite(unit.facing)), unit.facing);
      unit.carry = 0;
      return unit.marks.add(Mark::moved);
    default: return move(order);
  }
}

void Sequence::move(Order order) {
  const UnitId id = order.unit;
  const Path path = order.path();
  Unit& unit = state_[id];
  const Hexside facing = path.facing_from(unit.facing);
  if (path.length() == 0) {
    unit.marks.set(Mark::faced,
                   troops(id).arm == Arm::guns && turns_between(unit.facing, facing) > 1);
    unit.facing = facing;
    return;
  }
  const Going going = trace(id, path);
  board_.carry_over(id, allowance(id, order.verb, path, going), path.length());
  unit.marks.add(Mark::moved);
  if (troops(id).arm != Arm::foot && (order.verb != Verb::move || is_gallop(id, path))) {
    unit.marks.add(Mark::galloped);
  }
  if (order.verb != Verb::charge) return board_.advance(id, going.end, facing);
  board_.advance(id, going.short_of_end, facing);
  unit.foe = unit_at(going.end);
  unit.marks.add(Mark::charging);
}

// Fire. Within a phase it is simultaneous: a unit fires with the bases that it had at the start.

void Sequence::begin_fire(bool small_arms) {
  clock_.facts.set(Fact::small_arms, small_arms);
  for (const UnitId id : field.units()) {
    if (is_small_arm(troops(id).weapon) != small_arms || !may_fire(id)) continue;
    state_[id].volley = counting_bases(troops(id).arm, state[id].hits);
  }
  next_firer();
}

void Sequence::next_firer() {
  for (const UnitId id : field.units()) {
    if (state[id].volley == 0) continue;
    if (state[id].on_field() && targets_of(id).any()) return clock_.wait_for(Step::fire, id);
    state_[id].volley = 0;
  }
  take_stock();
  if (!clock_.facts.has(Fact::small_arms)) return begin_fire(true);
  next_melee();
}

void Sequence::suffer_fire(Effect effect) {
  const UnitId firer = clock_.unit;
  const UnitId id = clock_.target;
  Unit& target = state_[id];
  state_[firer].volley = 0;
  state_[firer].marks.add(Mark::fired, Mark::has_fired);
  if (effect.casualties + effect.guns > 0) {
    wound(id, firer, effect.casualties, effect.guns);
    const Aspect from = aspect(id, state[firer].at);
    if (from == Aspect::flank) target.marks.add(Mark::hit_in_flank);
    if (from == Aspect::rear) target.marks.add(Mark::hit_in_rear);
    const std::int8_t house = field[target.at].site;
    if (troops(firer).weapon == Weapon::howitzer && house >= 0) {
      state_.sites[house] = kAblaze;
      board_.tell("The houses on {place} are ablaze", id);
    }
  }
  if (effect.six && target.foe == firer) {
    target.marks.add(Mark::stopped);
    board_.tell("The charge of {unit} is stopped", id);
  } else if (effect.six) {
    // A turn in which a unit is disordered is no turn of rest.
    target.marks.add(Mark::disordered, Mark::ordered);
    board_.tell("{unit} is thrown into disorder", id);
  }
  next_firer();
}

void Sequence::wound(UnitId id, UnitId by, int casualties, int guns) {
  Unit& unit = state_[id];
  casualties = std::min(casualties, roster_of(troops(id).arm) - unit.hits);
  guns = std::min(guns, kGunsABattery - unit.guns_lost);
  unit.hits += casualties;
  unit.guns_lost += guns;
  if (casualties > 0) board_.tell("{unit} loses {number}", id, by, casualties);
  if (guns > 0) board_.tell(guns == 1 ? "{unit} loses a gun" : "{unit} loses both guns", id);
}

void Sequence::take_stock() {
  for (const UnitId id : field.units()) {
    Unit& unit = state_[id];
    if (!unit.on_field()) continue;
    const Arm arm = troops(id).arm;
    if (unit.hits >= roster_of(arm) || unit.guns_lost >= kGunsABattery) {
      board_.tell("{unit} is destroyed", id);
      take_off(id);
    } else if (unit.status == Status::steady && is_at_half_strength(arm, unit.hits)) {
      board_.tell("{unit} has lost half its strength, and will retire from the field", id);
      unit.status = Status::retiring;
    }
    if (unit.has(Mark::stopped) || unit.is_lost()) board_.halt(id);
    unit.marks.remove(Mark::stopped);
  }
}

void Sequence::take_off(UnitId id) {
  const bool standard_lost = state[id].has(Mark::standard_lost);
  board_.remove(id);
  state_[id].marks.set(Mark::standard_lost, standard_lost);
}

// Melee. There is one for each unit that is attacked, against all of its attackers.

void Sequence::next_melee() {
  clock_.facts.remove(Fact::countercharged, Fact::forfeit_refused, Fact::attacker_leads,
                      Fact::defender_leads, Fact::attackers_won);
  for (const UnitId id : engaged()) {
    if (state[id].has(Mark::fought) || !attackers_of(id).any()) continue;
    clock_.target = id;
    return prepare_melee(Step::countercharge);
  }
  clock_.wait_for(Step::melees);
  go_on(mission::Interludes(board_).end_turn());
}

void Sequence::prepare_melee(StepId from) {
  const UnitId defender = clock_.target;
  const UnitId attacker = attackers_of(defender).first();
  if (state[defender].status == Status::routed) {
    board_.tell("{unit} is caught while routing, and loses the melee", defender);
    clock_.facts.add(Fact::attackers_won);
    return clock_.wait_for(Step::loss_roll, attacker, defender);
  }
  for (const StepId step :
       {Step::countercharge, Step::forfeit, Step::attacker_leads, Step::defender_leads}) {
    const UnitId decider = step >= from ? decider_at(step) : UnitId::none;
    if (decider != UnitId::none) return clock_.wait_for(step, decider, defender);
  }
  clock_.wait_for(Step::melee_roll, attacker, defender);
}

UnitId Sequence::decider_at(StepId step) const {
  const UnitId defender = clock_.target;
  const UnitSet attackers = attackers_of(defender);
  if (step == Step::countercharge) return may_countercharge(defender) ? defender : UnitId::none;
  if (step == Step::forfeit) {
    const Melee fight = melee(attackers, defender);
    const Points lead = attack_value(fight) - defence_value(fight);
    if (lead == 0) return UnitId::none;
    return lead > 0 ? defender : attackers.first();
  }
  const UnitSet units = step == Step::attacker_leads ? attackers : UnitSet::of(defender);
  const Side side = field.owner(units.first());
  const int general = general_with(side, units);
  return general < 0 ? UnitId::none : state.generals[side][general].with;
}

void Sequence::decide_in_melee(Order order) {
  const StepId step = clock_.step;
  if (order.verb == Verb::forfeit) {
    clock_.facts.set(Fact::attackers_won, order.unit == clock_.target);
    return finish_melee(kForfeitDifference);
  }
  if (step == Step::forfeit) clock_.facts.add(Fact::forfeit_refused);
  if (order.verb == Verb::countercharge) {
    clock_.facts.add(Fact::countercharged);
    state_[order.unit].marks.add(Mark::galloped);
  }
  if (order.verb == Verb::lead) {
    clock_.facts.add(step == Step::attacker_leads ? Fact::attacker_leads : Fact::defender_leads);
  }
  prepare_melee(static_cast<StepId>(static_cast<int>(step) + 1));
}

void Sequence::decide_melee(Decision decision) {
  if (decision.attacking_general_falls) lose_general(attackers_of(clock_.target));
  if (decision.defending_general_falls) lose_general(UnitSet::of(clock_.target));
  clock_.facts.set(Fact::attackers_won, decision.attackers_win);
  clock_.step = Step::loss_roll;
}

void Sequence::lose_general(UnitSet units) {
  const Side side = field.owner(units.first());
  const int general = general_with(side, units);
  if (general < 0) return;
  board_.tell("At the head of {unit}, {other} falls", state.generals[side][general].with,
              general_id(side, general));
  state_.generals[side][general] = {};
}

void Sequence::finish_melee(int difference) {
  const UnitId defender = clock_.target;
  const UnitSet attackers = attackers_of(defender);
  const bool carried = clock_.facts.has(Fact::attackers_won);
  const UnitSet winners = carried ? attackers : UnitSet::of(defender);
  const UnitSet losers = carried ? UnitSet::of(defender) : attackers;
  const bool doubled =
      clock_.facts.has(Fact::forfeit_refused) && decider_at(Step::forfeit) == losers.first();
  if (in_house(defender)) {
    std::uint8_t& attacks = state_.sites[field[state[defender].at].site];
    if (attacks < setup.house_rules.house_value) ++attacks;
  }
  state_[defender].marks.add(Mark::fought);
  for (const UnitId id : winners) {
    state_[id].marks.add(Mark::ordered);
    wound(id, losers.first(), 1, 0);
  }
  for (const UnitId id : losers) {
    const Loss loss =
        loss_of(troops(id).arm, troops(id).quality, difference, doubled, setup.house_rules.reading);
    for (const UnitId winner : winners) {
      if (loss.fate == Fate::holds && state[id].status != Status::routed) continue;
      state_[winner].marks.add(Mark::victor);
      state_[winner].way = hex::way_to(state[winner].at, state[id].at);
    }
    suffer_defeat(id, winners.first(), loss);
  }
  take_stock();
  next_melee();
}

void Sequence::suffer_defeat(UnitId id, UnitId by, const Loss& loss) {
  Unit& unit = state_[id];
  unit.marks.add(Mark::ordered);
  wound(id, by, loss.casualties, loss.guns_destroyed);
  if (loss.standard && !unit.has(Mark::standard_lost)) {
    unit.marks.add(Mark::standard_lost);
    board_.tell("{other} captures the standard of {unit}", id, by);
  }
  const bool running = unit.status == Status::routed && troops(id).arm != Arm::guns;
  switch (running ? Fate::routs : loss.fate) {
    case Fate::holds: return board_.tell("{unit} holds its ground", id);
    case Fate::loses_its_guns:
      board_.tell("{other} captures the guns of {unit}, whose gunners escape", id, by);
      return take_off(id);
    case Fate::is_captured:
      board_.tell("{other} captures what is left of {unit}", id, by);
      return take_off(id);
    case Fate::limbers_up:
      unit.formation = Formation::column;
      board_.tell("{unit} limbers up to escape", id);
      break;
    case Fate::retreats_in_order: board_.tell("{unit} must retreat", id); break;
    case Fate::retreats_in_disorder:
      unit.marks.add(Mark::disordered);
      board_.tell("{unit} must retreat in disorder", id);
      break;
    case Fate::routs:
      unit.status = Status::routed;
      board_.tell("{unit} routs", id);
      break;
  }
  unit.marks.add(Mark::beaten);
  unit.marks.remove(Mark::victor);
  unit.way = hex::way_to(state[by].at, unit.at);
  board_.disengage(id);
}

}  // namespace vedette::mexican
