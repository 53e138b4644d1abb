// All that never changes in a battle, and the words that a rule set allows in its file.
#pragma once

#include <absl/types/span.h>

#include <string>
#include <vector>

#include "gamestate/core/scene.h"
#include "gamestate/core/text.h"
#include "gamestate/grid/map.h"
#include "gamestate/measured/state.h"

namespace vedette::measured {

/// Featherstone's rules have those up to `impassable`.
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
  redoubt,
};
inline constexpr std::array<Palette::Terrain, 10> kTerrains{{{'.', "clear"},
                                                             {'W', "woods"},
                                                             {'T', "village"},
                                                             {'~', "river"},
                                                             {'B', "bridge"},
                                                             {'#', "impassable"},
                                                             {'M', "marsh"},
                                                             {'H', "hedge"},
                                                             {'L', "wall"},
                                                             {'R', "redoubt"}}};

constexpr bool is_passable(Terrain terrain) {
  return terrain != Terrain::river && terrain != Terrain::impassable;
}

enum class Arm : std::uint8_t { foot, horse, guns };
inline constexpr std::array<std::string_view, 3> kArmNames{"infantry", "cavalry", "artillery"};

/// From where something comes at a unit.
enum class Aspect : std::uint8_t { front, flank, rear };
inline constexpr std::array<std::string_view, 3> kAspectNames{"front", "flank", "rear"};

inline constexpr std::array<std::string_view, 3> kFormationNames{"line", "column", "square"};

struct TroopType {
  std::string_view name;
  Arm arm{};
  Branch branch{};
  /// The hits that destroy it.
  int strength = 1;
  // Unless the file says otherwise. Each is a place in the vocabulary's list.
  int quality = 0;
  int weapon = 0;
};

/// What a scenario file may say under one rule set. An empty list means that it has no such key.
struct Vocabulary {
  std::string_view rules;
  int inches_a_hex = 0;
  absl::Span<const Palette::Terrain> terrains;
  absl::Span<const TroopType> types;
  Names formations;
  std::string_view quality_key;
  Names qualities;
  Names weapons;
  Names nations;
  bool has_generals = false;
  /// Each defaults to its first word or lowest number.
  std::vector<Palette::Key> options;
  std::vector<Step> steps;
  std::vector<Mark> marks;
};

struct Ground {
  Terrain terrain = Terrain::impassable;
  std::int8_t height = 0;
  bool road = false;
};

struct Regiment {
  std::string name;
  Side side{};
  int type = 0;
  int quality = 0;
  int weapon = 0;
  int arrives = 1;
};

struct Army {
  std::string name;
  int nation = 0;
  int generals = 0;
  double break_point = 0.5;
  /// Units that were gone before the position was written, and are not in it.
  int lost = 0;
};

struct Scenario {
  const Vocabulary* vocabulary = nullptr;
  std::string name;
  std::string description;
  int turns = 12;
  /// For each of the vocabulary's: a number, or a place among its words.
  std::vector<int> options;
  MapOf<Ground> map;
  std::vector<Chart::Objective> objectives;
  BySide<Army> armies;
  std::vector<Regiment> regiments;
};

}  // namespace vedette::measured
