// The troops, formations and terrain of the English Civil War game: E3, E4 and E16.
#pragma once

#include <absl/strings/str_format.h>

#include <array>
#include <cstdint>
#include <string_view>

#include "gamestate/scenario/scenario.h"

namespace vedette::ecw {

enum class Type : std::uint8_t { foot, shot, trotters, gallopers, cuirassiers };
inline constexpr std::array<std::string_view, 5> kTypeNames{"foot", "shot", "trotters", "gallopers",
                                                            "cuirassiers"};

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

constexpr bool is_horse(Type type) { return type >= Type::trotters; }
constexpr int usual_bases(Type type) { return type == Type::shot ? 2 : 3; }

constexpr bool can_form(Type type, Formation formation) {
  if (is_horse(type)) return formation <= Formation::column;
  return type == Type::foot || formation != Formation::pikes;
}

/// In hexes, without the road.
constexpr int move_of(Type type, Formation formation) {
  if (is_horse(type)) return type == Type::cuirassiers ? 2 : 3;
  return std::array{1, 2, 0, 2, 1}[static_cast<int>(formation)];
}

/// All that Horse may spend, turns included, and still attack.
constexpr int move_to_contact(Type type) { return type == Type::gallopers ? 3 : 2; }

inline constexpr int kGeneralsMove = 3;
inline constexpr int kMusketRange = 2;
inline constexpr int kMostSavedCounters = 5;

/// What never changes about a unit.
struct Troops {
  Type type = Type::foot;
  std::uint8_t bases = 3;
  /// Its class: 1 is the best, and 4 the worst.
  std::uint8_t grade = 2;

  constexpr bool is_horse() const { return ecw::is_horse(type); }
};

/// Throws a `Refusal` if its keys make no sense.
inline Troops troops_of(const Regiment& regiment) {
  Troops troops{static_cast<Type>(regiment.type)};
  troops.grade = regiment.own.integer("class", 1, 4, troops.grade);
  troops.bases = regiment.own.integer("bases", 2, 4, usual_bases(troops.type));
  if (troops.is_horse() || troops.bases == usual_bases(troops.type)) return troops;
  regiment.source.fail(absl::StrFormat("%s always has %d bases; only Horse may vary (E3)",
                                       name_of(troops.type), usual_bases(troops.type)),
                       "bases");
}

enum class Terrain : std::uint8_t { clear, woods, village, enclosure, rough, ford, river };
inline constexpr std::array<std::string_view, 7> kTerrainNames{
    "clear", "woods", "village", "enclosure", "rough", "ford", "river"};

/// The dice that a hex takes away.
struct Hindrance {
  int fire_into = 0;
  int foot_into = 0;
  int horse_into = 0;
  int foot_out = 0;
  int horse_out = 0;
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

struct Ground {
  Terrain terrain = Terrain::clear;
  std::uint8_t height = 0;
  bool road = false;

  constexpr bool is_passable() const { return terrain != Terrain::river || road; }
  constexpr bool ends_a_move() const {
    return terrain != Terrain::clear && terrain != Terrain::river;
  }
  /// Foot is unformed here, and no unit attacks in the turn in which it enters.
  constexpr bool is_close() const {
    return terrain >= Terrain::woods && terrain <= Terrain::enclosure;
  }
  constexpr bool blocks_sight() const {
    return terrain == Terrain::woods || terrain == Terrain::village;
  }
};

/// E4: the formation of a unit that is set up with none named.
constexpr Formation usual_formation(Type type, Ground ground) {
  return !is_horse(type) && ground.is_close() ? Formation::unformed : Formation::line;
}

}  // namespace vedette::ecw
