#include "gamestate/measured/rules/field.h"

#include <cmath>

namespace vedette::measured {
namespace {

/// Numbers the sites as it comes to them, alike in every state of the map.
struct Surveyor {
  Ground (*ground_of)(const TerrainType&);
  std::int8_t sites = 0;

  Hex operator()(const Scenario& scenario, Square at) {
    const Tile& tile = scenario.map[at];
    const TerrainType& terrain = scenario.terrain_at(at);
    Hex laid{ground_of(terrain),
             true,
             scenario.is_passable(at),
             tile.road,
             static_cast<std::int8_t>(tile.height),
             static_cast<std::uint8_t>(terrain.row)};
    if (!is_ever_a_site(scenario, at)) return laid;
    if (sites == kMaxSites)
      scenario.map_source.fail("a map has at most 32 hexes of " + terrain.name, "terrain");
    if (laid.is_site) laid.site = sites;
    ++sites;
    return laid;
  }

  bool is_ever_a_site(const Scenario& scenario, Square at) const {
    const auto is_site = [&](const TerrainType& terrain) { return ground_of(terrain).is_site; };
    const Tile& drawn = scenario.map_as_drawn ? (*scenario.map_as_drawn)[at] : scenario.map[at];
    return is_site(scenario.terrains[drawn.terrain]) || may_become(scenario, at, is_site);
  }
};

Arm arm_of_regiment(const Scenario& scenario, const Regiment& regiment) {
  return arm_of(scenario.types[regiment.type].branch);
}

}  // namespace

Hexside way_towards(Cell from, Cell to, Hexside preferred) {
  const auto progress = [&](Hexside way) {
    const hex::Offset seen = hex::bearing(from, way, to);
    return std::pair(2 * seen.north + seen.across, -turns_between(way, preferred));
  };
  return *std::max_element(kHexsides.begin(), kHexsides.end(),
                           [&](Hexside a, Hexside b) { return progress(a) < progress(b); });
}

Field::Field(Scenario described, int inches_a_hex, Ground (*ground_of)(const TerrainType&))
    : kit::Field<Grid, Hex, Arm, 2 * kMaxUnits>(std::move(described), Surveyor{ground_of},
                                                arm_of_regiment),
      inches_a_hex_(inches_a_hex) {
  for (const UnitId id : ids()) {
    units_[owner(id)].add(id);
    all_.add(id);
  }
}

UnitId View::unit_at(Cell cell) const {
  if (!state.occupied.has(cell)) return UnitId::none;
  for (const UnitId id : field.units()) {
    if (state[id].at == cell && state[id].on_field()) return id;
  }
  return UnitId::none;
}

Going View::trace(UnitId id, Cell from, Hexside facing, Path path) const {
  Going going{.end = from, .short_of_end = from, .road = field[from].road};
  for (int step = 0; step < path.length(); ++step) {
    const Cell next = hex::next(going.end, step < path.ahead ? facing : path.facing_from(facing));
    if (!can_enter(next) || (step > 0 && state.occupied.has(going.end)) ||
        field.is_closed(id, going.end, next))
      return {.open = false};
    const Hex& ground = field[next];
    going.rough |= ground.rough;
    going.road &= ground.road;
    going.contours = std::max(going.contours, magnitude(ground.height - field[going.end].height));
    going.short_of_end = std::exchange(going.end, next);
  }
  return going;
}

bool View::sees(Cell from, Cell to) const {
  const int skyline = std::max<int>(field[from].height, field[to].height);
  return hex::line_is_clear(from, to, [&](Cell between) {
    const Hex& ground = field[between];
    return state.occupied.has(between) || ground.blocks_sight || ground.height > skyline;
  });
}

UnitSet View::on_field(Side side) const {
  UnitSet present;
  for (const UnitId id : field.units_of(side)) present.add(id, state[id].on_field());
  return present;
}

UnitId View::nearest(Side side, Cell to) const {
  UnitId found = UnitId::none;
  int least = hex::kCells;
  for (const UnitId id : on_field(side)) {
    const int hexes = hex::distance(state[id].at, to);
    if (hexes < least) found = id;
    least = std::min(least, hexes);
  }
  return found;
}

UnitSet View::attackers_of(UnitId defender) const {
  UnitSet attackers;
  for (const UnitId id : field.units_of(enemy_of(field.owner(defender)))) {
    attackers.add(id, state[id].foe == defender && state[id].in_contact());
  }
  return attackers;
}

UnitSet View::engaged() const {
  UnitSet both;
  for (const UnitId id : field.units()) {
    if (!state[id].in_contact()) continue;
    both.add(id);
    both.add(state[id].foe);
  }
  return both;
}

int View::general_with(Side side, UnitSet units) const {
  for (int i = 0; i < kMaxGenerals; ++i) {
    const UnitId with = state.generals[side][i].with;
    if (with != UnitId::none && units.has(with)) return i;
  }
  return -1;
}

int View::units_lost(Side side) const {
  int lost = field.scenario.armies[side].lost;
  for (const UnitId id : field.units_of(side)) lost += state[id].is_lost() ? 1 : 0;
  for (const UnitId id : field.expendables[side]) lost -= state[id].is_lost() ? 1 : 0;
  return lost;
}

bool View::has_room(PieceId id, Cell cell) const {
  if (!is_general(id)) return is_vacant(cell);
  const UnitId host = unit_at(cell);
  return host != UnitId::none && field.owner(host) == field.owner(id) && !state[host].is_lost();
}

int View::units_standing(Side side) const {
  int count = 0;
  for (const UnitId id : field.units_of(side)) count += state[id].status == Status::steady ? 1 : 0;
  return count;
}

}  // namespace vedette::measured
