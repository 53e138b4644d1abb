// What a scenario file may say under one rule set, beyond what it may say under all of them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gamestate/grid/tiling.h"

namespace vedette {

/// Which symbol stands for a unit.
enum class Branch : std::uint8_t { foot, light_foot, horse, guns, wagons };
inline constexpr std::array<std::string_view, 5> kBranchNames{"foot", "light-foot", "horse", "guns",
                                                              "wagons"};

/// It takes one of `words` or, if there are none, a whole number from `low` to `high`.
struct Key {
  std::string_view name;
  std::vector<std::string> words;
  int low = 0;
  int high = 0;
  /// It takes true or false instead.
  bool is_flag = false;

  static Key flag(std::string_view name) { return {name, {}, 0, 1, true}; }
};

/// A value for each of a list of keys: a number, a place among its words, or 1 for true.
using Figures = std::vector<int>;

struct UnitType {
  std::string name;
  /// The rule set's own type that it is, or is like.
  int row = 0;
  Figures figures;
  Branch branch{};
  /// Three letters for the board in a terminal. Without any, they come from the name.
  std::string_view symbol;
  /// A file may define a type of this name for itself. Only a rule set's last type can be so.
  bool gives_way = false;
  /// S3: as how many units it counts towards a break.
  int counts_for = 1;
};

/// As much as is known of a terrain outside its rule set.
enum class Footing : std::uint8_t {
  firm,
  wooded,
  /// It can be entered, but is no place to stand.
  wet,
  /// A river that only a road crosses.
  bridgeable,
  /// A river that nothing crosses.
  deep,
  impassable,
};

struct TerrainType {
  char letter = '.';
  std::string name;
  /// The rule set's own terrain that it is, or is like.
  int row = 0;
  Footing footing{};
  Figures figures;
  /// S32: the types of unit, by their places in the scenario's list.
  std::vector<int> closed_to;
  /// The terrain that it is drawn as, if that is not the one of its name.
  std::string_view looks_like;

  std::string_view look() const { return looks_like.empty() ? name : looks_like; }
};

class Entry;
struct Scenario;
struct Regiment;

struct Profile {
  /// The hits that destroy the unit.
  int strength = 1;
  /// Its value for the vocabulary's `grade_key`, and that in words.
  int grade = 0;
  std::string quality;
};

using NameList = std::vector<std::string_view>;

/// Who holds an objective (S1). A file may name the first three.
enum class Control : std::uint8_t {
  last,
  sole,
  majority,
  /// The side whose unit last ended a move of its own will there.
  taken,
  /// A side that has had a unit there ever since the start of one of its turns.
  garrisoned,
};
inline constexpr std::array<std::string_view, 3> kControlNames{"last", "sole", "majority"};

/// A step over an empty table, at a unit's best pace.
struct Stride {
  /// The share of a move that it takes. Nothing, if it cannot be taken.
  std::optional<double> moves;
  /// It ends the move.
  bool halts = false;
};

/// The rule set's words for what all have in common, with gaps as for an event.
struct Phrases {
  std::string_view point = "point";
  std::string_view taking = "{Objective} passes to {army}";
  std::string_view draw = "a draw, at {number} each";
  std::string_view win_on_points = "victory for {army}, by {number} to {theirs}";
  std::string_view win_by_breaking = "victory for {army}, whose enemy broke after losing {losses}";
};

struct Vocabulary {
  std::string_view rules;
  Tiling tiling{};
  int most_units = 0;
  int most_generals = 0;
  int most_turns = 0;

  // Unless the scenario says otherwise.
  int turns = 12;
  std::optional<double> break_point = 0.5;
  /// Who begins every turn, in rules that do not roll for it.
  std::optional<Side> first;
  Control control = Control::taken;
  Figures house_rules;

  Phrases phrases;
  /// Of the cells equally near a blocked entry, either side takes the southernmost.
  bool enters_from_the_south = false;
  bool has_activation_dice = false;
  bool generals_keep_to_units = false;
  bool has_facing = true;
  /// Requires neighbours on which units can stand.
  Stride (*stride)(const Scenario& scenario, const Regiment& regiment, Square from,
                   Square to) = nullptr;

  std::vector<Key> house_rule_keys;
  std::vector<Key> terrain_keys;
  std::vector<TerrainType> terrains;
  std::vector<Key> type_keys;
  std::vector<UnitType> types;
  /// Those of a unit's own keys that a designer sets, and the one of them that is its quality.
  std::vector<Key> trait_keys;
  std::string_view grade_key;
  /// Those of a side's own keys that a designer sets.
  std::vector<Key> army_trait_keys;
  /// Those of a unit's own keys that play changes, and a player at a table may have to correct.
  std::vector<Key> state_keys;
  Profile (*profile)(const Scenario& scenario, const Regiment& regiment) = nullptr;
  std::vector<std::string_view> phases;
  /// If the steps of a combat are phases, the one that play goes back to when it is called off.
  std::optional<int> phase_between_combats;

  // The rule set's own keys in each kind of table, which are handed to it unread.
  NameList map_keys;
  NameList army_keys;
  NameList unit_keys;
  NameList general_keys;
  NameList position_keys;

  // Only for one that was made from a rule book.
  /// The book's own name, and its table, which every file that is written carries.
  std::string book_name;
  std::shared_ptr<const Entry> book;
  /// By which a scenario keeps it alive.
  std::weak_ptr<const Vocabulary> self;
};

}  // namespace vedette
