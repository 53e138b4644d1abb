#include "gamestate/scenario/reader.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include <set>

#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

constexpr std::size_t kMostKinds = 100;
constexpr int kMostSpotting = 12;

Nightfall read_nightfall(const Entry& table, std::optional<Nightfall> was) {
  table.allow({"from", "on"});
  Nightfall ends = was.value_or(Nightfall());
  if (!was || table.find("from")) ends.from = table.at("from").integer(1, kMaxTurns);
  if (!was || table.find("on")) ends.on = table.at("on").score();
  return ends;
}

std::vector<Grade> read_grades(const Entry& list) {
  constexpr int kGreatestLead = 1000;
  std::vector<Grade> grades;
  for (const Entry& table : list.one_or_more(kMaxGrades)) {
    table.allow({"name", "lead", "worth"});
    const Grade grade{table.text("name", ""), table.at("lead").integer(1, kGreatestLead),
                      read_worth(table)};
    for (const Grade& other : grades) {
      if (other.lead == grade.lead) table.fail(R"(two grades have the same "lead" (S22))");
      if (other.worth != grade.worth && (other.lead < grade.lead) != (other.worth < grade.worth))
        table.fail("a greater lead cannot be worth less than a smaller one (S22)");
    }
    grades.push_back(grade);
  }
  return grades;
}

void amend_options(Scenario& scenario, const Entry& table) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  const std::vector<Key> simple = option_keys(vocabulary);
  NameList keys = names_of(simple);
  keys.insert(keys.end(), {"ends", "grades"});
  Entry none;
  sort_keys(table, keys, {}, none, scenario.options_source);
  read_figures(table, vocabulary.house_rule_keys, scenario.house_rules);
  if (const Entry* first = table.find("first")) scenario.first = kSides[first->choice(kSideNames)];
  if (const Entry* side = table.find("wins_ties")) scenario.wins_ties = read_side_or_nobody(*side);
  scenario.deploys_first = table.choice("deploys_first", kSideNames, scenario.deploys_first);
  if (const Entry* ends = table.find("ends")) scenario.ends = read_nightfall(*ends, scenario.ends);
  if (const Entry* grades = table.find("grades")) scenario.grades = read_grades(*grades);
  scenario.spotting = table.integer("spotting", 1, kMostSpotting, scenario.spotting);
  if (const Entry* winner = table.find("otherwise")) {
    const int choice = winner->choice({"blue", "red", "points", "draw"});
    scenario.draws_otherwise = choice == 3;
    scenario.otherwise = choice < 2 ? std::optional(kSides[choice]) : std::nullopt;
  }
}

/// The type of unit or terrain that a table changes, which is added if it is `like` another.
template <class Kind>
Kind& kind_for(const Entry& table, std::vector<Kind>& kinds, const std::string& noun) {
  const std::string name = canonical(table.key());
  const NameList known = names_of(kinds);
  const Entry* like = table.find("like");
  if (like == nullptr) {
    if (const std::optional<int> existing = find_kind(name, known)) return kinds[*existing];
    table.fail(unknown_name(noun, name, known) + "; a new " + noun + " needs \"like\"");
  }
  if (find_name(name, known))
    like->fail(in_quotes(name) + " is already a " + noun + "; \"like\" adds a new one");
  if (name.empty() || printable(name) != name) table.fail("a " + noun + " needs a printable name");
  if (kinds.size() == kMostKinds) table.fail("a scenario has at most 100 " + noun + "s");
  const std::optional<int> model = find_kind(like->raw_text(), known);
  Kind added = kinds[model ? *model : like->choice(known)];
  added.name = name;
  if constexpr (requires { added.gives_way; }) added.gives_way = false;
  return kinds.emplace_back(std::move(added));
}

void amend_type(Scenario& scenario, const Entry& table) {
  const std::vector<Key>& figures = scenario.vocabulary->type_keys;
  NameList keys = names_of(figures);
  keys.emplace_back("like");
  table.allow(keys);
  const std::size_t last = scenario.vocabulary->types.size() - 1;
  const auto is_like_it = [&](const UnitType& type) { return std::cmp_equal(type.row, last); };
  if (table.find("like") != nullptr && last < scenario.types.size() &&
      scenario.types[last].gives_way && spells(table.key(), scenario.types[last].name) &&
      std::ranges::count_if(scenario.types, is_like_it) == 1)
    scenario.types.erase(scenario.types.begin() + last);
  read_figures(table, figures, kind_for(table, scenario.types, "type").figures);
}

std::vector<int> read_types(const Entry& list, const Scenario& scenario) {
  std::set<int> types;
  for (const Entry& name : list.one_or_more(kMostKinds))
    types.insert(name.choice(names_of(scenario.types)));
  return {types.begin(), types.end()};
}

void amend_terrain(Scenario& scenario, const Entry& table) {
  const std::vector<Key>& figures = scenario.vocabulary->terrain_keys;
  NameList keys = names_of(figures);
  keys.insert(keys.end(), {"letter", "like", "closed_to"});
  table.allow(keys);
  TerrainType& terrain = kind_for(table, scenario.terrains, "terrain");
  read_figures(table, figures, terrain.figures);
  if (const Entry* types = table.find("closed_to"))
    terrain.closed_to = read_types(*types, scenario);
  if (table.find("like") == nullptr && table.find("letter") == nullptr) return;
  terrain.letter = 0;
  terrain.letter = read_letter(table.at("letter"), scenario.terrains);
}

