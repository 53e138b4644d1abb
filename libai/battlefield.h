// A position as plain data, the same under every rule set. A cell is named as players name it:
// "c4".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gamestate/core/side.h"

namespace vedette {

struct Battlefield {
  struct Ground {
    std::string at;
    std::string terrain;
    /// The rule set's own terrain that it is, or is like.
    std::string like;
    int height = 0;
    bool road = false;
  };
  struct Objective {
    /// It may have none.
    std::string name;
    std::vector<std::string> places;
    int points = 0;
    std::optional<Side> holder;
  };
  struct Zone {
    Side side{};
    /// "exit", "deployment" or "entry"; or, for as long as they last, "blind" or "demolition".
    std::string purpose;
    std::vector<std::string> places;
  };
  struct Unit {
    /// From 0: blue's and then red's, in the order of the file. It stays the same all through a
    /// game.
    int id = 0;
    Side side{};
    std::string type;
    std::string name;
    std::string quality;
    std::string branch;
    /// "field", "hidden", "to-come", "lost", "left" or "absent".
    std::string where;
    /// Empty unless it is on the field.
    std::string at;
    /// As in the notation, such as "N"; and the same in sides of a cell, clockwise from north.
    std::string facing;
    int bearing = 0;
    /// Those that it has taken, and those that destroy it.
    int hits = 0;
    int strength = 0;
    std::string formation;
    std::vector<std::string> markers;
  };
  struct General {
    Side side{};
    std::string name;
    std::string at;
  };

  /// "squares" or "hexes".
  std::string tiling;
  int files = 0;
  int ranks = 0;
  int turn = 1;
  int turns = 0;
  /// Rank by rank from a1, as it now is.
  std::vector<Ground> ground;
  std::vector<Objective> objectives;
  std::vector<Zone> zones;
  /// Those on the field, and the rest.
  std::vector<Unit> units;
  std::vector<Unit> absent;
  std::vector<General> generals;
  /// Victory points, or banners.
  BySide<int> points;
  std::uint64_t hash = 0;
  /// All that it has had or can come to have: terrains, by what they are like; and zones that do
  /// not last, such as "red blind".
  std::set<std::string> terrains;
  std::set<std::string> passing_zones;
};

/// Between two cells, over any ground. Nothing, unless both are on the map.
std::optional<int> steps_between(const Battlefield& field, const std::string& from,
                                 const std::string& to);

// Internal.
class Battle;
inline constexpr std::array<std::string_view, 2> kTilingWords{"squares", "hexes"};
inline constexpr std::array<std::string_view, 6> kWhereaboutsWords{"field", "hidden", "to-come",
                                                                   "lost",  "left",   "absent"};
Battlefield battlefield_of(const Battle& battle);

}  // namespace vedette
