// A scenario's [[events]], and its map's demolitions.
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

GroundChange read_ground_change(const Entry& table, const Scenario& scenario) {
  table.allow({"at", "becomes"});
  GroundChange change{read_any_cells(table.at("at"), scenario),
                      read_terrain_name(table.at("becomes"), scenario)};
  if (change.area.empty()) table.at("at").fail(R"("at" names no cell)");
  return change;
}

ScenarioEvent& add_event(Scenario& scenario, const Entry& table, Names keys) {
  ScenarioEvent& event = scenario.events.emplace_back();
  Entry none;
  sort_keys(table, keys, {}, none, event.source);
  event.name = table.at("name").text();
  if (const Entry* score = table.find("on")) event.on = score->score();
  event.happened = table.flag("happened");
  return event;
}

}  // namespace

void read_demolitions(Scenario& scenario, const Entry& list) {
  for (const Entry& table : list.one_or_more(kMaxGroundChanges)) {
    ScenarioEvent& event =
        add_event(scenario, table, {"name", "at", "by", "on", "becomes", "happened"});
    const Entry* const becomes = table.find("becomes");
    event.is_demolition = true;
    event.side = kSides[table.at("by").choice(kSideNames)];
    event.ground = {{read_place(table.at("at"), scenario)},
                    read_terrain_name(becomes != nullptr ? *becomes : Entry("river"), scenario)};
  }
}

void read_events(Scenario& scenario, const Entry& list) {
  for (const Entry& table : list.one_or_more(kMaxEvents)) {
    ScenarioEvent& event =
        add_event(scenario, table,
                  {"name", "side", "if", "from_turn", "on", "ground", "extra_points", "happened"});
    if (const Entry* side = table.find("side")) event.side = kSides[side->choice(kSideNames)];
    if (const Entry* keys = table.find("if")) event.trigger = read_trigger(scenario, *keys);
    event.from_turn = table.integer("from_turn", 1, kMaxTurns, 1);
    if (const Entry* keys = table.find("ground"))
      event.ground = read_ground_change(*keys, scenario);
    const Entry* const points = table.find("extra_points");
    if (points == nullptr) continue;
    points->allow(kSideNames);
    for (const Side side : kSides)
      event.extra_points[side] =
          points->integer(name_of(side), -kMaxExtraPoints, kMaxExtraPoints, 0);
  }
}

}  // namespace vedette
