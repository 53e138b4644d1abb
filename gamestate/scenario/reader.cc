#include "gamestate/scenario/reader.h"

#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

void amend_options(Scenario& scenario, const Entry& table) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  table.allow(names_of(option_keys(vocabulary)));
  read_figures(table, vocabulary.house_rule_keys, scenario.house_rules);
  if (const Entry* first = table.find("first")) scenario.first = kSides[first->choice(kSideNames)];
  if (const Entry* side = table.find("wins_ties")) scenario.wins_ties = read_side_or_nobody(*side);
  scenario.deploys_first = table.choice("deploys_first", kSideNames, scenario.deploys_first);
}

/// The type that a table changes, which is added if it is `like` another.
UnitType& type_for(const Entry& table, std::vector<UnitType>& types) {
  constexpr std::size_t kMostTypes = 100;
  const std::string name = canonical(table.key());
  const KeyOrder known = names_of(types);
  const std::optional<int> existing = find_name(name, known);
  const Entry* like = table.find("like");
  if (existing && like) like->fail(in_quotes(name) + " is already a type; \"like\" adds a new one");
  if (existing) return types[*existing];
  if (!like) table.fail(unknown_name("type", name, known) + "; a new type needs \"like\"");
  if (name.empty() || printable(name) != name) table.fail("a type needs a printable name");
  if (types.size() == kMostTypes) table.fail("a scenario has at most 100 types");
  UnitType added = types[like->choice(known)];
  added.name = name;
  return types.emplace_back(std::move(added));
}

void amend_type(Scenario& scenario, const Entry& table) {
  const std::vector<Key>& figures = scenario.vocabulary->type_keys;
  KeyOrder keys = names_of(figures);
  keys.emplace_back("like");
  table.allow(keys);
  read_figures(table, figures, type_for(table, scenario.types).figures);
}

void amend_position(Scenario& scenario, const Entry& table) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Stage& stage = scenario.position ? *scenario.position : scenario.position.emplace();
  sort_keys(table, {"turn", "side", "phase"}, vocabulary.position_keys, stage.own, stage.source);
  stage.turn = table.integer("turn", 1, scenario.turns, stage.turn);
  if (const Entry* side = table.find("side")) stage.side = kSides[side->choice(kSideNames)];
  if (const Entry* phase = table.find("phase")) {
    KeyOrder names(kInterludeNames.rbegin(), kInterludeNames.rend());
    if (!vocabulary.has_missions) names.clear();
    const int interludes = std::ssize(names);
    names.insert(names.end(), vocabulary.phases.begin(), vocabulary.phases.end());
    stage.phase = phase->choice(names) - interludes;
  }
}

void amend_tables(Scenario& scenario, const Entry& keys) {
  scenario.name = keys.text("name", scenario.name);
  if (const Entry* words = keys.find("description")) scenario.description = words->paragraph();
  scenario.turns = keys.integer("turns", 1, scenario.vocabulary->most_turns, scenario.turns);
  if (const Entry* options = keys.find("options")) amend_options(scenario, *options);
  if (const Entry* types = keys.find("types")) {
    if (!scenario.vocabulary->has_missions) types->fail("these rules have no types to change");
    for (const Entry& type : types->members()) amend_type(scenario, type);
  }
  if (const Entry* map = keys.find("map")) amend_map(scenario, *map);
  for (const Side side : kSides) {
    if (const Entry* army = keys.find(name_of(side))) amend_army(scenario, side, *army);
  }
  if (const Entry* position = keys.find("position")) amend_position(scenario, *position);
}

}  // namespace

std::vector<Key> option_keys(const Vocabulary& vocabulary) {
  std::vector<Key> keys = vocabulary.house_rule_keys;
  if (vocabulary.first) keys.push_back({"first", words_of(kSideNames)});
  if (!vocabulary.has_missions) return keys;
  keys.push_back({"wins_ties", {"nobody", "blue", "red"}});
  keys.push_back({"deploys_first", words_of(kSideNames)});
  return keys;
}

Scenario read_scenario(const Entry& file, const Vocabulary& vocabulary) {
  Scenario scenario(vocabulary);
  file.allow({"format", "name", "description", "rules", "turns", "options", "types", "map", "blue",
              "red", "position", kSavedGameTable});
  file.at("map");
  amend_tables(scenario, file);
  for (const Side side : kSides) file.at(name_of(side)).at("units");
  return scenario;
}

void amend(Scenario& scenario, const Entry& keys) {
  keys.allow(
      {"name", "description", "turns", "options", "types", "map", "blue", "red", "position"});
  amend_tables(scenario, keys);
}

}  // namespace vedette
