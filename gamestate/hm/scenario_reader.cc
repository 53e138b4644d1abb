#include "gamestate/hm/scenario_reader.h"

#include <algorithm>

#include "gamestate/hm/entries.h"
#include "gamestate/hm/file_keys.h"
#include "gamestate/hm/zone_reader.h"
#include "gamestate/scenario/common_keys.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::hm {
namespace {

constexpr int kMaxMovement = 6;
constexpr std::size_t kMaxTypes = 100;

Options read_options(const Entry& table) {
  table.allow({"close_combat_result", "activation", "wins_ties", "deploys_first"});
  const int favoured = table.choice("wins_ties", kHolderNames, kNobody);
  return {table.choice("close_combat_result", kCombatRuleNames, CombatRule::flank),
          table.choice("activation", kActivationNames, ActivationDice::special),
          favoured == kNobody ? std::nullopt : std::optional(kSides[favoured]),
          table.choice("deploys_first", kSideNames, Side::blue)};
}

std::vector<Objective> read_objectives(const Entry& table, const Map& map) {
  std::vector<Objective> objectives;
  for (const Entry& entry : table.list("objectives")) {
    entry.allow({"at", "points", "owner", "held_by", "until"});
    const Square at = read_square(entry.at("at"), map);
    common_keys::check_objective(entry, at, objectives, kMaxObjectives);
    objectives.push_back({at, entry.integer("points", 0, kMaxAward, 1)});
    if (const auto until = entry.find("until"))
      objectives.back().until = until->integer(1, kMaxTurns);
  }
  return objectives;
}

std::vector<std::string_view> names_of(const std::vector<UnitType>& types) {
  std::vector<std::string_view> names;
  names.reserve(types.size());
  for (const UnitType& type : types) names.push_back(type.name);
  return names;
}

void change_figures(const Entry& table, Figures& figures) {
  figures.movement = table.integer("movement", 0, kMaxMovement, figures.movement);
  figures.melee = table.integer("melee", 1, 5, figures.melee);
  figures.range = table.integer("range", 0, Large::Grid::kMaxRadius, figures.range);
  figures.double_move = table.flag("double_move", figures.double_move);
  figures.evades = table.flag("evades", figures.evades);
}

void read_type(const Entry& table, std::vector<UnitType>& types) {
  table.allow({"like", "movement", "melee", "range", "double_move", "evades"});
  const std::string name = canonical(table.key());
  const std::vector<std::string_view> known = names_of(types);
  const std::optional<int> existing = find_name(name, known);
  const std::optional<Entry> like = table.find("like");
  if (existing && like) like->fail(in_quotes(name) + " is already a type; \"like\" adds a new one");
  if (existing) return change_figures(table, types[*existing].figures);
  if (!like) table.fail(unknown_name("type", name, known) + "; a new type needs \"like\"");
  if (name.empty() || printable(name) != name) table.fail("a type needs a printable name");
  if (types.size() == kMaxTypes) table.fail("a scenario has at most 100 types");
  UnitType added = types[like->choice(known)];
  added.name = name;
  change_figures(table, added.figures);
  types.push_back(std::move(added));
}

/// H30 and H56.
void read_arrival(const Entry& entry, Regiment& regiment) {
  regiment.arrives_on = entry.integer("arrives_on", 1, 6, 1);
  regiment.arrives = entry.integer("arrives", 1, kMaxTurns + 1, regiment.is_diced_for() ? 2 : 1);
  if (regiment.is_diced_for() && regiment.arrives == 1) {
    entry.fail(R"(the first die for "arrives_on" is thrown in turn 2 or later (H56))");
  }
}

/// `at` is left for later if the unit has none, and needs none.
Regiment read_regiment(const Entry& entry, const Scenario& scenario, Side side, const Army& army) {
  std::vector<std::string_view> keys{"type",        "at",        "facing",  "quality",
                                     "name",        "hits",      "arrives", "arrives_on",
                                     "exit_points", "destroyed", "left",    "placed"};
  for (const MarkKey& mark : kMarkKeys) keys.push_back(mark.key);
  entry.allow(keys);
  const std::optional<Entry> facing = entry.find("facing");
  Regiment regiment{
      .name = entry.text("name", ""),
      .type = entry.at("type").choice(names_of(scenario.types)),
      .quality = entry.choice("quality", kQualityNames, Quality::regular),
      .facing = facing ? read_facing(*facing) : forward_for(side),
      .exit_points = entry.integer("exit_points", 0, kMaxAward, 0),
  };
  read_arrival(entry, regiment);
  if (regiment.exit_points > 0 && army.exits.empty()) {
    entry.fail(R"(a unit with "exit_points" needs "exits" under its side (H51))");
  }
  const bool deploys = !army.deployment.empty() && regiment.arrives == 1;
  if (entry.find("at") || !(deploys || is_gone(entry))) {
    regiment.at = read_square(entry.at("at"), scenario.map);
  }
  return regiment;
}

/// A side that deploys may give just their number.
int count_generals(const Entry& table, const Army& army) {
  const std::optional<Entry> generals = table.find("generals");
  if (!generals) return 0;
  if (generals->kind() == Entry::Kind::integer && !army.deployment.empty()) {
    return generals->integer(0, kMaxGenerals);
  }
  if (generals->list().size() > kMaxGenerals) generals->fail("a side has at most 4 generals");
  return static_cast<int>(generals->list().size());
}

Army read_army(const Entry& table, const Scenario& scenario, Side side) {
  table.allow({"name", "generals", "units", "break_point", "lost", "exits", "deployment"});
  Army army{.name = common_keys::army_name(table, side),
            .exits = read_exits(table, scenario.map),
            .deployment = read_deployment(table, scenario.map)};
  army.generals = count_generals(table, army);
  const std::vector<Entry> units = common_keys::unit_entries(table, kMaxUnits);
  for (const Entry& entry : units) army.units.push_back(read_regiment(entry, scenario, side, army));
  const auto may_leave = [](const Regiment& regiment) { return regiment.exit_points > 0; };
  if (!army.exits.empty() && std::none_of(army.units.begin(), army.units.end(), may_leave)) {
    table.at("exits").fail(R"(no unit can use these exits; give some "exit_points" (H51))");
  }
  draw_up(units, scenario, side, army);
  army.break_point = common_keys::break_point(table, army.break_point);
  return army;
}

}  // namespace

Scenario read_scenario(const Entry& file) {
  file.allow({"format", "name", "description", "rules", "turns", "options", "types", "map", "blue",
              "red", "position"});
  Scenario scenario;
  common_keys::read_heading(file, kMaxTurns, scenario);
  if (const auto options = file.find("options")) scenario.options = read_options(*options);
  if (const auto types = file.find("types")) {
    for (const Entry& type : types->members()) read_type(type, scenario.types);
  }
  file.at("map").allow({"terrain", "height", "roads", "objectives"});
  scenario.map = read_map<Ground>(file.at("map"), kTerrains);
  scenario.objectives = read_objectives(file.at("map"), scenario.map);
  for (const Side side : kSides) {
    scenario.armies[side] = read_army(file.at(name_of(side)), scenario, side);
  }
  return scenario;
}

}  // namespace vedette::hm
