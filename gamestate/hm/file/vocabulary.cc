#include "gamestate/hm/file/vocabulary.h"

namespace vedette::hm {
namespace {

Profile profile_of(const Scenario& /*scenario*/, const Regiment& regiment) {
  const auto grade = static_cast<int>(quality_of(regiment));
  return {strength_of(quality_of(regiment)), grade, std::string(kQualityNames[grade])};
}

Vocabulary make_vocabulary() {
  Vocabulary words{.rules = "hm",
                   .tiling = Tiling::squares,
                   .most_units = kMaxUnits,
                   .most_generals = kMaxGenerals,
                   .most_turns = kMaxTurns,
                   .house_rules = {0, 0},
                   .house_rule_keys = {{"close_combat_result",
                                        {"flank", "hits", "defender-holds", "hits-or-flank"}},
                                       {"activation", {"special", "d6"}}},
                   .terrains = {{'.', "clear", 0},
                                {'W', "woods", 1, Footing::wooded},
                                {'T', "town", 2},
                                {'~', "river", 3, Footing::wet},
                                {'#', "impassable", 4, Footing::impassable}},
                   .type_keys = {{"movement", {}, 0, 6},
                                 {"melee", {}, 1, 5},
                                 {"range", {}, 0, Large::Grid::kMaxRadius},
                                 Key::flag("double_move"),
                                 Key::flag("evades")},
                   .trait_keys = {{"quality", words_of(kQualityNames)}, {"hits", {}, 0, 2}},
                   .grade_key = "quality",
                   .profile = profile_of,
                   .phases = {"roll-off", "artillery", "initiative", "activation", "orders", "fire",
                              "close-combat", "over"},
                   .army_keys = {"name", "generals", "units"},
                   .unit_keys = {"type", "destroyed", "left", "at", "facing", "quality", "name",
                                 "arrives", "arrives_on", "exit_points", "placed", "hits"},
                   .general_keys = {"at", "moved", "rallied"},
                   .position_keys = {"moved_first", "points", "shot", "combat"},
                   .has_missions = true};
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
