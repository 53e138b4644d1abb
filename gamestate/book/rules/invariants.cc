#include "gamestate/book/rules/invariants.h"

#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/rules/movement.h"
#include "gamestate/book/rules/rules.h"

namespace vedette::book {
namespace {

Fault general_fault(View view, Side side) {
  const State& state = view.state;
  for (const General general : state.generals[side]) {
    if (general.ordered && (side != state.side || state.step < Step::orders || state.bombarding))
      return "only the side whose turn it is has generals who are ordered";
    if (on_map(general.at) && !view.has_room(general_id(side, 0), general.at))
      return "a general is misplaced";
  }
  return std::nullopt;
}

Fault clock_fault(View view) {
  const State& state = view.state;
  const Book& book = view.book();
  if (state.step == Step::initiative && !book.dices_for_initiative)
    return "these rules have no dice for the initiative";
  if (state.step == Step::activation && !book.orders) return "these rules have no dice for orders";
  if (state.step == Step::rally && !view.next_to_rally()) return R"(no unit is "rallying")";
  if (state.bombarding && (book.fire_first == 0 || state.step < Step::attacks || view.is_over()))
    return R"(a "bombardment" has only the attacks of units that fire first)";
  if (state.step <= Step::initiative || view.is_over())
    return state.is_second ? R"(no side is "second" in this phase)" : Fault();
  const bool is_fixed = state.bombarding || !book.dices_for_initiative;
  if (is_fixed && state.is_second == (state.side == view.field.opener()))
    return R"("second" does not agree with which side goes first)";
  return std::nullopt;
}

bool stroke_agrees(View view) {
  const Combat& combat = view.state.combat;
  const std::optional<UnitId> attacker = view.unit_on(combat.attacker.at, view.state.side);
  const std::optional<UnitId> defender =
      view.unit_on(combat.defender.at, enemy_of(view.state.side));
  if (!attacker || !defender || combat.attacker != Party{combat.attacker.at} ||
      combat.defender.risks_general || combat.defender.recoil == Recoil::bounces)
    return false;
  const Fighting fighting(view);
  const Fighter by = view.fighter(*attacker);
  const Fighter on = view.fighter(*defender);
  if (!by.troops->arms[combat.manner].attacks ||
      !fighting.objection_to_target(*attacker, by, combat.manner, on).empty())
    return false;
  if (combat.is_reply ? combat.manner == Manner::shooting || !fighting.strikes_back(on, by)
                      : combat.defender != Party{combat.defender.at})
    return false;
  if (view.state.step == Step::hit_roll) return combat.hits == 0;
  const Throw dice = throw_of(view.book(), fighting.stroke());
  return combat.hits > 0 &&
         (view.state.step == Step::saving_roll ? dice.saved_on : dice.steps_back_on) != kNever;
}

/// Of one party, once the losses have been taken.
bool is_settled(View view, const Party& party, Side side) {
  const Step step = view.state.step;
  const bool may_fall = step == Step::general_roll && view.book().generals.falls_on != kNever &&
                        view.has_general(party.at, side);
  const bool may_recoil = step < Step::advance && view.unit_on(party.at, side);
  return party.losses == 0 && (may_fall || !party.risks_general) &&
         (may_recoil || party.recoil == Recoil::none);
}

bool aftermath_agrees(View view) {
  const State& state = view.state;
  const Combat& combat = state.combat;
  if (combat.hits > 0 || combat.is_reply || !is_settled(view, combat.attacker, state.side) ||
      !is_settled(view, combat.defender, enemy_of(state.side)))
    return false;
  if (state.step == Step::general_roll) return view.sufferer().risks_general;
  if (state.step == Step::advance) {
    return combat.manner == Manner::close_combat && view.book().advance == Advance::may &&
           Movement(view, state.side).may_advance(combat.attacker.at, combat.defender.at);
  }
  ActionList ways;
  if (view.sufferer().recoil != Recoil::none) Rules::list_choices(view, ways);
  return !ways.empty();
}

Fault combat_fault(View view) {
  const Combat& combat = view.state.combat;
  if (!in_combat(view.state.step))
    return combat == Combat() ? Fault() : "no combat is in hand in this phase";
  const int steps = view.field.steps(combat.attacker.at, combat.defender.at);
  const bool agrees = (combat.manner == Manner::shooting ? steps > 0 : steps == 1) &&
                      (in_stroke(view.state.step) ? stroke_agrees(view) : aftermath_agrees(view));
  return agrees ? Fault() : "the combat in hand does not agree with the map";
}

}  // namespace

Fault unit_fault(View view, UnitId id) {
  const State& state = view.state;
  const Unit unit = state[id];
  const Troops& troops = view.field.troops(id);
  if (unit.hits >= troops.strength) return "with so many hits it would have no strength left";
  if (!on_map(unit.at)) {
    return unit.duty == Duty::idle && !unit.moved ? Fault()
                                                  : "only a unit on the map can have had an order";
  }
  if (!view.field.passable.has(unit.at) || view.unit_on(unit.at) != id)
    return "a unit is misplaced";
  const bool has_fired =
      unit.duty == Duty::spent && troops.fires_first && !is_interlude(state.step);
  const bool has_its_turn =
      view.field.owner(id) == state.side && state.step >= Step::orders && !state.bombarding;
  if (unit.duty != Duty::idle && !has_fired && !has_its_turn && !view.is_over())
    return "only a unit of the side whose turn it is can have had an order";
  const bool may_rally = unit.hits > 0 && view.book().generals.rallies_on != kNever &&
                         (state.step <= Step::rally || view.is_over());
  if (unit.duty == Duty::rallying && !may_rally) return R"(this unit cannot be "rallying" (B17))";
  return std::nullopt;
}

Fault first_fault(View view) {
  for (const UnitId id : view.field.ids()) {
    if (Fault fault = unit_fault(view, id)) return fault;
  }
  for (const Side side : kSides) {
    if (Fault fault = general_fault(view, side)) return fault;
  }
  const Fault fault = clock_fault(view);
  return fault ? fault : combat_fault(view);
}

}  // namespace vedette::book
