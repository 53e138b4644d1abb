// A battle as its designer describes it: the part that no order or roll changes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gamestate/core/scene.h"
#include "gamestate/grid/map.h"
#include "gamestate/grid/square.h"
#include "gamestate/hm/troops.h"

namespace vedette::hm {

// H1 and H2, and the limits that the state's fields set.
inline constexpr int kMaxUnits = 48;
inline constexpr int kMaxGenerals = 4;
inline constexpr int kMaxObjectives = 16;
inline constexpr int kMaxTurns = 200;
inline constexpr int kMaxPoints = 72;
/// For one objective, or one unit that leaves.
inline constexpr int kMaxAward = 100;
inline constexpr int kMaxZoneSquares = 160;

enum class Terrain : std::uint8_t { clear, woods, town, river, impassable };
inline constexpr std::array<Palette::Terrain, 5> kTerrains{
    {{'.', "clear"}, {'W', "woods"}, {'T', "town"}, {'~', "river"}, {'#', "impassable"}}};

struct Ground {
  Terrain terrain = Terrain::clear;
  std::uint8_t height = 0;
  bool road = false;

  /// H2: a bridge counts as clear.
  constexpr Terrain going() const {
    return terrain == Terrain::river && road ? Terrain::clear : terrain;
  }
  constexpr bool gives_cover() const {
    return terrain == Terrain::woods || terrain == Terrain::town;
  }
};

using Map = MapOf<Ground>;

struct Objective {
  Square at;
  int points = 1;
  /// H54: whoever holds it at the end of this turn keeps it for good.
  std::optional<int> until;
};

/// H24.
enum class CombatRule : std::uint8_t { flank, hits, defender_holds, hits_or_flank };
inline constexpr std::array<std::string_view, 4> kCombatRuleNames{"flank", "hits", "defender-holds",
                                                                  "hits-or-flank"};

/// H7.
enum class ActivationDice : std::uint8_t { special, d6 };
inline constexpr std::array<std::string_view, 2> kActivationNames{"special", "d6"};

struct Options {
  CombatRule close_combat_result = CombatRule::flank;
  ActivationDice activation = ActivationDice::special;
  /// H55.
  std::optional<Side> wins_ties;
  /// H58.
  Side deploys_first = Side::blue;
};

struct UnitType {
  std::string name;
  /// The row of `kStandardTypes` that it is, or is like.
  int row = 0;
  Figures figures;
};

inline std::vector<UnitType> standard_types() {
  std::vector<UnitType> types;
  types.reserve(kStandardTypes.size());
  for (const StandardType& type : kStandardTypes) {
    types.push_back({std::string(type.name), static_cast<int>(types.size()), type.figures});
  }
  return types;
}

/// A line in the order of battle.
struct Regiment {
  std::string name;
  /// An index into `Scenario::types`.
  int type = 0;
  Quality quality = Quality::regular;
  /// Where and how it comes on, and on which turn (H30).
  Square at;
  Facing facing = Facing::north;
  int arrives = 1;
  /// H56: the score that it needs on a d6 to come on. With 1, no die is thrown.
  int arrives_on = 1;
  /// H51: what it scores by leaving. With 0 it may not.
  int exit_points = 0;

  bool is_diced_for() const { return arrives_on > 1; }
};

struct Army {
  std::string name;
  std::vector<Regiment> units;
  int generals = 0;
  double break_point = 0.5;
  /// H51 and H57. Either may be empty.
  std::vector<Square> exits;
  std::vector<Square> deployment;
};

struct Scenario {
  std::string name;
  std::string description;
  int turns = 12;
  Options options;
  Map map;
  std::vector<Objective> objectives;
  std::vector<UnitType> types = standard_types();
  BySide<Army> armies;
};

/// The way to the enemy's baseline.
constexpr Facing forward_for(Side side) {
  return side == Side::blue ? Facing::north : Facing::south;
}

}  // namespace vedette::hm
