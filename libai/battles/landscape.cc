#include "libai/battles/landscape.h"

namespace vedette {
namespace {

Square any_cell(const Scenario& scenario, Random& random) {
  return scenario.map.square(random.below(scenario.map.ground.size()));
}

/// As many patches as cover up to that share of the map. They are of one to three cells, or else
/// are long belts.
void scatter(Scenario& scenario, double share, Random& random, const auto& brush) {
  const double cells = share * random.fraction() * static_cast<double>(scenario.map.ground.size());
  const int largest = random.chance(0.3) ? 11 : 3;
  for (double left = 2 * cells / (1 + largest); random.chance(left); --left) {
    Square at = any_cell(scenario, random);
    const int trend = random.below(facings_of(scenario.tiling()));
    for (int size = random.between(1, largest); size > 0 && scenario.map.contains(at); --size) {
      brush(scenario.map[at]);
      at = neighbour(scenario.tiling(), at,
                     random.chance(0.4) ? trend : random.below(facings_of(scenario.tiling())));
    }
  }
}

/// Some terrain that foot can stand in, other than clear ground.
int any_cover(const Scenario& scenario, Random& random) {
  std::vector<int> kinds;
  for (int terrain = 1; terrain < std::ssize(scenario.terrains); ++terrain) {
    const TerrainType& type = scenario.terrains[terrain];
    if (type.footing < Footing::wet && type.name != "bridge") kinds.push_back(terrain);
  }
  return kinds.empty() ? 0 : random.pick(kinds);
}

/// It spares rivers and the ways over them.
void cover(Scenario& scenario, Square at, int terrain) {
  if (scenario.map.contains(at) && scenario.map[at].terrain == 0)
    scenario.map[at].terrain = terrain;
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

void thin_out_the_ground(Scenario& scenario, Random& random) {
  for (Tile& tile : scenario.map.ground) {
    if (random.chance(0.7)) tile.terrain = 0;
  }
}

void add_landmark(Scenario& scenario, Square at, Random& random) {
  clear_for_troops(scenario, at);
  std::erase_if(scenario.objectives, [&](const Objective& other) { return is_in(other.area, at); });
  scenario.objectives.push_back({{at}, random.between(1, 3)});
}

void fit_ground_to_armies(Scenario& scenario, const Theatre& theatre, Random& random) {
  const int works = any_cover(scenario, random);
  const bool has_ridge = random.chance(0.2);
  const bool has_works = random.chance(0.3);
  const bool stands_behind = random.chance(0.3);
  for (const Regiment& unit : scenario.armies[theatre.defender].units) {
    if (!unit.at) continue;
    if (has_ridge) scenario.map[*unit.at].height = 1;
    if (!has_works || scenario.types[unit.type].branch > Branch::light_foot || random.chance(0.3))
      continue;
    const Square front =
        neighbour(scenario.tiling(), *unit.at, theatre.facing_for(theatre.defender));
    cover(scenario, stands_behind ? front : *unit.at, works);
  }
  for (const Objective& objective : scenario.objectives) {
    if (!random.chance(0.3)) continue;
    const int terrain = any_cover(scenario, random);
    for (const Square at : objective.area) cover(scenario, at, terrain);
  }
}

void clear_for_troops(Scenario& scenario, Square at) {
  if (!scenario.is_passable(at)) scenario.map[at].terrain = 0;
}

}  // namespace vedette
