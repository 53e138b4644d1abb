#include "gamestate/book/rules/fighting.h"

namespace vedette::book {
namespace {

void list_ways(Verb verb, const Ways& ways, OutcomeList& list) {
  for (int number = 0; number <= kMostDice; ++number) {
    if (ways[number] > 0) list.push_back({Order::counting(verb, number), ways[number]});
  }
}

}  // namespace

bool Fighting::in_sight(Cell from, Cell to, UnitId but) const {
  return is_in_sight(view_.field, from, to,
                     [&](Cell cell) { return view_.unit_on(cell).value_or(but) != but; });
}

bool Fighting::has_its_attack(UnitId id) const {
  const Unit unit = view_.state[id];
  if (!on_map(unit.at) || (unit.flags & kWaiting) != 0) return false;
  if (view_.state.bombarding) return unit.duty == Duty::idle && view_.field.troops(id).fires_first;
  return unit.duty == Duty::ready ||
         (unit.duty == Duty::idle && !view_.field.needs_orders[view_.field.owner(id)]);
}

Objection Fighting::objection_to_manner(UnitId id, Manner manner) const {
  const Troops& troops = view_.field.troops(id);
  const bool is_shot = manner == Manner::shooting;
  if (!troops.arms[manner].attacks)
    return is_shot ? "its type does not shoot" : "its type does not charge";
  if (view_.state.bombarding)
    return is_shot ? "" : "there is no close combat in a bombardment (B4)";
  if (is_shot && troops.fires_first) return "it shoots only before the sides move (B4)";
  if (view_.state[id].moved && !troops.arms[manner].after_moving) {
    return is_shot ? "its type does not shoot after moving or turning (B6)"
                   : "its type does not charge after moving or turning (B6)";
  }
  return is_shot ? "" : mission::objection_to_melee(view_, view_.field.owner(id));
}

Objection Fighting::objection_to_target(UnitId id, const Fighter& attacker, Manner manner,
                                        const Fighter& target) const {
  const Bearing& bearing = view_.field.bearing(attacker.at, target.at);
  const bool is_shot = manner == Manner::shooting;
  if (is_shot && bearing.range > attacker.troops->range) return "the target is out of range (B1)";
  if (!is_shot && bearing.steps > 1) return "close combat is only with an enemy in contact (B1)";
  if (!bearing.is_in_front(attacker.facing)) return "the target is not in its front arc (B2)";
  if (is_shot && book_.contact.forbids_shooting &&
      view_.touches(attacker.at, enemy_of(view_.field.owner(id))))
    return "it cannot shoot with an enemy in contact";
  if (bearing.steps > 1 && !in_sight(attacker.at, target.at, id))
    return "the target is out of sight (B7)";
  return throw_of(book_, stroke_of(book_, manner, attacker, target)).can_hit()
             ? ""
             : "no throw of its dice could hit that target (B8)";
}

void Fighting::list_attacks(UnitId id, ActionList& list) const {
  if (!has_its_attack(id)) return;
  const Cell from = view_.state[id].at;
  const int reach = view_.field.troops(id).reach();
  for (const UnitId enemy : view_.field.ids(enemy_of(view_.field.owner(id)))) {
    const Cell to = view_.state[enemy].at;
    if (!on_map(to) || view_.field.bearing(from, to).range > reach) continue;
    for (const Manner manner : kManners) {
      if (objection_to_manner(id, manner).empty() &&
          objection_to_target(id, view_.fighter(id), manner, view_.fighter(enemy)).empty())
        list.push_back(Order::attack(manner, from, to));
    }
  }
}

bool Fighting::has_attacks(Side side) const {
  ActionList attacks;
  return std::ranges::any_of(view_.field.ids(side), [&](UnitId id) {
    list_attacks(id, attacks);
    return !attacks.empty();
  });
}

bool Fighting::strikes_back(const Fighter& defender, const Fighter& attacker) const {
  if (book_.strikes_back == StrikesBack::never) return false;
  if (book_.strikes_back == StrikesBack::to_its_front &&
      !view_.field.bearing(defender.at, attacker.at).is_in_front(defender.facing))
    return false;
  return throw_of(book_, stroke_of(book_, Manner::close_combat, defender, attacker, true))
      .can_hit();
}

Stroke Fighting::stroke() const {
  const Combat& combat = view_.state.combat;
  return stroke_of(book_, combat.manner, view_.fighter_on(combat.striker().at),
                   view_.fighter_on(combat.struck().at), combat.is_reply);
}

void Fighting::list_outcomes(OutcomeList& list) const {
  const Step step = view_.state.step;
  if (step == Step::general_roll)
    return list_test(book_.generals.falls_on, Verb::falls, Verb::escapes, list);
  const Throw dice = throw_of(book_, stroke());
  const int hits = view_.state.combat.hits;
  if (step == Step::hit_roll) return list_ways(Verb::hits, dice.ways_to_hit(), list);
  if (step == Step::saving_roll)
    return list_ways(Verb::unsaved, ways_to_fail(hits, dice.saved_on), list);
  list_ways(Verb::losses, ways_to_fail(hits, dice.steps_back_on), list);
}

}  // namespace vedette::book
