#include "gamestate/ecw/file/vocabulary.h"

namespace vedette::ecw {
namespace {

/// With nothing said, it follows the ground if someone moves the unit in the file.
int formation_unless_said(const Scenario& scenario, const Regiment& regiment) {
  return static_cast<int>(
      usual_formation(static_cast<Type>(scenario.types[regiment.type].row),
                      regiment.at ? ground_at(scenario, *regiment.at) : Ground()));
}

Profile profile_of(const Scenario& scenario, const Regiment& regiment) {
  const Troops troops = troops_of(scenario, regiment);
  return {troops.bases, troops.grade, absl::StrFormat("class %d", troops.grade)};
}

/// E4, E7, E16 and E23.
Stride stride_of(const Scenario& scenario, const Regiment& regiment, Square from, Square to) {
  const Troops troops = usual_troops(scenario.types[regiment.type]);
  const Ground start = ground_at(scenario, from);
  const Ground end = ground_at(scenario, to);
  const bool guns = troops.type == Type::guns;
  if (troops.movement == 0 || (guns && !takes_guns(start, end))) return {};
  const int hexes = troops.move_in(Formation::column) + (!guns && start.road && end.road ? 1 : 0);
  return {1.0 / hexes, end.ends_a_move};
}

void add_terrains(Vocabulary& words) {
  using enum Footing;
  constexpr std::array kFootings{firm, wooded, firm, wooded, firm, wet, bridgeable};
  words.terrain_keys = {Key::flag("blocks_sight"), Key::flag("ends_move")};
  for (const char* dice : {"fire_into", "foot_into", "horse_into", "foot_out", "horse_out"})
    words.terrain_keys.push_back({dice, {}, 0, 4});
  for (int row = 0; row < std::ssize(kTerrainNames); ++row) {
    words.terrains.push_back({".WVERF~"[row], std::string(kTerrainNames[row]), row, kFootings[row],
                              figures_of(Ground{static_cast<Terrain>(row)})});
  }
}

void add_types(Vocabulary& words) {
  using enum Branch;
  constexpr std::array kBranches{foot, light_foot, horse, horse, horse, guns, light_foot};
  words.type_keys = {{"bases", {}, 1, 4},
                     {"movement", {}, 0, kLongestMove},
                     {"range", {}, 0, 8},
                     {"extra_melee", {}, -2, 2},
                     {"extra_fire", {}, -2, 2}};
  for (int row = 0; row < std::ssize(kTypeNames); ++row) {
    words.types.push_back({std::string(kTypeNames[row]), row,
                           figures_of(Troops{static_cast<Type>(row)}), kBranches[row]});
  }
}

Vocabulary make_vocabulary() {
  Vocabulary words{
      .rules = "ecw",
      .tiling = Tiling::hexes,
      .most_units = kMaxUnits,
      .most_generals = kMaxGenerals,
      .most_turns = kMaxTurns,
      .turns = 30,
      .break_point = std::nullopt,
      .first = Side::blue,
      .control = Control::garrisoned,
      .house_rules = {5},
      .phrases = {.point = "banner", .taking = "{unit} holds {objective}, for {number}"},
      .has_activation_dice = true,
      .stride = stride_of,
      .house_rule_keys = {{"banners", {}, 1, kMaxBanners}},
      .trait_keys = {{"hits", {}, 0, 3}},
      .army_trait_keys = {{"banners", {}, 1, kMaxBanners}},
      .profile = profile_of,
      .phase_between_combats = static_cast<int>(Step::attacks),
      .army_keys = {"name", "generals", "units", "lost", "counters", "banners"},
      .unit_keys = {"type", "destroyed", "at", "facing", "formation", "class", "bases", "name",
                    "arrives", "hits", "duty", "fired"},
      .general_keys = {"at", "lost", "name"},
      .position_keys = {"points", "combat"}};
  add_terrains(words);
  add_types(words);
  return dialect().completed(std::move(words));
}

}  // namespace

const Dialect& dialect() {
  static const Dialect words{
      .traits = {kClass, kBases},
      .units = {{.key = {"formation", words_of(kFormationNames)},
                 .slot = VEDETTE_MEMBER(formation),
                 .offer = kit::Offer::designer,
                 .usual = formation_unless_said},
                {Key::flag("fired"), VEDETTE_MEMBER(fired), "emplaced", kit::Offer::player},
                {{"duty", words_of(kDutyNames)}, VEDETTE_MEMBER(duty), "ordered"}},
      .generals = {{Key::flag("ordered"), VEDETTE_MEMBER(ordered)},
                   {.key = Key::flag("moved"),
                    .slot = VEDETTE_MEMBER(ordered),
                    .is_synonym = true}},
      .phases = Dialect::one_a_step(kStepNames)};
  return words;
}

const Vocabulary& vocabulary() {
  static const Vocabulary words = make_vocabulary();
  return words;
}

}  // namespace vedette::ecw
