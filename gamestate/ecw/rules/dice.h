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

  constexpr int bases_left() const { return troops.bases - unit.hits; }
  constexpr bool is(Formation formation) const { return unit.formation == formation; }
  /// E2 and E4. `way` leads to a neighbour.
  constexpr bool has_in_front(Hexside way) const {
    return is(Formation::pikes) || turns_between(unit.facing, way) <= 1;
  }
  /// E11 and E22.
  constexpr bool stands_fast() const { return is(Formation::pikes) || unit.fired; }
};

enum class Face : std::uint8_t { foot, horse, guns, flag, sabres };
inline constexpr std::array kBattleDie{Face::foot, Face::foot, Face::horse,
                                       Face::guns, Face::flag, Face::sabres};
inline constexpr std::array<std::string_view, 5> kFaceNames{"foot", "horse", "guns", "flag",
                                                            "sabres"};

/// The one that shows its own arm.
constexpr Face face_of(Troops target) {
  return target.is_horse() ? Face::horse : (target.type == Type::guns ? Face::guns : Face::foot);
}

constexpr bool is_hit(Face face, Troops target, bool melee) {
  return face == face_of(target) || (melee && face == Face::sabres);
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
  if (type == Type::guns) return (fighter.bases_left() > 1 ? 4 : 3) + fighter.troops.extra_melee;
  const bool extra =
      type == Type::foot || type == Type::cuirassiers || (type == Type::gallopers && attacking);
  return fighter.bases_left() + (extra ? 1 : 0) + fighter.troops.extra_melee;
}

constexpr int melee_hindrance(const Fighter& fighter, Ground into) {
  const Hindrance there = into.hindrance;
  const Hindrance here = fighter.ground.hindrance;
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

/// E22. Guns that a scenario lets reach further throw as at 5 hexes.
constexpr int gunnery(int bases_left, int range) {
  return (bases_left > 1 ? std::array{3, 2, 1, 1} : std::array{2, 1, 1, 0})[std::min(range, 5) - 2];
}

/// Requires a range of 2 or more.
constexpr int own_fire_dice(const Fighter& firer, int range) {
  const Troops& troops = firer.troops;
  if (range > troops.range || firer.is(Formation::column) || firer.is(Formation::pikes)) return 0;
  if (!firer.is(Formation::line)) return 1;
  if (troops.type == Type::guns) return gunnery(firer.bases_left(), range) + troops.extra_fire;
  return (troops.type != Type::foot ? firer.bases_left() : (firer.unit.hits == 0 ? 2 : 1)) +
         troops.extra_fire;
}

/// E7 and E24.
constexpr bool is_free_to_fire(const Fighter& firer) {
  return firer.unit.duty == Duty::holding ||
         (firer.unit.duty == Duty::marched && firer.troops.type == Type::dragoons);
}

constexpr int fire_dice(const Fighter& firer, Ground into, int range) {
  const int hindrance = into.hindrance.fire_into + firer.ground.hindrance.foot_out +
                        (into.height > firer.ground.height ? 1 : 0);
  return std::max(0, own_fire_dice(firer, range) - hindrance);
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
