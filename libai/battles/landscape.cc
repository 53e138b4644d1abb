#include "libai/battles/landscape.h"

namespace vedette {
namespace {

Square any_cell(const Scenario& scenario, Random& random) {
  return scenario.map.square(random.below(scenario.map.ground.size()));
}

/// Patches of one to three cells, as many as cover up to that share of the map.
void scatter(Scenario& scenario, double share, Random& random, const auto& brush) {
  const double cells = share * random.fraction() * static_cast<double>(scenario.map.ground.size());
  for (double left = cells / 2; random.chance(left); --left) {
    Square at = any_cell(scenario, random);
    for (int size = random.between(1, 3); size > 0 && scenario.map.contains(at); --size) {
      brush(scenario.map[at]);
      at = neighbour(scenario.tiling(), at, random.below(facings_of(scenario.tiling())));
    }
  }
}

void lay_road(Scenario& scenario, Random& random) {
  const bool northwards = random.chance(0.6);
  Square at = any_cell(scenario, random);
  int& along = northwards ? at.rank : at.file;
  for (along = 0; scenario.map.contains(at); ++along) {
    scenario.map[at].road = true;
    clear_for_troops(scenario, at);
  }
}

}  // namespace

void landscape(Scenario& scenario, Random& random) {
  for (int terrain = 1; terrain < std::ssize(scenario.terrains); ++terrain) {
    const bool woods = scenario.terrains[terrain].footing == Footing::wooded && terrain == 1;
    if (!woods && random.chance(0.5)) continue;
    scatter(scenario, woods ? 0.18 : 0.05, random, [&](Tile& tile) { tile.terrain = terrain; });
  }
  if (random.chance(0.5)) {
    scatter(scenario, 0.25, random,
            [](Tile& tile) { tile.height = std::min(tile.height + 1, kMaxHeight); });
  }
  while (random.chance(0.35)) lay_road(scenario, random);
}

void clear_for_troops(Scenario& scenario, Square at) {
  if (!scenario.is_passable(at)) scenario.map[at].terrain = 0;
}

}  // namespace vedette
