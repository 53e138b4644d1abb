// The tables of Pierre Foure's rules, as Paul Koch adapted them to the Mexican War. In inches.
#pragma once

#include <optional>

#include "gamestate/measured/rules/troops.h"

namespace vedette::mexican {

using namespace measured;

inline constexpr int kInchesAHex = 4;

// The dice.

enum class Nation : std::uint8_t { us, mexican };
inline constexpr std::array<std::string_view, 2> kNationNames{"us", "mexican"};

constexpr int die_sides(Nation nation) { return nation == Nation::us ? 8 : 6; }
constexpr int reading_of(int face) { return std::min(face, 6); }
/// The faces that read that much or more. Requires 1 to 6.
constexpr int faces_from(Nation nation, int score) { return die_sides(nation) - score + 1; }
constexpr int even_faces(Nation nation) { return 2 + faces_from(nation, 6); }

// Organisation.

enum class Quality : std::uint8_t { irregular, light, line, elite, guard };
inline constexpr std::array<std::string_view, 5> kQualityNames{"irregular", "light", "line",
                                                               "elite", "guard"};

inline constexpr int kFiguresABase = 5;
inline constexpr int kGunsABattery = 2;

constexpr int full_bases(Arm arm) { return std::array{4, 2, 1}[static_cast<int>(arm)]; }
constexpr int roster_of(Arm arm) { return kFiguresABase * full_bases(arm); }
/// Casualties empty one base at a time, and a base that has lost over half does not count.
constexpr int counting_bases(Arm arm, int casualties) {
  return std::max(0, roster_of(arm) - casualties + kFiguresABase / 2) / kFiguresABase;
}
constexpr bool is_at_half_strength(Arm arm, int casualties) {
  return 2 * casualties >= roster_of(arm);
}

// Movement.

struct Paces {
  int walk;
  /// Infantry has none.
  int trot;
  int charge;
  int march_column;
  int road_column;
};

inline constexpr Paces kHeavyCavalryPaces{4, 8, 12, 12, 14};
inline constexpr Paces kLightCavalryPaces{4, 8, 16, 16, 18};
inline constexpr Paces kInfantryPaces{4, 0, 8, 6, 8};
inline constexpr Paces kHorseArtilleryPaces{4, 8, 12, 10, 12};
inline constexpr Paces kFieldArtilleryPaces{4, 8, 8, 6, 8};
inline constexpr int kStaffGallop = 24;
inline constexpr int kSquarePace = 2;
inline constexpr int kInfantryInWoods = 3;
inline constexpr int kAcrossAContour = 4;
inline constexpr int kRetreatInOrder = 4;
inline constexpr int kRetreatInDisorder = 8;

constexpr int gallops_in_succession(Arm arm) { return arm == Arm::horse ? 2 : 1; }

// Fire.

enum class Weapon : std::uint8_t {
  musket,
  rifle,
  carbine,
  skirmishers,
  rifle_skirmishers,
  horse_artillery,
  field_artillery,
  heavy_artillery,
  howitzer,
  none,
};
inline constexpr std::array<std::string_view, 9> kWeaponNames{
    "musket",          "rifle",           "carbine",         "skirmishers", "rifle-skirmishers",
    "horse-artillery", "field-artillery", "heavy-artillery", "howitzer"};

constexpr bool is_small_arm(Weapon weapon) { return weapon < Weapon::horse_artillery; }

struct Band {
  /// The least that a die must read to hit.
  int needs = 0;
  /// For each base. With none, the weapon has no such band.
  int dice = 0;
  int up_to = 0;
  int from = 0;
};

inline constexpr std::array<std::array<Band, 3>, 10> kBands{{
    {{{4, 1, 4}, {5, 1, 8}, {6, 1, 12}}},    // musket
    {{{4, 1, 6}, {5, 1, 12}, {6, 1, 18}}},   // rifle
    {{{4, 1, 4}, {5, 1, 8}}},                // carbine
    {{{5, 2, 4}, {6, 2, 8}}},                // skirmishers
    {{{5, 2, 8}, {6, 2, 12}}},               // with rifles
    {{{4, 2, 12}, {5, 1, 24}, {6, 1, 30}}},  // horse artillery
    {{{4, 3, 16}, {5, 2, 32}, {6, 1, 40}}},  // field artillery
    {{{4, 3, 20}, {5, 2, 36}, {6, 1, 48}}},  // heavy artillery
    {{{4, 3, 12}, {6, 2, 48, 30}}},          // howitzer
    {},
}};

constexpr std::optional<Band> band_at(Weapon weapon, double inches) {
  for (const Band& band : kBands[static_cast<int>(weapon)]) {
    if (band.dice > 0 && inches >= band.from && inches <= band.up_to) return band;
  }
  return std::nullopt;
}

// Melee.

/// Combat points, in quarters so that half of 4.5 is exact.
using Points = int;
constexpr Points points(double whole) { return static_cast<Points>(4 * whole); }

/// For each base.
constexpr Points power_of(Nation nation, Arm arm, Quality quality) {
  constexpr std::array kInfantry{points(4), points(4.5), points(6), points(7.5), points(9)};
  constexpr std::array kCavalry{points(4.5), points(6), points(7.5), points(9), points(10.5)};
  if (arm == Arm::guns) return points(nation == Nation::us ? 9 : 6);
  return (arm == Arm::foot ? kInfantry : kCavalry)[static_cast<int>(quality)];
}

/// For each base.
constexpr Points impetus_of(Arm arm, Quality quality) {
  if (arm == Arm::guns) return 0;
  const Points infantry = points(quality >= Quality::elite ? 1 : 0.5);
  return arm == Arm::foot ? infantry : 2 * infantry;
}

enum class Works : std::uint8_t { none, bridge, hedge, wall, redoubt };
inline constexpr std::array<std::string_view, 5> kWorksNames{"none", "bridge", "hedge", "wall",
                                                             "redoubt"};

/// For the defending unit as a whole.
constexpr Points bonus_of(Works works) {
  return points(std::array{0, 2, 3, 6, 24}[static_cast<int>(works)]);
}

// The results of a melee.

/// The source reads the die difference in two ways.
enum class Reading : std::uint8_t { by_status, simple };
inline constexpr std::array<std::string_view, 2> kReadingNames{"status", "simple"};

enum class Fate : std::uint8_t {
  holds,
  retreats_in_order,
  retreats_in_disorder,
  routs,
  // A battery's.
  limbers_up,
  loses_its_guns,
  is_captured,
};

struct Loss {
  int casualties = 0;
  int guns_destroyed = 0;
  Fate fate{};
  bool standard = false;
};

inline constexpr int kForfeitDifference = 1;
/// Of 36 throws of two dice, those with each difference.
inline constexpr std::array<std::uint64_t, 6> kWaysToDiffer{6, 10, 8, 6, 4, 2};

constexpr Fate fate_of(Arm arm, Quality quality, int difference, Reading reading) {
  constexpr Fate kHolds = Fate::holds;
  constexpr Fate kOrder = Fate::retreats_in_order;
  constexpr Fate kDisorder = Fate::retreats_in_disorder;
  constexpr Fate kRouts = Fate::routs;
  if (reading == Reading::simple) return difference == 0 ? kOrder : kDisorder;
  if (quality == Quality::irregular || (quality == Quality::light && arm == Arm::foot)) {
    return difference == 0 ? kOrder : kRouts;
  }
  constexpr std::array kLine{kHolds, kOrder, kOrder, kDisorder, kRouts, kRouts};
  constexpr std::array kElite{kHolds, kHolds, kOrder, kOrder, kDisorder, kRouts};
  return (quality >= Quality::elite ? kElite : kLine)[difference];
}

/// The combat results table. A loss is `doubled` by refusing the forfeit.
constexpr Loss loss_of(Arm arm, Quality quality, int difference, bool doubled, Reading reading) {
  const int severity = doubled ? 2 : 1;
  if (arm == Arm::guns) {
    if (difference == 0) return {0, severity, Fate::limbers_up};
    return difference == 5 ? Loss{0, severity, Fate::is_captured}
                           : Loss{0, 0, Fate::loses_its_guns};
  }
  const int casualties = arm == Arm::foot ? difference + 1 : (difference < 2 ? 1 : 2);
  return {severity * casualties, 0, fate_of(arm, quality, difference, reading), difference >= 3};
}

// The terrain and the troop types of a scenario file.

enum class Terrain : std::uint8_t {
  clear,
  woods,
  village,
  river,
  bridge,
  impassable,
  marsh,
  hedge,
  wall,
  redoubt
};

/// What a unit may be given to carry.
inline constexpr std::array<std::string_view, 4> kCarried{"musket", "rifle", "carbine", "none"};

enum class Type : std::uint8_t {
  infantry,
  skirmishers,
  heavy_cavalry,
  light_cavalry,
  horse_artillery,
  field_artillery,
  heavy_artillery,
  howitzer,
};

/// The source gives heavy guns and howitzers no row of their own.
constexpr Paces paces_of(Type type) {
  switch (type) {
    case Type::infantry:
    case Type::skirmishers: return kInfantryPaces;
    case Type::heavy_cavalry: return kHeavyCavalryPaces;
    case Type::light_cavalry: return kLightCavalryPaces;
    case Type::horse_artillery: return kHorseArtilleryPaces;
    default: return kFieldArtilleryPaces;
  }
}

}  // namespace vedette::mexican
