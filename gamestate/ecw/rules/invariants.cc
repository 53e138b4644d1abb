#include "gamestate/ecw/rules/invariants.h"

#include <absl/strings/str_format.h>

#include "gamestate/ecw/rules/decisions.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {
namespace {

Fault command_fault(View view, Side side) {
  const State& state = view.state;
  int number = 0;
  for (const General general : state.generals[side]) {
    if (general.ordered && (side != state.side || state.step <= Step::activation)) {
      return "only the side whose turn it is has generals who are ordered";
    }
    const bool misplaced = on_map(general.at) && (!view.field.passable.has(general.at) ||
                                                  view.unit_on(general.at, enemy_of(side)) ||
                                                  view.general_on(general.at, enemy_of(side)) ||
                                                  view.general_on(general.at, side) != number);
    if (misplaced) return "a general is misplaced";
    ++number;
  }
  const bool in_hand = state.step == Step::orders && side == state.side;
  if (state.counters[side] > (in_hand ? view.field.most_counters(side) : kMostSavedCounters))
    return "too many counters";
  const unsigned garrisons =
      view.field.held_by(Control::garrisoned) & ~view.field.settled(state.turn);
  for (unsigned held = state.held[side] & garrisons; held != 0 && !view.is_over();
       held &= held - 1) {
    if (mission::presence_in(view, std::countr_zero(held), side).count == 0)
      return "an objective is held with no unit on it";
  }
  return std::nullopt;
}

bool is_declared_soundly(View view) {
  const Combat& combat = view.state.combat;
  const Side enemy = enemy_of(view.state.side);
  if (!view.unit_on(combat.from, view.state.side) || on_map(combat.victim)) return false;
  if (!view.unit_on(combat.at, enemy)) {
    if (!view.general_on(combat.at, enemy) || combat.stroke != Stroke::attack) return false;
  } else if (view.state.step == Step::reaction) {
    return combat.stroke == Stroke::attack;
  } else if (view.state.step == Step::reaction_roll) {
    ActionList reactions;
    Fighting(view).list_reactions(combat.at, reactions);
    const Action attempt =
        Order{Verb::react, combat.at, combat.at, combat.facing, combat.formation};
    return combat.stroke == Stroke::attack &&
           std::find(reactions.begin(), reactions.end(), attempt) != reactions.end();
  }
  return view.state.step == Step::battle_roll && Fighting(view).battle_dice() > 0;
}

bool has_its_victim(View view) {
  const Combat& combat = view.state.combat;
  const Side side = view.victim_side();
  if (!on_map(combat.victim) || !view.unit_on(combat.roller(), enemy_of(side))) return false;
  if (view.unit_on(combat.target(), enemy_of(side))) return false;
  const bool unit = view.unit_on(combat.victim, side).has_value();
  const bool general = view.general_on(combat.victim, side).has_value();
  switch (view.state.step) {
    case Step::general_roll: return general && (unit || combat.flags == 0);
    case Step::retire: return general && !unit;
    case Step::flags: return unit;
    default: return unit && combat.hexes > 0;
  }
}

bool combat_agrees(View view) {
  const Step step = view.state.step;
  const Combat& combat = view.state.combat;
  if (!on_map(combat.from)) return false;
  if (step >= Step::breakthrough || combat.second) {
    const std::optional<UnitId> attacker = view.unit_on(combat.from, view.state.side);
    if (attacker && !view.field.troops(*attacker).is_horse()) return false;
    if (step >= Step::breakthrough) return attacker.has_value();
  }
  if (!on_map(combat.at)) return false;
  const int range = hex::distance(combat.from, combat.at);
  if (combat.stroke == Stroke::fire ? range < 2 : range != 1) return false;
  if (step <= Step::battle_roll) return is_declared_soundly(view);
  if (step < Step::advance) return has_its_victim(view);
  return range == 1 && view.unit_on(combat.from, view.state.side);
}

/// The combat with only those of its fields that the step uses.
Combat in_use(const Combat& combat, Step step) {
  Combat used{.from = combat.from};
  if (step >= Step::breakthrough) return used;
  used.at = combat.at;
  used.second = combat.second;
  if (step < Step::advance) used.stroke = combat.stroke;
  if (step == Step::reaction_roll) {
    used.facing = combat.facing;
    used.formation = combat.formation;
  }
  if (step >= Step::general_roll && step <= Step::retreat) used.victim = combat.victim;
  if (step == Step::general_roll || step == Step::flags) used.flags = combat.flags;
  if (step == Step::retreat) used.hexes = combat.hexes;
  return used;
}

Fault combat_fault(View view) {
  if (!in_combat(view.state.step)) {
    return view.state.combat == Combat() ? Fault() : "no combat is in hand in this phase";
  }
  if (view.state.combat != in_use(view.state.combat, view.state.step)) {
    return "the combat in hand has a key that this phase does not use";
  }
  if (!combat_agrees(view)) return "the combat in hand does not agree with the map";
  if (Rules::actor(view.state) == Actor::dice) return std::nullopt;
  ActionList choices;
  ecw::list_decisions(view, choices);
  return choices.empty() ? "there is nothing to decide at this step of the combat" : Fault();
}

}  // namespace

Fault formation_fault(Type type, Formation formation, Ground ground) {
  if (!can_form(type, formation)) {
    if (type == Type::shot) return "shot cannot form a stand of pikes (E3)";
    if (type == Type::guns) return "guns have no formation (E23)";
    return absl::StrFormat("%s cannot be in the formation \"%s\"; Horse is in line or column (E4)",
                           name_of(type), name_of(formation));
  }
  if (!is_foot(type) || !ground.is_close() || formation == Formation::unformed) return std::nullopt;
  return absl::StrFormat("Foot is always unformed in %s terrain (E4)",
                         kTerrainNames[static_cast<int>(ground.terrain)]);
}

Fault unit_fault(View view, UnitId id) {
  const Unit unit = view.state[id];
  const Troops troops = view.field.troops(id);
  const bool may_have_orders = on_map(unit.at) && view.field.owner(id) == view.state.side &&
                               view.state.step > Step::activation;
  if (unit.duty != Duty::idle && !may_have_orders) {
    return "only a unit on the map, of the side whose turn it is, can have had an order";
  }
  if (unit.duty == (troops.is_horse() ? Duty::marched : Duty::charging)) {
    return R"(only Foot has "marched", and only Horse is "charging")";
  }
  if (unit.fired && troops.type != Type::guns) return R"(only guns have "fired" (E22))";
  if (unit.hits >= troops.bases) return "the unit has lost all of its bases";
  if (!on_map(unit.at)) return formation_fault(troops.type, unit.formation, {});
  if (!view.field.passable.has(unit.at) || view.unit_on(unit.at) != id)
    return "a unit is misplaced";
  return formation_fault(troops.type, unit.formation, view.field.ground(unit.at));
}

Fault first_fault(View view) {
  for (const UnitId id : view.field.ids()) {
    if (Fault fault = unit_fault(view, id)) return fault;
  }
  for (const Side side : kSides) {
    if (Fault fault = command_fault(view, side)) return fault;
    if (mission::is_beaten(view, side) && !view.is_over() && !is_interlude(view.state.step))
      return "the battle should be over";
  }
  return combat_fault(view);
}

}  // namespace vedette::ecw
