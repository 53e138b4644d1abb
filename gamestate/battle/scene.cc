#include "gamestate/battle/scene.h"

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
        {terrain.name, scenario.vocabulary->terrains[terrain.row].name, tile.height, tile.road});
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
}

}  // namespace vedette
