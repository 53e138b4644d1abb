// Featherstone's throws and the Tangled Mass test with no board: their odds, and their dice.
#pragma once

#include "gamestate/core/dice.h"
#include "gamestate/core/odds.h"
#include "gamestate/featherstone/rules/tangled_mass.h"

namespace vedette::featherstone {

constexpr std::string_view name_of(Arm arm) { return kArmNames[static_cast<int>(arm)]; }

struct Shot {
  Arm firer{};
  Arm target{};
  Range range{};
  /// The firer has changed face, and must throw over 50 to fire.
  bool changed_face = false;
  int cover = 0;
};

/// How infantry meets cavalry that attacks it.
struct Reception {
  bool fires = false;
  bool changed_face = false;
  /// The cavalry came from beyond short range, so the infantry throws for the range.
  bool from_afar = false;
};

Odds odds_of(const Shot& shot);
Odds odds_of_melee(Arm attacker, Arm defender, Reception reception = {});
Odds odds_of(const Charge& charge);

bool throw_even_chance(Dice& dice, const std::string& purpose);
Reaction throw_test(Dice& dice, Test test, const std::string& who);
MeleeResult throw_melee(Dice& dice, Arm attacker, Arm defender);
Reaction throw_shot(Dice& dice, const Shot& shot);
/// The fire that meets it, and then the melee.
MeleeResult throw_attack(Dice& dice, Arm attacker, Arm defender, Reception reception);
ChargeResult throw_charge(Dice& dice, const Charge& charge);

}  // namespace vedette::featherstone
