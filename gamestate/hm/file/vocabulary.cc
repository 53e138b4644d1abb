#include "gamestate/hm/file/vocabulary.h"

namespace vedette::hm {
namespace {

kit::Attribute<Unit>::Slot slot_of(Mark which) {
  return {[which](const Unit& unit) { return unit.has(which) ? 1 : 0; },
          [which](Unit& unit, int value) { value != 0 ? unit.set(which) : unit.clear(which); }};
}

kit::Attribute<Unit> mark(std::string_view key, Mark which, std::string_view marker = "") {
  return {Key::flag(key), slot_of(which), marker};
}

Profile profile_of(const Scenario& scenario, const Regiment& regiment) {
  const int grade = kQuality.of(scenario, regiment);
  return {strength_of(static_cast<Quality>(grade)), grade, std::string(kQualityNames[grade])};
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
      .trait_keys = {{"hits", {}, 0, 2}},
      .profile = profile_of,
      .army_keys = {"name", "generals", "units"},
      .unit_keys = {"type", "destroyed", "left", "at", "facing", "quality", "name", "arrives",
                    "arrives_on", "exit_points", "placed", "hits", "formation"},
      .general_keys = {"at"},
      .position_keys = {"moved_first", "points", "shot", "combat"}};
  // A branch is an arm by another name.
  for (const auto& [name, symbol, drill] : kStandardTypes) {
    words.types.push_back({std::string(name), static_cast<int>(words.types.size()),
                           figures_of(drill), static_cast<Branch>(drill.arm), symbol});
  }
  return dialect().completed(std::move(words));
}

}  // namespace

const Dialect& dialect() {
  static const Dialect words{.traits = {kQuality},
                             .units = {mark("square", Mark::square),
                                       {.key = {"formation", {"line", "square"}},
                                        .slot = slot_of(Mark::square),
                                        .offer = kit::Offer::player,
                                        .is_synonym = true},
                                       mark("fired", Mark::fired, "smoke"),
                                       mark("ordered", Mark::ordered, "ordered"),
                                       mark("smoke", Mark::smoke, "smoke"),
                                       mark("entered_woods", Mark::entered_woods),
                                       mark("fought", Mark::fought),
                                       mark("exploited", Mark::exploited),
                                       mark("defensive_fire", Mark::defensive_fire, "smoke")},
                             .generals = {{Key::flag("moved"), VEDETTE_MEMBER(moved)},
                                          {Key::flag("rallied"), VEDETTE_MEMBER(rallied)},
                                          {.key = Key::flag("ordered"),
                                           .slot = VEDETTE_MEMBER(moved),
                                           .is_synonym = true}},
                             .phases = {{"roll-off", Step::roll_off},
                                        {"artillery", Step::artillery},
                                        {"initiative", Step::initiative},
                                        {"activation", Step::activation},
                                        {"orders", Step::orders},
                                        {"fire", Step::fire},
                                        {"close-combat", Step::reaction},
                                        {"over", Step::over}}};
  return words;
}

const Vocabulary& vocabulary() {
  static const Vocabulary words = make_vocabulary();
  return words;
}

}  // namespace vedette::hm
