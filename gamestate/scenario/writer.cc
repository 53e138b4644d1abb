#include "gamestate/scenario/writer.h"

#include "gamestate/scenario/document.h"
#include "gamestate/scenario/events.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

/// With the rule set's own keys after the language's.
Entry with_own(Entry keys, const Entry& own) {
  for (const Entry& member : own.members()) {
    if (keys.find(member.key()) == nullptr) keys.add(member);
  }
  return keys;
}

void write_cells(std::string_view key, const Area& area, Entry& table) {
  Entry cells(Entry::Kind::list);
  for (const Square at : area) cells.add(Entry(name_of(at)));
  if (!area.empty()) table.set(key, cells);
}

Entry list_of(const std::vector<std::string>& words) {
  Entry list(Entry::Kind::list);
  for (const std::string& word : words) list.add(Entry(word));
  return list;
}

void write_area(std::string_view key, const Area& area, Entry& table) {
  write_cells(key, area, table);
  if (is_rectangle(area)) table.set(key, area_text(area));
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

Entry objective_for(const Objective& objective) {
  using Holder = Objective::Holder;
  Entry keys;
  keys.set_unless("name", objective.name);
  write_area("at", objective.area, keys);
  keys.set("points", objective.points);
  if (objective.control) keys.set("control", kControlNames[static_cast<int>(*objective.control)]);
  if (objective.only_for) keys.set("only_for", name_of(*objective.only_for));
  if (objective.owner) keys.set("owner", name_of(*objective.owner));
  if (objective.holder == Holder::occupant) keys.set("held", true);
  if (objective.holder == Holder::nobody) keys.set("held_by", "nobody");
  if (objective.holder < Holder::nobody) {
    keys.set("held_by", name_of(static_cast<Side>(objective.holder)));
  }
  if (objective.until) keys.set("until", *objective.until);
  return keys;
}

Entry demolition_for(const Scenario& scenario, const ScenarioEvent& event) {
  Entry keys;
  keys.set("name", event.name).set("at", name_of(event.target())).set("by", name_of(*event.side));
  keys.set_unless("on", event.on, 1);
  keys.set("becomes", scenario.terrains[event.ground->becomes].name);
  keys.set_unless("happened", event.happened);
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
  Entry objectives(Entry::Kind::list);
  for (const Objective& each : scenario.objectives) objectives.add(objective_for(each));
  if (!scenario.objectives.empty()) keys.set("objectives", objectives.spread());
  for (const ScenarioEvent& event : scenario.events) {
    if (event.is_demolition)
      keys.open("demolitions", Entry::Kind::list).spread().add(demolition_for(scenario, event));
  }
  return with_own(keys, scenario.own_map_keys).spread();
}

void write_place(const Piece& piece, std::string_view lost_key, Entry& keys) {
  if (piece.gone == Whereabouts::lost) keys.set(lost_key, true);
  if (piece.gone == Whereabouts::left) keys.set("left", true);
  if (piece.gone == Whereabouts::absent) keys.set("absent", true);
  if (piece.at) keys.set("at", name_of(*piece.at));
}

void write_piece(const Piece& piece, Entry& keys) {
  keys.set_unless("name", piece.name);
  keys.set_unless("arrives", piece.arrives, 1);
  keys.set_unless("arrives_on", piece.arrives_on, 1);
  write_area("enters", piece.enters, keys);
  if (piece.enters_at_random) keys.set("entry", "random");
  keys.set_unless("in_sight", piece.in_sight);
  keys.set_unless("placed", piece.placed);
  keys.set_unless("arrives_after", piece.arrives_after);
  keys.set_unless("hidden", piece.hidden);
  if (piece.may_be_absent()) keys.set("present_on", scores_text(piece.present_on));
}

Entry general_for(const Piece& general) {
  Entry keys;
  write_place(general, "lost", keys);
  write_piece(general, keys);
  keys = with_own(keys, general.own);
  return keys.members().size() == 1 && general.at ? keys.at("at") : keys;
}

Entry unit_for(const Scenario& scenario, const Regiment& regiment) {
  Entry keys;
  keys.set("type", scenario.types[regiment.type].name);
  write_place(regiment, "destroyed", keys);
  if (!regiment.gone) keys.set("facing", facing_letters(scenario.tiling())[regiment.facing]);
  write_piece(regiment, keys);
  keys.set_unless("hits", regiment.hits);
  keys.set_unless("exit_points", regiment.exit_points);
  keys.set_unless("waits_until", regiment.waits_until, 1);
  keys.set_unless("waits_for", regiment.waits_for);
  if (const std::optional<Tether> tether = regiment.tether) {
    Entry leash;
    if (tether->to) leash.set("to", name_of(*tether->to));
    keys.set("tether", leash.set("within", tether->within));
  }
  keys.set_unless("expendable", regiment.expendable);
  return with_own(keys, regiment.own);
}

Entry condition_for(const Condition& condition) {
  Entry keys;
  keys.set_unless("name", condition.name);
  write_area("enters", condition.enters, keys);
  if (!condition.holds.empty()) keys.set("holds", list_of(condition.holds));
  keys.set_unless("for_turns", condition.for_turns, 1);
  keys.set_unless("held_for", condition.held_for);
  keys.set_unless("exited", condition.exited);
  keys.set_unless("destroyed", condition.destroyed);
  if (!condition.victims.empty()) keys.set("destroyed", list_of(condition.victims));
  if (!condition.survivors.empty()) keys.set("survives", list_of(condition.survivors));
  keys.set_unless("at_end", condition.at_end && !condition.is_end_implied);
  if (condition.by_turn) keys.set("by_turn", *condition.by_turn);
  if (!condition.happened.empty()) keys.set("happened", list_of(condition.happened));
  keys.set_unless("worth", condition.worth, 1.0);
  return keys;
}

Entry event_for(const Scenario& scenario, const ScenarioEvent& event) {
  Entry keys;
  keys.set("name", event.name);
  if (event.side) keys.set("side", name_of(*event.side));
  if (event.trigger) keys.set("if", condition_for(*event.trigger));
  keys.set_unless("from_turn", event.from_turn, 1);
  keys.set_unless("on", event.on, 1);
  if (event.ground) {
    write_area("at", event.ground->area, keys.open("ground"));
    keys.open("ground").set("becomes", scenario.terrains[event.ground->becomes].name);
  }
  for (const Side side : kSides) {
    if (event.extra_points[side] != 0)
      keys.open("extra_points").set(name_of(side), event.extra_points[side]);
  }
  keys.set_unless("happened", event.happened);
  return keys;
}

void write_mission(const Army& army, Entry& keys) {
  write_cells("exits", army.exits, keys);
  write_cells("deployment", army.deployment, keys);
  write_cells("blinds", army.blinds, keys);
  write_cells("turned_up", army.turned_up, keys);
  keys.set_unless("briefing", army.briefing);
  Entry conditions(Entry::Kind::list);
  for (const Condition& condition : army.wins_if) conditions.add(condition_for(condition));
  if (!army.wins_if.empty()) keys.set("wins_if", conditions.spread());
  keys.set_unless("when_broken", kWhenBrokenNames[static_cast<int>(army.when_broken)],
                  kWhenBrokenNames[0]);
  if (army.most_orders) keys.set("most_orders", *army.most_orders);
  if (army.arrivals_a_turn) keys.set("arrivals_a_turn", *army.arrivals_a_turn);
  keys.set_unless("extra_points", army.extra_points);
  keys.set_unless("exhausted", army.exhausted);
  keys.set_unless("orders_given", army.orders_given);
}

Entry army_for(const Scenario& scenario, const Army& army) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Entry generals(Entry::Kind::list);
  for (const Piece& general : army.generals) generals.add(general_for(general));
  Entry units(Entry::Kind::list);
  for (const Regiment& regiment : army.units) units.add(unit_for(scenario, regiment));
  Entry keys;
  keys.set("name", army.name);
  if (!army.generals.empty()) keys.set("generals", generals);
  keys.set("units", units.spread());
  if (army.break_point != vocabulary.break_point) keys.set("break_point", *army.break_point);
  keys.set_unless("lost", army.lost);
  write_mission(army, keys);
  return with_own(keys, army.own).spread();
}

