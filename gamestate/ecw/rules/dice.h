// How many dice are rolled, and what they can show: E3, E4, E9, E12, E13 and E16.
#pragma once

#include <algorithm>

#include "gamestate/ecw/rules/order.h"
#include "gamestate/ecw/rules/state.h"

namespace vedette::ecw {

/// A unit as the dice see it. It need not be on a map yet.
struct Fighter {
  Troops troops;
  Unit unit;
  Ground ground;

  constexpr int bases_left() const { return troops.bases - unit.losses; }
  constexpr bool is(Formation formation) const { return unit.formation == formation; }
  /// E2 and E4. `way` leads to a neighbour.
  constexpr bool has_in_front(Hexside way) const {
    return is(Formation::pikes) || turns_between(unit.facing, way) <= 1;
  }
};

enum class Face : std::uint8_t { foot, horse, guns, flag, sabres };
inline constexpr std::array kBattleDie{Face::foot, Face::foot, Face::horse,
                                       Face::guns, Face::flag, Face::sabres};
inline constexpr std::array<std::string_view, 5> kFaceNames{"foot", "horse", "guns", "flag",
                                                            "sabres"};

constexpr bool is_hit(Face face, Troops target, bool melee) {
  return face == (target.is_horse() ? Face::horse : Face::foot) || (melee && face == Face::sabres);
}

constexpr int hitting_faces(Troops target, bool melee) {
  int faces = 0;
  for (const Face face : kBattleDie) faces += is_hit(face, target, melee) ? 1 : 0;
  return faces;
}

/// Before the ground and the enemy are reckoned with.
constexpr int own_melee_dice(const Fighter& fighter, bool attacking) {
  if (fighter.is(Formation::column)) return 0;
  if (!fighter.is(Formation::line)) return 1;
  const Type type = fighter.troops.type;
  const bool extra =
      type == Type::foot || type == Type::cuirassiers || (type == Type::gallopers && attacking);
  return fighter.bases_left() + (extra ? 1 : 0);
}

constexpr int melee_hindrance(const Fighter& fighter, Ground into) {
  const Hindrance there = hindrance_of(into.terrain);
  const Hindrance here = hindrance_of(fighter.ground.terrain);
  if (fighter.troops.is_horse()) {
    return there.horse_into + here.horse_out + (into.height != fighter.ground.height ? 1 : 0);
  }
  return there.foot_into + here.foot_out + (into.height > fighter.ground.height ? 1 : 0);
}

constexpr int dice_against(const Fighter& fighter, const Fighter& enemy, bool attacking) {
  const bool horse_on_pikes = fighter.troops.is_horse() && enemy.is(Formation::pikes);
  return (horse_on_pikes ? 1 : own_melee_dice(fighter, attacking)) -
         melee_hindrance(fighter, enemy.ground);
}

/// `way` leads from the attacker to the defender.
constexpr int attack_dice(const Fighter& attacker, const Fighter& defender, Hexside way) {
  if (attacker.is(Formation::column)) return 0;
  const int flank = defender.has_in_front(opposite(way)) ? 0 : 1;
  return std::max(0, dice_against(attacker, defender, true) + flank);
}

constexpr int dice_against_general(const Fighter& attacker, Ground ground) {
  return std::max(0, own_melee_dice(attacker, true) - melee_hindrance(attacker, ground));
}

constexpr int battle_back_dice(const Fighter& defender, const Fighter& attacker, Hexside way) {
  if (defender.is(Formation::column) || !defender.has_in_front(opposite(way))) return 0;
  return std::max(1, dice_against(defender, attacker, false));
}

constexpr bool strikes_first(const Fighter& defender, const Fighter& attacker, Hexside way) {
  return defender.troops.type == Type::gallopers && attacker.troops.is_horse() &&
         attacker.troops.type != Type::gallopers && battle_back_dice(defender, attacker, way) > 0;
}

constexpr int own_fire_dice(const Fighter& firer) {
  if (firer.troops.is_horse() || firer.is(Formation::column) || firer.is(Formation::pikes))
    return 0;
  if (!firer.is(Formation::line)) return 1;
  if (firer.troops.type == Type::shot) return firer.bases_left();
  return firer.unit.losses == 0 ? 2 : 1;
}

constexpr int fire_dice(const Fighter& firer, Ground into) {
  const int hindrance = hindrance_of(into.terrain).fire_into +
                        hindrance_of(firer.ground.terrain).foot_out +
                        (into.height > firer.ground.height ? 1 : 0);
  return std::max(0, own_fire_dice(firer) - hindrance);
}

/// The lowest d6 that passes a reaction test. A 1 always fails, and a 6 always passes.
constexpr int reaction_score(int grade, int losses, bool general) {
  return std::clamp(grade + losses - (general ? 1 : 0), 2, 6);
}

/// E11.
constexpr int hexes_a_flag(Troops troops) { return troops.grade >= 3 ? 2 : 1; }

/// Hits beyond the last base do nothing, and nor do flags on a unit that is destroyed.
constexpr Order battle_result(int hits, int flags, int bases_left) {
  return hits >= bases_left ? Order::counting(Verb::hits, bases_left)
                            : Order::counting(Verb::hits, hits, flags);
}

}  // namespace vedette::ecw
