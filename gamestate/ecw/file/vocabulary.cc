#include "gamestate/ecw/file/vocabulary.h"

#include "gamestate/ecw/rules/state.h"

namespace vedette::ecw {
namespace {

Profile profile_of(const Scenario& /*scenario*/, const Regiment& regiment) {
  const Troops troops = troops_of(regiment);
  return {troops.bases, troops.grade, absl::StrFormat("class %d", troops.grade)};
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
      .house_rule_keys = {{"banners", {}, 1, kMaxBanners}},
      .trait_keys = {{"formation", words_of(kFormationNames)},
                     {"class", {}, 1, 4},
                     {"bases", {}, 2, 4},
                     {"hits", {}, 0, 3}},
      .grade_key = "class",
      .profile = profile_of,
      .phases = {kStepNames.begin(), kStepNames.end()},
      .army_keys = {"name", "generals", "units", "lost", "counters"},
      .unit_keys = {"type", "destroyed", "at", "facing", "formation", "class", "bases", "name",
                    "arrives", "hits", "duty"},
      .general_keys = {"at", "lost", "name", "ordered"},
      .position_keys = {"points", "combat"},
      .holder_key = HolderKey::held};
  using enum Footing;
  constexpr std::array kFootings{firm, wooded, firm, wooded, firm, wet, bridgeable};
  for (int row = 0; row < std::ssize(kTerrainNames); ++row) {
    words.terrains.push_back(
        {".WVERF~"[row], std::string(kTerrainNames[row]), row, kFootings[row]});
  }
  for (int row = 0; row < std::ssize(kTypeNames); ++row) {
    const auto type = static_cast<Type>(row);
    const Branch on_foot = type == Type::shot ? Branch::light_foot : Branch::foot;
    words.types.push_back(
        {std::string(name_of(type)), row, {}, is_horse(type) ? Branch::horse : on_foot});
  }
  return words;
}

}  // namespace

const Vocabulary& vocabulary() {
  static const Vocabulary words = make_vocabulary();
  return words;
}

}  // namespace vedette::ecw
