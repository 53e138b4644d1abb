#include "gamestate/hm/file/vocabulary.h"

namespace vedette::hm {
namespace {

Profile profile_of(const Scenario& /*scenario*/, const Regiment& regiment) {
  const auto grade = static_cast<int>(quality_of(regiment));
  return {strength_of(quality_of(regiment)), grade, std::string(kQualityNames[grade])};
}

/// H8 to H10.
Stride stride_of(const Scenario& scenario, const Regiment& regiment, Square from, Square to) {
  const Drill drill = drill_of(scenario.types[regiment.type]);
  const Tile& start = scenario.map[from];
  const Tile& end = scenario.map[to];
  if (drill.movement == 0 || end.height > start.height + 1) return {};
  const TerrainType& terrain = scenario.terrain_at(to);
  const bool bridge = end.road && static_cast<Terrain>(terrain.row) == Terrain::river;
  const bool tangled = drill.arm == Arm::cavalry && terrain.footing == Footing::wooded;
  const int steps = drill.movement * (drill.double_move ? 2 : 1) + (start.road && end.road ? 1 : 0);
  return {1.0 / steps, tangled || (TerrainFigures(terrain.figures).ends_move && !bridge)};
}

Vocabulary make_vocabulary() {
  Vocabulary words{
      .rules = "hm",
      .tiling = Tiling::squares,
      .most_units = kMaxUnits,
      .most_generals = kMaxGenerals,
      .most_turns = kMaxTurns,
      .house_rules = {0, 0},
      .has_activation_dice = true,
      .stride = stride_of,
      .house_rule_keys = {{"close_combat_result",
                           {"flank", "hits", "defender-holds", "hits-or-flank"}},
                          {"activation", {"special", "d6"}}},
      .terrain_keys = {Key::flag("blocks_sight"),
                       Key::flag("cover"),
                       Key::flag("ends_move"),
                       {"defence", {}, 0, 4}},
      .terrains = {{'.', "clear", 0, Footing::firm, {0, 0, 0, 0}},
                   {'W', "woods", 1, Footing::wooded, {1, 1, 0, 0}},
                   {'T', "town", 2, Footing::firm, {1, 1, 0, 2}},
                   {'~', "river", 3, Footing::wet, {0, 0, 1, 0}},
                   {'#', "impassable", 4, Footing::impassable, {0, 0, 0, 0}}},
      .type_keys = {{"movement", {}, 0, 6},
                    {"melee", {}, 1, 5},
                    {"range", {}, 0, Large::Grid::kMaxRadius},
                    Key::flag("double_move"),
                    Key::flag("evades")},
      .trait_keys = {{"quality", words_of(kQualityNames)}, {"hits", {}, 0, 2}},
      .grade_key = "quality",
      .state_keys = {{"formation", {"line", "square"}}},
      .profile = profile_of,
      .phases = {"roll-off", "artillery", "initiative", "activation", "orders", "fire",
                 "close-combat", "over"},
      .army_keys = {"name", "generals", "units"},
      .unit_keys = {"type", "destroyed", "left", "at", "facing", "quality", "name", "arrives",
                    "arrives_on", "exit_points", "placed", "hits", "formation"},
      .general_keys = {"at", "moved", "rallied", "ordered"},
      .position_keys = {"moved_first", "points", "shot", "combat"}};
  for (const MarkKey& marker : kMarkKeys) words.unit_keys.push_back(marker.key);
  // A branch is an arm by another name.
  for (const auto& [name, symbol, drill] : kStandardTypes) {
    words.types.push_back({std::string(name), static_cast<int>(words.types.size()),
                           figures_of(drill), static_cast<Branch>(drill.arm), symbol});
  }
  return words;
}

}  // namespace

const Vocabulary& vocabulary() {
  static const Vocabulary words = make_vocabulary();
  return words;
}

}  // namespace vedette::hm
