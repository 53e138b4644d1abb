// A battle as its designer describes it: the part that no order or roll changes.
#pragma once

#include "gamestate/ecw/troops.h"
#include "gamestate/grid/hex.h"
#include "gamestate/grid/map.h"

namespace vedette::ecw {

// E1, and the limits that the state's fields set.
inline constexpr int kMaxUnits = 48;
inline constexpr int kMaxGenerals = 4;
inline constexpr int kMaxObjectives = 16;
inline constexpr int kMaxTurns = 200;
inline constexpr int kMaxBanners = 200;
inline constexpr int kMaxCounters = kMostSavedCounters + 3 * kMaxGenerals;

using Map = MapOf<Ground>;

struct Objective {
  Square at;
  int points = 1;
  std::optional<Side> only_for;

  bool counts_for(Side side) const { return only_for.value_or(side) == side; }
};

/// A line in the order of battle.
struct Regiment {
  std::string name;
  Troops troops;
  /// Where it comes on, and on which turn.
  Square at;
  int arrives = 1;
};

struct Army {
  std::string name;
  std::vector<Regiment> units;
  /// Their names, which may be empty.
  std::vector<std::string> generals;
};

struct Scenario {
  std::string name;
  std::string description;
  int turns = 30;
  /// The first side to have this many wins.
  int banners = 5;
  Side first = Side::blue;
  Map map;
  std::vector<Objective> objectives;
  BySide<Army> armies;
};

/// The way to the enemy's baseline.
constexpr Hexside forward_for(Side side) { return side == Side::blue ? Hexside::n : Hexside::s; }

}  // namespace vedette::ecw
