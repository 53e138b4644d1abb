// What holds in every state. The reader refuses a position that breaks any of it, so the rules
// can take it all for granted.
#pragma once

#include <optional>
#include <string>

#include "gamestate/hm/rules/combat_choices.h"
#include "gamestate/hm/rules/shooting.h"

namespace vedette::hm {

template <class Size>
class Invariants {
 public:
  using Grid = typename Size::Grid;

  explicit Invariants(View<Size> view) : view_(view), state_(view.state) {}

  Fault first_fault() const {
    if (state_.hash() != state_.fresh_hash()) return "the hash is stale";
    if (Fault fault = map_fault()) return fault;
    for (const Cell cell : state_.occupied()) {
      if (Fault fault = unit_fault(cell)) return fault;
    }
    if (state_.points > 0 && state_.step != Step::orders) {
      return "there are activation points only in the orders phase";
    }
    if (state_.step == Step::artillery_roll || state_.step == Step::fire_roll) return shot_fault();
    return in_close_combat(state_.step) ? combat_fault() : std::nullopt;
  }

  Fault unit_fault(Cell cell) const {
    const Unit unit = state_.unit_at(cell);
    const Troops& troops = view_.troops_at(cell);
    // H6: the artillery's victims stand until the end of the phase.
    if (view_.hits_left(cell) < (in_artillery_phase(state_.step) ? 0 : 1)) {
      return "the unit has enough hits to be destroyed; leave it out and count it in \"lost\"";
    }
    if (unit.has(Mark::square) && !troops.is(Arm::line_infantry)) {
      return "only line infantry can be in square";
    }
    if (unit.has(Mark::fired) && !troops.is(Arm::artillery)) {
      return R"(only a gun is "fired"; a unit that is to fire has "smoke")";
    }
    if (unit.has(Mark::smoke) && !troops.has_small_arms()) return "the unit has no small arms";
    return std::nullopt;
  }

 private:
  Fault map_fault() const {
    int units = 0;
    for (const UnitId id : view_.field.ids()) {
      const Cell at = state_[id].at;
      if (!on_map(at)) continue;
      ++units;
      if (!state_.units_of(State<Size>::owner_of(id)).has(at) || state_.id_at(at) != id) {
        return "the map has lost track of a unit";
      }
    }
    if (units != (state_.occupied() & view_.field.passable).size()) return "a unit is misplaced";
    for (const Side side : kSides) {
      for (const General general : state_.generals[side]) {
        if (on_map(general.at) &&
            !(view_.field.passable - view_.enemies_of(side)).has(general.at)) {
          return "a general is misplaced";
        }
      }
    }
    return std::nullopt;
  }

  Fault shot_fault() const {
    const auto [from, to] = state_.shot;
    const bool legal = on_map(from) && state_.units_of(state_.side).has(from) &&
                       Shooting<Size>(view_).targets(from).has(to);
    return legal ? Fault() : "the shot is not one that the active side can take";
  }

  Fault combat_fault() const {
    const Combat& combat = state_.combat;
    if (state_.follow_up && state_.step != Step::reaction) return "only a reaction is a follow-up";
    if (state_.step != Step::choose_combat) {
      if (!on_map(combat.at)) return "the combat has no square";
      const bool defended = view_.enemies_of(state_.side).has(combat.at);
      if (state_.step == Step::exploit ? !view_.vacant().has(combat.at) : !defended) {
        return "the combat's square must hold the defender, or be empty for an exploitation";
      }
      if (!attackers_agree()) return "the combat's attackers do not agree with the map";
    }
    if (state_.step == Step::defender_roll || state_.step == Step::attacker_roll) {
      return dice_agree() ? Fault() : "the combat's dice do not agree with its attackers";
    }
    ActionList choices;
    CombatChoices<Size>(view_).actions(choices);
    return choices.empty() ? "there is nothing to decide at this step of the combat" : Fault();
  }

  bool attackers_agree() const {
    const Combat& combat = state_.combat;
    if (state_.step == Step::reaction) {
      return !combat.attackers.any() && Melee<Size>(view_).attackers(combat.at).any();
    }
    if (state_.step <= Step::attacker_roll) {
      return combat.attackers.any() && combat.attackers == Melee<Size>(view_).attackers(combat.at);
    }
    for (const Facing way : combat.attackers) {
      if (!state_.units_of(state_.side).has(Grid::next(combat.at, way))) return false;
    }
    return true;
  }

  bool dice_agree() const {
    const Combat& combat = state_.combat;
    for (const Facing way : combat.to_roll) {
      if (!combat.attackers.has(way)) return false;
    }
    return combat.to_roll.any() && combat.attackers.has(combat.aim[0]) &&
           combat.attackers.has(combat.aim[1]);
  }

  View<Size> view_;
  const State<Size>& state_;
};

template <class Size>
Fault first_fault(View<Size> view) {
  return Invariants(view).first_fault();
}

}  // namespace vedette::hm
