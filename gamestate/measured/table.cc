#include "gamestate/measured/table.h"

namespace vedette::measured {

void Table::put(UnitId id, Cell at, Hexside facing) {
  Unit& unit = state_[id];
  state_.occupied.remove(unit.at);
  state_.occupied.add(at);
  unit.at = at;
  unit.facing = facing;
}

void Table::advance(UnitId id, Cell at, Hexside facing) {
  put(id, at, facing);
  if (field_[at].objective < 0) return;
  const Side side = field_.side_of(id);
  const std::uint32_t objective = 1U << field_[at].objective;
  if ((state_.held[side] & objective) == 0) tell("{unit} takes the objective on {place}", id);
  state_.held[side] |= objective;
  state_.held[enemy_of(side)] &= ~objective;
}

void Table::carry_over(UnitId id, int allowed, int hexes) {
  const int left = allowed - half_inches(field_.inches(hexes));
  state_[id].carry = left < half_inches(field_.inches(1)) ? left : 0;
}

void Table::halt(UnitId id) {
  Unit& unit = state_[id];
  unit.foe = UnitId::none;
  unit.run = 0;
  unit.marks.remove(Mark::charging, Mark::declared, Mark::stopped);
}

void Table::disengage(UnitId id) {
  halt(id);
  for (const UnitId other : field_.units()) {
    if (state_[other].foe == id) halt(other);
  }
}

void Table::remove(UnitId id) {
  disengage(id);
  const Unit was = state_[id];
  state_.occupied.remove(was.at);
  state_[id] = {.status = Status::gone, .hits = was.hits, .guns_lost = was.guns_lost};
  state_[id].marks.set(Mark::standard_lost, was.has(Mark::standard_lost));
  const Side side = field_.side_of(id);
  for (General& general : state_.generals[side]) {
    if (general.with == id) general = {view().nearest(side, was.at)};
  }
}

bool Table::is_safe_for(Side side, Cell cell) const {
  return view().is_vacant(cell) &&
         std::none_of(kHexsides.begin(), kHexsides.end(),
                      [&](Hexside way) { return view().is_enemy_at(hex::next(cell, way), side); });
}

void Table::bring_on_arrivals() {
  const MapOf<Ground>& map = field_.scenario.map;
  for (const UnitId id : field_.units()) {
    Unit& unit = state_[id];
    if (unit.status != Status::to_come || field_.regiment(id).arrives > state_.clock.turn) continue;
    std::optional<Cell> entry;
    for (int i = 0; i < map.files * map.ranks; ++i) {
      const Cell cell = hex::cell(map.square(i));
      const bool nearer = !entry || hex::distance(cell, unit.at) < hex::distance(*entry, unit.at);
      if (nearer && is_safe_for(field_.side_of(id), cell)) entry = cell;
    }
    if (!entry) continue;
    unit.status = Status::steady;
    unit.at = *entry;
    tell("{unit} arrives on {place}", id);
    advance(id, *entry, unit.facing);
  }
}

bool Table::ends_battle(bool turn_is_over) {
  Clock& clock = state_.clock;
  const bool ends = (turn_is_over && clock.turn >= field_.scenario.turns) ||
                    view().is_broken(Side::blue) || view().is_broken(Side::red);
  if (ends) clock.step = Step::over;
  return ends;
}

}  // namespace vedette::measured
