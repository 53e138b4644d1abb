#include "gamestate/battle/scene.h"

namespace vedette {

Chart::Chart(const Scenario& scenario)
    : tiling(scenario.tiling()),
      files(scenario.map.files),
      ranks(scenario.map.ranks),
      turns(scenario.turns) {
  for (const Tile& tile : scenario.map.ground) {
    ground.push_back({scenario.terrains[tile.terrain].name, tile.height, tile.road});
  }
  for (const vedette::Objective& objective : scenario.objectives) {
    objectives.push_back({objective.at, objective.points});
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
  }
}

}  // namespace vedette
