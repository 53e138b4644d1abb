// The troops, formations and terrain of the English Civil War game: E3, E4 and E16.
#pragma once

#include <absl/strings/str_format.h>

#include <array>
#include <cstdint>
#include <string_view>

#include "gamestate/kit/rules/trait.h"

namespace vedette::ecw {

enum class Type : std::uint8_t { foot, shot, trotters, gallopers, cuirassiers, guns, dragoons };
inline constexpr std::array<std::string_view, 7> kTypeNames{
    "foot", "shot", "trotters", "gallopers", "cuirassiers", "guns", "dragoons"};

enum class Formation : std::uint8_t { line, column, pikes, unformed, undeclared };
inline constexpr std::array<std::string_view, 5> kFormationNames{"line", "column", "pikes",
                                                                 "unformed", "undeclared"};
/// Those into which a unit can be ordered, or can react.
inline constexpr std::array kOrderedFormations{Formation::line, Formation::column, Formation::pikes,
                                               Formation::unformed};

constexpr std::string_view name_of(Type type) { return kTypeNames[static_cast<int>(type)]; }
constexpr std::string_view name_of(Formation formation) {
  return kFormationNames[static_cast<int>(formation)];
}

constexpr bool is_foot(Type type) { return type <= Type::shot; }
constexpr bool is_horse(Type type) { return type >= Type::trotters && type <= Type::cuirassiers; }
/// E24: dragoons move as Horse does, and fight as shot.
constexpr bool is_mounted(Type type) { return is_horse(type) || type == Type::dragoons; }

constexpr bool can_form(Type type, Formation formation) {
  if (type == Type::guns) return formation == Formation::line;
  if (is_mounted(type)) return formation <= Formation::column;
  return type == Type::foot || formation != Formation::pikes;
}

inline constexpr int kLongestMove = 3;
inline constexpr int kGeneralsMove = 3;
inline constexpr int kMusketRange = 2;
inline constexpr int kMostSavedCounters = 5;

/// What never changes about a unit. The defaults are its type's, before a scenario has its say.
struct Troops {
  Type type = Type::foot;
  std::uint8_t bases = type == Type::foot || ecw::is_horse(type) ? 3 : 2;
  /// Its class: 1 is the best, and 4 the worst.
  std::uint8_t grade = 2;
  /// In line.
  std::uint8_t movement = is_mounted(type) ? (type == Type::cuirassiers ? 2 : 3) : 1;
  std::uint8_t range = type == Type::guns ? 5 : (ecw::is_horse(type) ? 0 : kMusketRange);
  /// Dice that a scenario adds in line, or takes away.
  std::int8_t extra_melee = 0;
  std::int8_t extra_fire = 0;

  constexpr bool is_foot() const { return ecw::is_foot(type); }
  constexpr bool is_horse() const { return ecw::is_horse(type); }

