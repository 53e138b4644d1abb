#include "evaluators/book/threats.h"

namespace vedette::book {
namespace {

/// A shot that needs a move first may find its line blocked.
constexpr float kUnsighted = 0.75F;

/// As it will be when its side next gives orders.
Fighter rested(Fighter fighter) {
  if (!fighter.troops->fires_first) fighter.facts &= ~kMoved;
  return fighter;
}

/// Whether it will get to attack, with no further order, before anyone moves again.
bool has_attack_in_hand(View view, UnitId id) {
  const State& state = view.state;
  const bool is_active = view.field.owner(id) == state.side;
  if (state.step < Step::orders) return false;
  if (state.bombarding) return (is_active || !state.is_second) && Fighting(view).has_its_attack(id);
  return is_active && Fighting(view).has_its_attack(id);
}

}  // namespace

Threat Threats::attack(Manner manner, const Fighter& by, const Fighter& on) {
  const Harm harm = harm_(stroke_of(*book_, manner, by, on));
  Threat threat{harm.worth(on.troops->strength), harm.kill, 0, manner == Manner::close_combat};
  const bool is_answered = book_->strikes_back == StrikesBack::always ||
                           (book_->strikes_back == StrikesBack::to_its_front &&
                            book_->geometry.bearing(on.at, by.at).is_in_front(on.facing));
  if (threat.is_close && is_answered) {
    Stroke reply = stroke_of(*book_, manner, on, by, true);
    reply.attacker &= ~(kFlank | kRear);
    threat.reply = harm_(reply).worth(by.troops->strength);
  }
  return threat;
}

Threat Threats::from_its_place(View view, const Fighter& by, const Fighter& on, bool is_in_contact,
                               bool moved) {
  const Bearing& bearing = view.field.bearing(by.at, on.at);
  const auto may = [&](Manner manner) {
    const Troops::Arms& arms = by.troops->arms[manner];
    return arms.attacks && (!moved || arms.after_moving);
  };
  Threat best;
  if (bearing.steps == 1 && may(Manner::close_combat)) best = attack(Manner::close_combat, by, on);
  if (bearing.range <= by.troops->range && may(Manner::shooting) &&
      !(is_in_contact && book_->contact.forbids_shooting) &&
      (bearing.steps == 1 ||
       is_in_sight(view.field, by.at, on.at, [&](Cell cell) { return occupied_.has(cell); })))
    best.keep_better(attack(Manner::shooting, by, on));
  return best;
}

Threat Threats::after_a_move(Fighter by, const Fighter& on, bool is_in_contact) {
  const Troops& troops = *by.troops;
  const int range = book_->geometry.bearing(by.at, on.at).range;
  const int move = is_in_contact && book_->contact.pins ? 0 : troops.move;
  by.facts |= kMoved;
  Threat best;
  const Troops::Arms& charge = troops.arms[Manner::close_combat];
  if (charge.attacks && charge.after_moving && range <= move + 1)
    best = attack(Manner::close_combat, by, on);
  if (troops.range > 0 && troops.arms[Manner::shooting].after_moving &&
      range <= move + troops.range) {
    Threat shot = attack(Manner::shooting, by, on);
    shot.worth *= kUnsighted;
    best.keep_better(shot);
  }
  best.needs_move = true;
  return best;
}

Threat Threats::at_next_chance(View view, const Standing& by, const Fighter& on) {
  const Bearing& bearing = view.field.bearing(by.fighter.at, on.at);
  Threat best;
  if (bearing.is_in_front(by.fighter.facing) && bearing.range <= by.fighter.troops->reach())
    best = from_its_place(view, rested(by.fighter), on, by.foes_beside > 0, false);
  return best.worth > 0 ? best : after_a_move(by.fighter, on, by.foes_beside > 0);
}

void Threats::sight(View view) {
  const State& state = view.state;
  occupied_ = {};
  for (const UnitId id : view.field.ids()) {
    if (!on_map(state[id].at)) continue;
    standings_[index_of(id)] = {view.fighter(id)};
    occupied_.add(state[id].at);
  }
  for (const UnitId blue : view.field.ids(Side::blue)) {
    if (!on_map(state[blue].at)) continue;
    for (const UnitId red : view.field.ids(Side::red)) {
      if (!on_map(state[red].at)) continue;
      const Bearing& bearing = view.field.bearing(state[blue].at, state[red].at);
      for (const auto& [one, other] : {std::pair(blue, red), std::pair(red, blue)}) {
        Standing& standing = standings_[index_of(one)];
        if (bearing.range < standing.enemy.range)
          standing.enemy = {bearing.range, other, state[other].at};
        standing.foes_beside += bearing.steps == 1 ? 1 : 0;
      }
    }
  }
}

void Threats::weigh(View view, UnitId id) {
  Standing& own = standings_[index_of(id)];
  const Fighter& by = own.fighter;
  const int far = menace(*by.troops);
  if (own.enemy.range > far) return;
  const bool is_ready = has_attack_in_hand(view, id);
  const bool moved = view.state[id].moved && !view.state.bombarding;
  for (const UnitId enemy : view.field.ids(enemy_of(view.field.owner(id)))) {
    const Cell at = view.state[enemy].at;
    if (!on_map(at) || view.field.bearing(by.at, at).range > far) continue;
    Standing& theirs = standings_[index_of(enemy)];
    const Threat next = at_next_chance(view, own, theirs.fighter);
    own.possible.keep_better(next);
    theirs.danger += next.worth;
    theirs.threats += next.worth > 0 ? 1 : 0;
    theirs.is_outflanked |=
        next.worth > 0 && !view.field.bearing(at, by.at).is_in_front(theirs.fighter.facing);
    if (!is_ready || !view.field.bearing(by.at, at).is_in_front(by.facing)) continue;
    const Threat now =
        moved ? from_its_place(view, by, theirs.fighter, own.foes_beside > 0, true) : next;
    const bool is_barred =
        now.needs_move || (by.troops->fires_first && now.is_close == view.state.bombarding);
    if (is_barred || now.gain() <= own.pending.gain()) continue;
    own.pending = now;
    own.target = enemy;
  }
  if (own.target == UnitId::none) return;
  Standing& target = standings_[index_of(own.target)];
  target.coming += own.pending.worth;
  target.doom = std::max(target.doom, own.pending.kill);
}

void Threats::weigh_combat(View view) {
  const Combat& combat = view.state.combat;
  Standing& attacker = standings_[index_of(*view.unit_on(combat.attacker.at))];
  Standing& defender = standings_[index_of(*view.unit_on(combat.defender.at))];
  Standing& struck = combat.is_reply ? attacker : defender;
  const Stroke stroke =
      stroke_of(*book_, combat.manner, (combat.is_reply ? defender : attacker).fighter,
                struck.fighter, combat.is_reply);
  if (view.state.step == Step::hit_roll) {
    struck.in_hand = harm_(stroke);
  } else {
    const Throw dice(*book_, stroke);
    struck.in_hand = harm_of_hits(combat.hits, stroke.left,
                                  view.state.step == Step::saving_roll ? dice.saved_on : kNever,
                                  dice.steps_back_on);
  }
  if (combat.is_reply) {
    defender.in_hand = harm_of_hits(combat.defender.losses, defender.fighter.left, kNever, kNever);
    defender.in_hand.recoil =
        combat.defender.recoil != Recoil::none ? 1 - defender.in_hand.kill : 0;
  } else if (combat.manner == Manner::close_combat &&
             Fighting(view).strikes_back(defender.fighter, attacker.fighter)) {
    attacker.in_hand =
        harm_(stroke_of(*book_, combat.manner, defender.fighter, attacker.fighter, true));
  }
}

void Threats::take(View view) {
  sight(view);
  for (const UnitId id : view.field.ids()) {
    if (on_map(view.state[id].at)) weigh(view, id);
  }
  if (in_stroke(view.state.step)) weigh_combat(view);
}

Prospect Threats::prospect(View view, UnitId id, Cell to, bool moved) {
  Unit unit = view.state[id];
  occupied_.remove(unit.at);
  unit.at = to;
  unit.moved = moved;
  Fighter fighter = view.fighter(id, unit);
  const Side enemies = enemy_of(view.field.owner(id));
  const bool is_in_contact = book_->contact.forbids_shooting && view.touches(to, enemies);
  const int reach = fighter.troops->reach();
  Prospect found;
  for (const UnitId enemy : view.field.ids(enemies)) {
    if (!on_map(view.state[enemy].at)) continue;
    const Standing& theirs = standings_[index_of(enemy)];
    const Bearing& bearing = view.field.bearing(to, theirs.fighter.at);
    if (bearing.range < found.enemy.range) found.enemy = {bearing.range, enemy, theirs.fighter.at};
    fighter.facing = bearing.way;
    if (bearing.range <= menace(*theirs.fighter.troops)) {
      const float danger = at_next_chance(view, theirs, fighter).worth;
      found.danger += danger;
      if (danger > 0) found.safe_facings &= bearing.fronts;
    }
    if (bearing.range > reach) continue;
    Threat now = from_its_place(view, fighter, theirs.fighter, is_in_contact, moved);
    const float aim =
        now.worth > 0 || !moved
            ? now.worth
            : from_its_place(view, rested(fighter), theirs.fighter, is_in_contact, false).worth;
    if (fighter.troops->fires_first && !now.is_close) now = {};
    for (unsigned facings = bearing.fronts; facings != 0; facings &= facings - 1) {
      const int facing = std::countr_zero(facings);
      found.attacks[facing].keep_better(now);
      found.aims[facing] = std::max(found.aims[facing], aim);
    }
  }
  occupied_.add(view.state[id].at);
  return found;
}

}  // namespace vedette::book
