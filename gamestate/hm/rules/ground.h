// The terrain and the house rules of H&M squared.
#pragma once

#include "gamestate/grid/square.h"
#include "gamestate/hm/rules/troops.h"
#include "gamestate/scenario/scenario.h"

namespace vedette::hm {

// H1, and the most that the dice can give.
inline constexpr int kMaxUnits = 48;
inline constexpr int kMaxPoints = 72;

enum class Terrain : std::uint8_t { clear, woods, town, river, impassable };

constexpr int index_of(Terrain terrain) { return static_cast<int>(terrain); }
using vedette::index_of;

struct Ground {
  Terrain terrain = Terrain::clear;
  std::uint8_t height = 0;
  bool road = false;
  /// What an attacker's power loses, besides what woods take from some arms.
  std::uint8_t defence : 7 = 0;
  bool gives_cover : 1 = false;

  /// H2: a bridge counts as clear.
  constexpr Terrain going() const {
    return terrain == Terrain::river && road ? Terrain::clear : terrain;
  }
};

/// In the order of a scenario's figures for a terrain.
struct TerrainFigures {
  explicit TerrainFigures(const Figures& figures)
      : blocks_sight(figures[0] != 0),
        cover(figures[1] != 0),
        ends_move(figures[2] != 0),
        defence(figures[3]) {}

  bool blocks_sight;
  bool cover;
  bool ends_move;
  int defence;
};

inline Ground ground_at(const Scenario& scenario, Square at) {
  const TerrainType& kind = scenario.terrain_at(at);
  const TerrainFigures figures(kind.figures);
  return {static_cast<Terrain>(kind.row), static_cast<std::uint8_t>(scenario.map[at].height),
          scenario.map[at].road, static_cast<std::uint8_t>(figures.defence), figures.cover};
}

/// H24.
enum class CombatRule : std::uint8_t { flank, hits, defender_holds, hits_or_flank };
/// H7.
enum class ActivationDice : std::uint8_t { special, d6 };

/// In the order of a scenario's figures for them.
struct HouseRules {
  explicit HouseRules(const Figures& figures)
      : close_combat_result(static_cast<CombatRule>(figures[0])),
        activation(static_cast<ActivationDice>(figures[1])) {}

  CombatRule close_combat_result;
  ActivationDice activation;
};

/// The way to the enemy's baseline.
constexpr Facing forward_for(Side side) {
  return side == Side::blue ? Facing::north : Facing::south;
}

}  // namespace vedette::hm
