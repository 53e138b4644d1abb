// Who can attack whom, and the choices and rolls of a combat: E8 to E15.
#pragma once

#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

class Fighting {
 public:
  explicit Fighting(View view) : view_(view), combat_(view.state.combat) {}

  /// E10, but for the rule against firing beside an enemy.
  bool in_sight(Cell from, Cell to) const;
  /// With which a unit, placed as `attacker` says, could attack that hex of the enemy of `side`.
  /// None means that it cannot.
  int dice_for(const Fighter& attacker, Side side, Cell target) const;

  /// Those that are open to the unit, by its duty.
  void list_attacks(UnitId id, ActionList& list) const;
  /// The one of those that has most dice.
  std::optional<Order> strongest_attack(UnitId id) const;
  void list_reactions(Cell defender, ActionList& list) const;
  int flags_to_ignore(Cell cell, Side side) const;

  // For the combat in hand.
  /// Requires that both are still in their hexes.
  int battle_dice() const;
  int reaction_score() const;
  void list_outcomes(OutcomeList& list) const;

 private:
  View view_;
  const Combat& combat_;
};

}  // namespace vedette::ecw
