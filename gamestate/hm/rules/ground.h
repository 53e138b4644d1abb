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

  /// H2: a bridge counts as clear.
  constexpr Terrain going() const {
    return terrain == Terrain::river && road ? Terrain::clear : terrain;
  }
  constexpr bool gives_cover() const {
    return terrain == Terrain::woods || terrain == Terrain::town;
  }
};

/// H24.
enum class CombatRule : std::uint8_t { flank, hits, defender_holds, hits_or_flank };
/// H7.
enum class ActivationDice : std::uint8_t { special, d6 };

/// In the order of a scenario's figures for them.
struct HouseRules {
  CombatRule close_combat_result{};
  ActivationDice activation{};
};

/// The way to the enemy's baseline.
constexpr Facing forward_for(Side side) {
  return side == Side::blue ? Facing::north : Facing::south;
}

}  // namespace vedette::hm
