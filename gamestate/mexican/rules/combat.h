// One volley or one melee, with no board: what it is worth, and its exact odds.
#pragma once

#include <boost/container/static_vector.hpp>

#include "gamestate/mexican/rules/tables.h"

namespace vedette::mexican {

struct Volley {
  Nation nation{};
  Weapon weapon{};
  Band band;
  int bases = 1;
  bool enfilade = false;
  bool first_fire = false;
  /// It is between a charger and its target, so that a six stops the one or disorders the other.
  bool six_tells = false;
  /// What the target has left to lose. Only a battery has guns.
  int figures = 0;
  int guns = 0;

  int dice() const { return bases * band.dice + (enfilade ? 1 : 0); }
  int needs() const { return band.needs - (first_fire && is_small_arm(weapon) ? 1 : 0); }
  /// Whether a second die tells what each hit struck.
  bool is_confirmed() const { return guns > 0 && weapon != Weapon::howitzer; }
};

struct Effect {
  int casualties = 0;
  int guns = 0;
  bool six = false;

  bool operator==(const Effect&) const = default;
};

/// Of `hits` in all, `on_guns` struck a gun. The target loses no more than it has.
Effect effect_of(const Volley& volley, int hits, int on_guns, bool six);

struct WeightedEffect {
  Effect effect;
  std::uint64_t ways = 0;
};

boost::container::static_vector<WeightedEffect, 64> effects_of(const Volley& volley);

struct Fighter {
  Nation nation{};
  Arm arm{};
  Quality quality{};
  int casualties = 0;
  bool charging = false;
  bool fired = false;
  bool disordered = false;
  bool square = false;
  bool routed = false;
  /// An enemy is in contact with its flank.
  bool flanked = false;
  /// The worst quarter from which it has been hit this turn, by fire or by a charge.
  Aspect struck = Aspect::front;
  int guns = kGunsABattery;
  Points extra_power = 0;
};

struct Melee {
  boost::container::static_vector<Fighter, 6> attackers;
  Fighter defender;
  Points works = 0;
  /// If it is a fight for a house, the points a base that the house is still worth.
  std::optional<int> house;
  /// What a battery's supports lend it.
  Points support = 0;
  bool attacker_leads = false;
  bool defender_leads = false;
};

int bases_in_melee(const Fighter& fighter);
Points support_from(const Fighter& supporter);
/// What multiplies a side's dice.
Points attack_value(const Melee& melee);
Points defence_value(const Melee& melee);

/// How the throw for a melee came out.
struct Decision {
  bool attackers_win = false;
  bool attacking_general_falls = false;
  bool defending_general_falls = false;

  constexpr int code() const {
    return (attackers_win ? 1 : 0) | (attacking_general_falls ? 2 : 0) |
           (defending_general_falls ? 4 : 0);
  }
  static constexpr Decision of(int code) {
    return {(code & 1) != 0, (code & 2) != 0, (code & 4) != 0};
  }
};

/// The throws that give each decision, by its code. Ties are thrown again, and so left out.
std::array<std::uint64_t, 8> ways_to_decide(const Melee& melee);

/// Of the throws of a die each that are not ties, those that the first nation wins and loses.
std::array<std::uint64_t, 2> ways_to_outroll(Nation first, Nation second);

}  // namespace vedette::mexican
