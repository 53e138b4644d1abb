#include "gamestate/measured/file.h"
#include "gamestate/scenario/common_keys.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::measured {
namespace {

constexpr int kMaxObjectivePoints = 100;

std::vector<int> read_options(const std::optional<Entry>& table, const Vocabulary& vocabulary) {
  std::vector<std::string_view> keys;
  for (const Palette::Key& option : vocabulary.options) keys.push_back(option.name);
  if (table) table->allow(keys);
  std::vector<int> values;
  for (const Palette::Key& option : vocabulary.options) {
    const std::optional<Entry> entry = table ? table->find(option.name) : std::nullopt;
    const std::vector<std::string_view> words(option.words.begin(), option.words.end());
    if (!entry) {
      values.push_back(option.low);
    } else {
      values.push_back(words.empty() ? entry->integer(option.low, option.high)
                                     : entry->choice(words));
    }
  }
  return values;
}

void read_ground(const Entry& table, Scenario& scenario) {
  table.allow({"terrain", "height", "roads", "objectives", "houses"});
  scenario.map = read_map<Ground>(table, scenario.vocabulary->terrains);
  const MapOf<Ground>& map = scenario.map;
  const auto houses = std::count_if(map.ground.begin(), map.ground.end(),
                                    [](Ground it) { return it.terrain == Terrain::village; });
  if (houses > kMaxHouses) table.at("terrain").fail("a map has at most 32 hexes of village");
  for (const Entry& entry : table.list("objectives")) {
    entry.allow({"at", "points", "owner", "held_by"});
    const Square at = read_place(entry.at("at"), map.files, map.ranks);
    if (!is_passable(map[at].terrain)) entry.fail("no unit can enter " + name_of(at));
    common_keys::check_objective(entry, at, scenario.objectives, kMaxObjectives);
    scenario.objectives.push_back({at, entry.integer("points", 0, kMaxObjectivePoints, 1)});
  }
}

std::vector<std::string_view> unit_keys(const Vocabulary& vocabulary) {
  std::vector<std::string_view> keys{"type", "at",   "facing",  "formation", vocabulary.quality_key,
                                     "name", "hits", "arrives", "destroyed", "status",
                                     "foe",  "way"};
  if (!vocabulary.weapons.empty()) keys.emplace_back("weapon");
  for (const CountKey& count : kCountKeys) keys.push_back(count.key);
  for (const Mark mark : vocabulary.marks) keys.push_back(kMarkKeys[static_cast<int>(mark)]);
  return keys;
}

Regiment read_regiment(const Entry& entry, const Vocabulary& vocabulary, Side side) {
  entry.allow(unit_keys(vocabulary));
  std::vector<std::string_view> types;
  for (const TroopType& type : vocabulary.types) types.push_back(type.name);
  const int type = entry.at("type").choice(types);
  const TroopType& usual = vocabulary.types[type];
  const int weapon = entry.choice("weapon", vocabulary.weapons, usual.weapon);
  if (usual.arm == Arm::guns && weapon != usual.weapon) {
    entry.at("weapon").fail("a battery's weapon is given by its type");
  }
  return {.name = entry.text("name", ""),
          .side = side,
          .type = type,
          .quality = entry.choice(vocabulary.quality_key, vocabulary.qualities, usual.quality),
          .weapon = weapon,
          .arrives = entry.integer("arrives", 1, kMaxTurns + 1, 1)};
}

void read_army(const Entry& table, Side side, Scenario& scenario) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  std::vector<std::string_view> keys{"name", "generals", "units", "break_point", "lost"};
  if (!vocabulary.nations.empty()) keys.emplace_back("nation");
  table.allow(keys);
  Army& army = scenario.armies[side];
  army = {.name = common_keys::army_name(table, side),
          .nation = table.choice("nation", vocabulary.nations, static_cast<int>(side)),
          .generals = static_cast<int>(table.list("generals").size()),
          .lost = table.integer("lost", 0, 100, 0)};
  if (army.generals > 0 && !vocabulary.has_generals) {
    table.at("generals").fail("these rules have no generals");
  }
  if (army.generals > kMaxGenerals) table.at("generals").fail("a side has at most 4 generals");
  for (const Entry& entry : common_keys::unit_entries(table, kMaxUnits)) {
    scenario.regiments.push_back(read_regiment(entry, vocabulary, side));
  }
  army.break_point = common_keys::break_point(table, army.break_point);
}

}  // namespace

Scenario read_scenario(const Entry& file, const Vocabulary& vocabulary) {
  file.allow({"format", "name", "description", "rules", "turns", "options", "map", "blue", "red",
              "position"});
  Scenario scenario{&vocabulary};
  common_keys::read_heading(file, kMaxTurns, scenario);
  scenario.options = read_options(file.find("options"), vocabulary);
  read_ground(file.at("map"), scenario);
  for (const Side side : kSides) read_army(file.at(name_of(side)), side, scenario);
  return scenario;
}

}  // namespace vedette::measured