/// Every letter that is to change is given up first, so that two terrains can swap theirs.
void amend_terrains(Scenario& scenario, const Entry& tables) {
  if (!tables.is_table()) tables.fail(R"(the map's "terrain" belongs under [map])");
  for (const Entry& table : tables.members()) {
    const std::optional<int> known = find_kind(table.key(), names_of(scenario.terrains));
    if (known && table.find("letter")) scenario.terrains[*known].letter = 0;
  }
  for (const Entry& table : tables.members()) amend_terrain(scenario, table);
}

void amend_position(Scenario& scenario, const Entry& table) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Stage& stage = scenario.position ? *scenario.position : scenario.position.emplace();
  sort_keys(table, {"turn", "side", "phase", "event", "blind", "orders_over"},
            vocabulary.position_keys, stage.own, stage.source);
  stage.turn = table.integer("turn", 1, scenario.turns, stage.turn);
  if (const Entry* side = table.find("side")) stage.side = kSides[side->choice(kSideNames)];
  stage.event = table.text("event", stage.event);
  if (const Entry* blind = table.find("blind")) stage.blind = read_place(*blind, scenario);
  stage.orders_over = table.flag("orders_over", stage.orders_over);
  if (const Entry* phase = table.find("phase")) {
    NameList names(kInterludeNames.rbegin(), kInterludeNames.rend());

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
    for (const Entry& type : types->members()) amend_type(scenario, type);
  }
  if (const Entry* terrains = keys.find("terrain")) amend_terrains(scenario, *terrains);
  if (const Entry* map = keys.find("map")) amend_map(scenario, *map);
  if (const Entry* events = keys.find("events")) read_events(scenario, *events);
  for (const Side side : kSides) {
    if (const Entry* army = keys.find(name_of(side))) amend_army(scenario, side, *army);
  }
  if (const Entry* position = keys.find("position")) amend_position(scenario, *position);
}

std::optional<std::string_view> home_of(const std::string& key, const Vocabulary& vocabulary) {
  if (find_name(key, {"format", "description", "rules", "turns"}))
    return "at the top of the file, above the first [heading]";
  if (find_name(key, {"events"})) return "in tables of its own, each headed [[events]]";
  if (find_name(key, {"name"})) return "at the top of the file, or under [blue] or [red]";
  if (find_name(key, names_of(option_keys(vocabulary))) || find_name(key, {"ends", "grades"}))
    return "under [options]";
  if (find_name(key, kMapKeys) || find_name(key, vocabulary.map_keys)) return "under [map]";
  if (find_name(key, kArmyKeys) || find_name(key, vocabulary.army_keys))
    return "under [blue] or [red]";
  return std::nullopt;
}

/// The keys that only a stored game has.
void read_provenance(const Entry& file, Scenario& scenario) {
  if (const Entry* kind = file.find("kind")) {
    kind->choice({kSaveKind});
    if (file.find(kSavedGameTable) == nullptr) {
      scenario.remarks.push_back(
          {kind->line(),
           "this save has lost its [saved_game] table, and may be cut short; only the position "
           "that is left is read, with no players and no steps"});
    }
  }
  if (const Entry* endings = file.find("endings")) {
    endings->choice({kOtherEndings});
    scenario.ends_as_in_0_2 = true;
    scenario.remarks.push_back(
        {endings->line(), "this game keeps the rules for winning that it had in Vedette 0.2"});
  }
}

}  // namespace

std::vector<Key> option_keys(const Vocabulary& vocabulary) {
  std::vector<Key> keys = vocabulary.house_rule_keys;
  keys.push_back({"first", words_of(kSideNames)});
  keys.push_back({"otherwise", {"points", "blue", "red", "draw"}});
  keys.push_back({"wins_ties", {"nobody", "blue", "red"}});
  keys.push_back({"deploys_first", words_of(kSideNames)});
  keys.push_back({"spotting", {}, 1, kMostSpotting});
  return keys;
}

Scenario read_scenario(const Entry& file, const Vocabulary& vocabulary) {
  Scenario scenario(vocabulary);
  try {
    file.allow({"format", "name", "description", "rules", "turns", "options", "types", "terrain",
                "map", "events", "blue", "red", "position", "kind", "endings", kSavedGameTable});
    file.at("map");
    read_provenance(file, scenario);
    amend_tables(scenario, file);
  } catch (const UnknownKey& stray) {
    const std::optional<std::string_view> home = home_of(stray.key, vocabulary);
    if (!home) throw;
    throw Refusal({stray.remark.line, absl::StrFormat("%s is in the wrong place; it belongs %s",
                                                      in_quotes(stray.key), *home)});
  }
  for (const Side side : kSides) file.at(name_of(side)).at("units");
  return scenario;
}

Scenario read_kinds(const Entry& file, const Vocabulary& vocabulary) {
  Scenario scenario(vocabulary);
  for (const char* const table : {"types", "terrain"}) {
    if (const Entry* kinds = file.find(table))
      refusal_in([&] { amend_tables(scenario, Entry().set(table, *kinds)); });
  }
  return scenario;
}

void amend(Scenario& scenario, const Entry& keys) {
  keys.allow({"name", "description", "turns", "options", "types", "terrain", "map", "blue", "red",
              "position"});
  amend_tables(scenario, keys);
}

}  // namespace vedette