/// The types of unit, or of terrain, that are not the rule set's own as it has them.
template <class Kind>
void write_kinds(std::string_view key, const std::vector<Kind>& kinds,
                 const std::vector<Kind>& standards, const std::vector<Key>& figures,
                 const Scenario& scenario, Entry& file) {
  Entry tables;
  for (const Kind& kind : kinds) {
    const Kind& standard = standards[kind.row];
    Entry keys;
    if constexpr (requires { kind.letter; }) {
      if (kind.letter != standard.letter || kind.name != standard.name)
        keys.set("letter", std::string(1, kind.letter));
      // One that is like another would otherwise take on that one's.
      if (!kind.closed_to.empty() || !kinds[kind.row].closed_to.empty()) {
        Entry& types = keys.open("closed_to", Entry::Kind::list);
        for (const int type : kind.closed_to) types.add(Entry(scenario.types[type].name));
      }
    }
    if (kind.name != standard.name) keys.set("like", standard.name);
    if (keys.members().empty() && kind.figures == standard.figures) continue;
    write_figures(figures, kind.figures, keys);
    tables.set(kind.name, keys.spread());
  }
  if (!tables.members().empty()) file.set(key, tables.spread());
}

Entry position_for(const Vocabulary& vocabulary, const Stage& stage) {
  Entry keys;
  keys.set("turn", stage.turn);
  if (stage.side) keys.set("side", name_of(*stage.side));
  if (const std::optional<int> phase = stage.phase) {
    keys.set("phase", *phase < 0 ? kInterludeNames[-1 - *phase] : vocabulary.phases[*phase]);
  }
  keys.set_unless("event", stage.event);
  if (stage.blind) keys.set("blind", name_of(*stage.blind));
  keys.set_unless("orders_over", stage.orders_over);
  return with_own(keys, stage.own).spread();
}

