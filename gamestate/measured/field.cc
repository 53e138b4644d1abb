#include "gamestate/measured/field.h"

#include <cmath>

namespace vedette::measured {

Hexside way_towards(Cell from, Cell to, Hexside preferred) {
  const auto progress = [&](Hexside way) {
    const hex::Offset seen = hex::bearing(from, way, to);
    return std::pair(2 * seen.north + seen.across, -turns_between(way, preferred));
  };
  return *std::max_element(kHexsides.begin(), kHexsides.end(),
                           [&](Hexside a, Hexside b) { return progress(a) < progress(b); });
}

Field::Field(Scenario from) : scenario(std::move(from)) {
  const MapOf<Ground>& map = scenario.map;
  std::int8_t houses = 0;
  for (int i = 0; i < map.files * map.ranks; ++i) {
    Hex& laid = hexes_[index_of(hex::cell(map.square(i)))];
    laid = {map.ground[i], true};
    if (laid.terrain == Terrain::village && houses < kMaxHouses) laid.house = houses++;
  }
  std::int8_t objectives = 0;
  for (const Chart::Objective& objective : scenario.objectives) {
    hexes_[index_of(hex::cell(objective.at))].objective = objectives++;
  }
  for (std::size_t i = 0; i < scenario.regiments.size(); ++i) {
    const auto id = static_cast<UnitId>(i);
    arms_[i] = type_of(id).arm;
    units_[regiment(id).side].add(id);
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

Going View::trace(Cell from, Hexside facing, Path path) const {
  Going going{.end = from, .short_of_end = from, .road = field[from].road};
  for (int step = 0; step < path.length(); ++step) {
    const Cell next = hex::next(going.end, step < path.ahead ? facing : path.facing_from(facing));
    if (!can_enter(next) || (step > 0 && state.occupied.has(going.end))) return {.open = false};
    const Field::Hex& ground = field[next];
    going.rough |= ground.terrain == Terrain::woods || ground.terrain == Terrain::marsh;
    going.road &= ground.road;
    going.contours = std::max(going.contours, magnitude(ground.height - field[going.end].height));
    going.short_of_end = std::exchange(going.end, next);
  }
  return going;
}

bool View::sees(Cell from, Cell to) const {
  const int skyline = std::max<int>(field[from].height, field[to].height);
  return hex::line_is_clear(from, to, [&](Cell between) {
    const Field::Hex& ground = field[between];
    return state.occupied.has(between) || ground.terrain == Terrain::woods ||
           ground.terrain == Terrain::village || ground.height > skyline;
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
  for (const UnitId id : field.units_of(enemy_of(field.side_of(defender)))) {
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
  return lost;
}

int View::break_point(Side side) const {
  const Army& army = field.scenario.armies[side];
  int arrived = army.lost;
  for (const UnitId id : field.units_of(side)) arrived += state[id].status != Status::to_come;
  // A share such as 0.1 is a hair more than it looks.
  constexpr double kHair = 1e-9;
  return std::max(1, static_cast<int>(std::ceil(army.break_point * arrived - kHair)));
}

int View::points(Side side) const {
  const Side enemy = enemy_of(side);
  int points = units_lost(enemy);
  for (int i = 0; i < field.scenario.armies[enemy].generals; ++i) {
    points += state.generals[enemy][i].with == UnitId::none ? 1 : 0;
  }
  for (std::uint32_t held = state.held[side]; held != 0; held &= held - 1) {
    points += field.scenario.objectives[std::countr_zero(held)].points;
  }
  return points;
}

double View::score() const {
  if (is_broken(Side::blue) != is_broken(Side::red)) return is_broken(Side::red) ? 1 : 0;
  const int lead = points(Side::blue) - points(Side::red);
  if (lead == 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

}  // namespace vedette::measured
