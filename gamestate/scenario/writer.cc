#include "gamestate/scenario/writer.h"

#include "gamestate/scenario/document.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

/// With the rule set's own keys added, and all in its order.
Entry in_order(Entry keys, const Entry& own, const KeyOrder& order) {
  for (const Entry& member : own.members()) keys.add(member);
  Entry sorted;
  for (const std::string_view key : order) {
    if (const Entry* member = keys.find(key)) sorted.add(*member);
  }
  for (const Entry& member : keys.members()) {
    if (sorted.find(member.key()) == nullptr) sorted.add(member);
  }
  return sorted;
}

void write_cells(std::string_view key, const Area& area, Entry& table) {
  Entry cells(Entry::Kind::list);
  for (const Square at : area) cells.add(Entry(name_of(at)));
  if (!area.empty()) table.set(key, cells);
}

Entry layer_for(const MapOf<Tile>& map, const std::function<char(const Tile&)>& symbol_of) {
  std::string text;
  for (int rank = map.ranks - 1; rank >= 0; --rank) {
    for (int file = 0; file < map.files; ++file) {
      text += symbol_of(map[{file, rank}]);
      text += file + 1 < map.files ? ' ' : '\n';
    }
  }
  return Entry(text).spread();
}

Entry objective_for(const Objective& objective, const Vocabulary& vocabulary) {
  using Holder = Objective::Holder;
  const char* nobody = vocabulary.has_loose_layout ? "none" : "nobody";
  Entry keys;
  keys.set("at", name_of(objective.at)).set("points", objective.points);
  if (objective.only_for) keys.set("only_for", name_of(*objective.only_for));
  if (objective.owner) keys.set("owner", name_of(*objective.owner));
  if (objective.holder == Holder::occupant) keys.set("held", true);
  if (objective.holder == Holder::nobody) keys.set("held_by", nobody);
  if (objective.holder < Holder::nobody) {
    keys.set("held_by", name_of(static_cast<Side>(objective.holder)));
  }
  if (objective.until) keys.set("until", *objective.until);
  return keys;
}

Entry map_for(const Scenario& scenario) {
  const MapOf<Tile>& map = scenario.map;
  Area roads;
  bool hilly = false;
  for (int i = 0; i < std::ssize(map.ground); ++i) {
    hilly = hilly || map.ground[i].height > 0;
    if (map.ground[i].road) roads.push_back(map.square(i));
  }
  Entry keys;
  keys.set("terrain", layer_for(map, [&](const Tile& tile) {
             return scenario.terrains[tile.terrain].letter;
           }));
  if (hilly)
    keys.set("height", layer_for(map, [](const Tile& tile) { return "0123"[tile.height]; }));
  write_cells("roads", roads, keys);
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Entry objectives(Entry::Kind::list);
  for (const Objective& each : scenario.objectives) objectives.add(objective_for(each, vocabulary));
  if (!scenario.objectives.empty()) {
    keys.set("objectives", objectives.spread(vocabulary.has_loose_layout));
  }
  return in_order(keys, scenario.own_map_keys, {}).spread();
}

Entry piece_for(const Piece& piece, std::string_view lost_key) {
  Entry keys;
  if (piece.gone) keys.set(piece.gone == Whereabouts::left ? "left" : lost_key, true);
  if (piece.at) keys.set("at", name_of(*piece.at));
  keys.set_unless("name", piece.name);
  keys.set_unless("arrives", piece.arrives, 1);
  keys.set_unless("arrives_on", piece.arrives_on, 1);
  keys.set_unless("placed", piece.placed);
  return keys;
}

Entry unit_for(const Scenario& scenario, const Regiment& regiment) {
  Entry keys = piece_for(regiment, "destroyed");
  keys.set("type", scenario.types[regiment.type].name);
  if (!regiment.gone) keys.set("facing", facing_letters(scenario.tiling())[regiment.facing]);
  keys.set_unless("hits", regiment.hits);
  keys.set_unless("exit_points", regiment.exit_points);
  return in_order(keys, regiment.own, scenario.vocabulary->unit_keys);
}

Entry army_for(const Scenario& scenario, const Army& army) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Entry generals(Entry::Kind::list);
  for (const Piece& general : army.generals) {
    const Entry keys = in_order(piece_for(general, "lost"), general.own, vocabulary.general_keys);
    generals.add(keys.members().size() == 1 && general.at ? keys.at("at") : keys);
  }
  Entry units(Entry::Kind::list);
  for (const Regiment& regiment : army.units) units.add(unit_for(scenario, regiment));
  Entry keys;
  keys.set("name", army.name).set("units", units.spread());
  if (!army.generals.empty() || !vocabulary.has_loose_layout) {
    keys.set("generals", generals);
  }
  if (army.break_point != vocabulary.break_point) keys.set("break_point", *army.break_point);
  keys.set_unless("lost", army.lost);
  write_cells("exits", army.exits, keys);
  write_cells("deployment", army.deployment, keys);
  return in_order(keys, army.own, vocabulary.army_keys).spread();
}

Entry position_for(const Vocabulary& vocabulary, const Stage& stage) {
  Entry keys;
  keys.set("turn", stage.turn);
  if (stage.side) keys.set("side", name_of(*stage.side));
  if (const std::optional<int> phase = stage.phase) {
    keys.set("phase", *phase < 0 ? kInterludeNames[-1 - *phase] : vocabulary.phases[*phase]);
  }
  return in_order(keys, stage.own, {}).spread();
}

}  // namespace

Entry house_rules_for(const Scenario& scenario) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Entry options;
  write_figures(vocabulary.house_rule_keys, scenario.house_rules, options);
  if (scenario.wins_ties) options.set("wins_ties", name_of(*scenario.wins_ties));
  if (scenario.deploys_first != Side::blue) options.set("deploys_first", "red");
  if (scenario.first) options.set("first", name_of(*scenario.first));
  Entry types;
  for (const UnitType& type : scenario.types) {
    const UnitType& standard = vocabulary.types[type.row];
    if (type.name == standard.name && type.figures == standard.figures) continue;
    Entry keys;
    if (type.name != standard.name) keys.set("like", standard.name);
    write_figures(vocabulary.type_keys, type.figures, keys);
    types.set(type.name, keys.spread());
  }
  Entry tables;
  tables.set("options", options.spread());
  if (!types.members().empty()) tables.set("types", types.spread());
  return tables;
}

Entry file_for(const Scenario& scenario) {
  Entry file;
  file.set("format", kScenarioFormat).set("name", scenario.name);
  file.set_unless("description", scenario.description);
  file.set("rules", scenario.vocabulary->rules).set("turns", scenario.turns);
  file = in_order(file, house_rules_for(scenario), {});
  file.set("map", map_for(scenario));
  for (const Side side : kSides) file.set(name_of(side), army_for(scenario, scenario.armies[side]));
  if (scenario.position)
    file.set("position", position_for(*scenario.vocabulary, *scenario.position));
  return file;
}

}  // namespace vedette
