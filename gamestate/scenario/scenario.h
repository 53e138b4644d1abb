// A battle as its file describes it, under any rule set. docs/scenarios.md has the keys.
#pragma once

#include <map>

#include "gamestate/grid/map.h"
#include "gamestate/scenario/entry.h"
#include "gamestate/scenario/vocabulary.h"

namespace vedette {

inline constexpr int kMaxGenerals = 4;
inline constexpr int kMaxObjectives = 16;
inline constexpr int kMaxTurns = 200;
/// For one objective, or one unit that leaves.
inline constexpr int kMaxAward = 100;

/// Where a table stood in its file, so that what is found wrong later can still be given its line.
struct Source {
  int line = 0;
  std::map<std::string, int, std::less<>> key_lines;

  Remark remark(std::string cause, std::string_view key = "") const {
    const auto found = key_lines.find(canonical(key));
    return {found == key_lines.end() ? line : found->second, std::move(cause)};
  }
  [[noreturn]] void fail(std::string cause, std::string_view key = "") const {
    throw Refusal(remark(std::move(cause), key));
  }
};

struct Tile {
  /// An index into `Scenario::terrains`.
  int terrain = 0;
  int height = 0;
  bool road = false;
};

/// Rank by rank from a1, with no cell twice.
using Area = std::vector<Square>;

inline bool is_in(const Area& area, Square at) {
  return std::find(area.begin(), area.end(), at) != area.end();
}

struct Objective {
  /// Who the file says holds it now. The `occupant` is whoever has a unit on it.
  enum class Holder : std::uint8_t { blue, red, nobody, occupant, unsaid };

  Square at;
  int points = 1;
  /// Whoever holds it at the end of this turn keeps it for good.
  std::optional<int> until;
  std::optional<Side> only_for;
  std::optional<Side> owner;
  Holder holder = Holder::unsaid;
  Source source;

  bool counts_for(Side side) const { return only_for.value_or(side) == side; }
};

/// A unit that has `left` did so by an exit, and is not lost.
enum class Whereabouts : std::uint8_t { on_field, to_come, lost, left };

/// A unit or a general.
struct Piece {
  std::string name;
  /// Where it stands, or will come on. It has none if it is gone, or has yet to be drawn up.
  std::optional<Square> at;
  /// Only `lost` or `left`. Whether it is still to come follows from the turn.
  std::optional<Whereabouts> gone;
  int arrives = 1;
  /// The score that it needs on a d6 to come on. With 1, no die is thrown.
  int arrives_on = 1;
  /// It has been placed in the deployment that is under way.
  bool placed = false;
  /// The rule set's own keys.
  Entry own;
  Source source;

  bool is_diced_for() const { return arrives_on > 1; }
};

/// A line in the order of battle.
struct Regiment : Piece {
  /// An index into `Scenario::types`.
  int type = 0;
  int facing = 0;
  int hits = 0;
  /// What it scores by leaving.
  int exit_points = 0;
};

struct Army {
  std::string name;
  std::vector<Regiment> units;
  std::vector<Piece> generals;
  /// The share of its units whose loss breaks it.
  std::optional<double> break_point;
  /// Units that were gone before the file was written, and are not in it.
  int lost = 0;
  Area exits;
  Area deployment;
  Entry own;
  Source source;
};

/// The phases that come between the turns of any rule set. Each rule set's steps start from zero.
enum class Interlude : std::int8_t { arrivals = -1, deployment = -2 };
inline constexpr std::array<std::string_view, 2> kInterludeNames{"arrivals", "deployment"};

/// The `[position]` of a game in progress.
struct Stage {
  int turn = 1;
  std::optional<Side> side;
  /// An index into the vocabulary's phases, or an `Interlude`.
  std::optional<int> phase;
  Entry own;
  Source source;
};

struct Scenario {
  /// With no map and no troops.
  explicit Scenario(const Vocabulary& words)
      : vocabulary(&words),
        turns(words.turns),
        first(words.first),
        house_rules(words.house_rules),
        terrains(words.terrains),
        types(words.types) {
    for (const Side side : kSides) {
      armies[side].name = side == Side::blue ? "Blue" : "Red";
      armies[side].break_point = words.break_point;
    }
  }

  Tiling tiling() const { return vocabulary->tiling; }
  int turn() const { return position ? position->turn : 1; }
  const TerrainType& terrain_at(Square at) const { return terrains[map[at].terrain]; }
  bool is_passable(Square at) const {
    const Footing footing = terrain_at(at).footing;
    return footing < Footing::bridgeable || (footing == Footing::bridgeable && map[at].road);
  }
  /// One that came on in an earlier turn, with no die, stands where the file says.
  Whereabouts whereabouts(const Piece& piece) const {
    const bool late = piece.is_diced_for() || piece.arrives >= std::max(2, turn());
    return piece.gone.value_or(late ? Whereabouts::to_come : Whereabouts::on_field);
  }
  /// "49th Foot", or "blue cavalry" for a unit with no name.
  std::string name_of(Side side, const Regiment& unit) const {
    return unit.name.empty() ? std::string(vedette::name_of(side)) + " " + types[unit.type].name
                             : unit.name;
  }
  Profile profile(const Regiment& regiment) const { return vocabulary->profile(*this, regiment); }
  /// At the end of its side's list, and facing the enemy.
  Regiment& enlist(Side side, int type, std::optional<Square> at) {
    Regiment& regiment = armies[side].units.emplace_back();
    regiment.type = type;
    regiment.at = at;
    regiment.facing = forward_facing(tiling(), side);
    return regiment;
  }

  const Vocabulary* vocabulary;
  /// Names its file in warnings.
  std::string origin;
  std::string name = "Untitled battle";
  std::string description;
  int turns;
  std::optional<Side> first;
  std::optional<Side> wins_ties;
  Side deploys_first = Side::blue;
  Figures house_rules;
  std::vector<TerrainType> terrains;
  std::vector<UnitType> types;
  MapOf<Tile> map;
  Entry own_map_keys;
  Source map_source;
  std::vector<Objective> objectives;
  BySide<Army> armies;
  std::optional<Stage> position;
};

}  // namespace vedette
