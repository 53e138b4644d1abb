#include "gamestate/battle/scene.h"

#include "gamestate/scenario/events.h"

namespace vedette {

Area entries_of(const Army& army) {
  Area entries;
  const auto add = [&](const Piece& piece) {
    std::copy_if(piece.enters.begin(), piece.enters.end(), std::back_inserter(entries),
                 [&](Square at) { return !is_in(entries, at); });
  };
  std::for_each(army.units.begin(), army.units.end(), add);
  std::for_each(army.generals.begin(), army.generals.end(), add);
  return entries;
}

Chart::Chart(const Scenario& scenario)
    : tiling(scenario.tiling()),
      files(scenario.map.files),
      ranks(scenario.map.ranks),
      turns(scenario.turns) {
  for (const Tile& tile : scenario.map.ground) {
    const TerrainType& terrain = scenario.terrains[tile.terrain];
    ground.push_back(
        {terrain.name, scenario.vocabulary->terrains[terrain.row].look(), tile.height, tile.road});
  }
  for (const vedette::Objective& objective : scenario.objectives) {
    objectives.push_back(
        {middle_of(tiling, objective.area), objective.points, objective.name, objective.area});
  }
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    for (const Regiment& unit : army.units) {
      const UnitType& type = scenario.types[unit.type];
      const Profile profile = scenario.profile(unit);
      units.push_back({side, scenario.name_of(side, unit), type.name, profile.quality, type.branch,
                       profile.strength});
    }
    if (!army.exits.empty()) zones.push_back({side, "exit", army.exits});
    if (!army.deployment.empty()) zones.push_back({side, "deployment", army.deployment});
    if (const Area entries = entries_of(army); !entries.empty())
      zones.push_back({side, "entry", entries});
  }
  for (const ScenarioEvent& event : scenario.events) {
    if (event.is_demolition) demolitions.push_back({*event.side, event.target(), event.name});
  }
}

std::vector<Chart::Zone> passing_zones(const Chart& chart, const Scene& scene) {
  std::vector<Chart::Zone> zones;
  zones.reserve(scene.blinds.size() + chart.demolitions.size());
  for (const auto& [side, at] : scene.blinds) zones.push_back({side, "blind", {at}});
  for (std::size_t i = 0; i < chart.demolitions.size(); ++i) {
    if ((scene.happened >> i & 1) == 0)
      zones.push_back({chart.demolitions[i].side, "demolition", {chart.demolitions[i].at}});
  }
  return zones;
}

std::vector<Chart> charts_of(const Scenario& scenario) {
  std::vector<Chart> charts{Chart(scenario)};
  for (int state = 1; state < map_states(scenario); ++state)
    charts.emplace_back(on_ground(scenario, static_cast<MapState>(state)));
  return charts;
}

}  // namespace vedette