  /// In hexes, without the road.
  constexpr int move_in(Formation formation) const {
    if (!is_foot() || movement == 0) return movement;
    if (formation == Formation::pikes) return 0;
    const bool brisk = formation == Formation::column || formation == Formation::unformed;
    return std::min(kLongestMove, movement + (brisk ? 1 : 0));
  }
  /// All that Horse may spend, turns included, and still attack.
  constexpr int move_to_contact() const {
    return std::min<int>(movement, type == Type::gallopers ? 3 : 2);
  }
};

/// A scenario's figures for a type, and back again.
inline Figures figures_of(Troops troops) {
  return {troops.bases, troops.movement, troops.range, troops.extra_melee, troops.extra_fire};
}
inline Troops usual_troops(const UnitType& type) {
  Troops troops{static_cast<Type>(type.row)};
  troops.bases = type.figures[0];
  troops.movement = type.figures[1];
  troops.range = type.figures[2];
  troops.extra_melee = static_cast<std::int8_t>(type.figures[3]);
  troops.extra_fire = static_cast<std::int8_t>(type.figures[4]);
  return troops;
}

inline constexpr kit::Trait kClass{.name = "class", .low = 1, .high = 4, .usual = Troops().grade};
inline constexpr kit::Trait kBases{.name = "bases", .low = 2, .high = 4, .figure = 0};

/// Throws a `Refusal` if its keys make no sense.
inline Troops troops_of(const Scenario& scenario, const Regiment& regiment) {
  const UnitType& type = scenario.types[regiment.type];
  Troops troops = usual_troops(type);
  const int usual = troops.bases;
  troops.grade = kClass.of(scenario, regiment);
  troops.bases = kBases.of(scenario, regiment);
  if (troops.is_horse() && troops.range > 0)
    regiment.source.fail(R"(Horse does not fire, so its type can have no "range" (E3))");
  if (troops.is_horse() || troops.bases == usual) return troops;
  regiment.source.fail(
      absl::StrFormat("%s always has %d bases; only Horse may vary (E3)", type.name, usual),
      "bases");
}

enum class Terrain : std::uint8_t { clear, woods, village, enclosure, rough, ford, river };
inline constexpr std::array<std::string_view, 7> kTerrainNames{
    "clear", "woods", "village", "enclosure", "rough", "ford", "river"};

/// The dice that a hex takes away.
struct Hindrance {
  std::uint8_t fire_into = 0;
  std::uint8_t foot_into = 0;
  std::uint8_t horse_into = 0;
  std::uint8_t foot_out = 0;
  std::uint8_t horse_out = 0;
};

constexpr Hindrance hindrance_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::woods:
    case Terrain::enclosure: return {1, 1, 2, 0, 2};
    case Terrain::village: return {2, 2, 3, 0, 3};
    case Terrain::rough: return {0, 0, 1, 0, 1};
    case Terrain::ford: return {0, 1, 1, 1, 1};
    default: return {};
  }
}

/// The defaults are its terrain's, before a scenario has its say.
struct Ground {
  Terrain terrain = Terrain::clear;
  std::uint8_t height = 0;
  bool road = false;
  bool blocks_sight : 1 = terrain == Terrain::woods || terrain == Terrain::village;
  bool ends_a_move : 1 = terrain != Terrain::clear && terrain != Terrain::river;
  Hindrance hindrance = hindrance_of(terrain);

  constexpr bool is_passable() const { return terrain != Terrain::river || road; }
  /// Foot is unformed here, and no unit attacks in the turn in which it enters.
  constexpr bool is_close() const {
    return terrain >= Terrain::woods && terrain <= Terrain::enclosure;
  }
};

/// A scenario's figures for a terrain, and back again.
inline Figures figures_of(const Ground& ground) {
  const auto [fire_into, foot_into, horse_into, foot_out, horse_out] = ground.hindrance;
  return {ground.blocks_sight, ground.ends_a_move, fire_into, foot_into,
          horse_into,          foot_out,           horse_out};
}
inline Ground ground_at(const Scenario& scenario, Square at) {
  const TerrainType& kind = scenario.terrain_at(at);
  const auto dice = [&](int index) { return static_cast<std::uint8_t>(kind.figures[index]); };
  return {static_cast<Terrain>(kind.row), static_cast<std::uint8_t>(scenario.map[at].height),
          scenario.map[at].road,          kind.figures[0] != 0,
          kind.figures[1] != 0,           {dice(2), dice(3), dice(4), dice(5), dice(6)}};
}

/// E23.
constexpr bool takes_guns(const Ground& from, const Ground& to) {
  const bool broken =
      to.terrain == Terrain::woods || to.terrain == Terrain::rough || to.terrain == Terrain::ford;
  return !broken || (from.road && to.road);
}

/// E4: the formation of a unit that is set up with none named.
constexpr Formation usual_formation(Type type, Ground ground) {
  return is_foot(type) && ground.is_close() ? Formation::unformed : Formation::line;
}

}  // namespace vedette::ecw