void write_house_rules(const Scenario& scenario, Entry& file) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  Entry options;
  write_figures(vocabulary.house_rule_keys, scenario.house_rules, options);
  if (scenario.wins_ties) options.set("wins_ties", name_of(*scenario.wins_ties));
  if (scenario.deploys_first != Side::blue) options.set("deploys_first", "red");
  if (scenario.first) options.set("first", name_of(*scenario.first));
  if (scenario.ends)
    options.set("ends", Entry().set("from", scenario.ends->from).set("on", scenario.ends->on));
  if (scenario.otherwise) options.set("otherwise", name_of(*scenario.otherwise));
  if (scenario.draws_otherwise) options.set("otherwise", "draw");
  for (const Grade& grade : scenario.grades) {
    Entry& keys = options.open("grades", Entry::Kind::list).spread().add(Entry()).parts().back();
    keys.set_unless("name", grade.name);
    keys.set("lead", grade.lead).set("worth", grade.worth);
  }
  options.set_unless("spotting", scenario.spotting, kUsualSpotting);
  file.set("options", options.spread());
  write_kinds("types", scenario.types, vocabulary.types, vocabulary.type_keys, scenario, file);
  write_kinds("terrain", scenario.terrains, vocabulary.terrains, vocabulary.terrain_keys, scenario,
              file);
}

}  // namespace

Entry file_for(const Scenario& scenario) {
  Entry file;
  file.set("format", kScenarioFormat).set("name", scenario.name);
  file.set_unless("description", scenario.description);
  const Vocabulary& vocabulary = *scenario.vocabulary;
  if (!vocabulary.book) file.set("rules", vocabulary.rules);
  file.set("turns", scenario.turns);
  if (scenario.ends_as_in_0_2) file.set("endings", kOtherEndings);
  write_house_rules(scenario, file);
  file.set("map", map_for(scenario));
  for (const ScenarioEvent& event : scenario.events) {
    if (!event.is_demolition)
      file.open("events", Entry::Kind::list).add(event_for(scenario, event).spread());
  }
  for (const Side side : kSides) file.set(name_of(side), army_for(scenario, scenario.armies[side]));
  if (vocabulary.book) file.set("rules", *vocabulary.book);
  if (scenario.position) file.set("position", position_for(vocabulary, *scenario.position));
  return file;
}

}  // namespace vedette
