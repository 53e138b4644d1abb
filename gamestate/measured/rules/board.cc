#include "gamestate/measured/rules/board.h"

namespace vedette::measured {

void Board::put(UnitId id, Cell at, Hexside facing) const {
  Unit& unit = state[id];
  state.occupied.remove(unit.at);
  state.occupied.add(at);
  unit.at = at;
  unit.facing = facing;
}

void Board::advance(UnitId id, Cell at, Hexside facing) const {
  put(id, at, facing);
  mission::Objectives(*this).take(id, at);
}

void Board::carry_over(UnitId id, int allowed, int hexes) const {
  const int left = allowed - half_inches(field.inches(hexes));
  state[id].carry = left < half_inches(field.inches(1)) ? left : 0;
}

void Board::halt(UnitId id) const {
  Unit& unit = state[id];
  unit.foe = UnitId::none;
  unit.run = 0;
  unit.marks.remove(Mark::charging, Mark::declared);
}

void Board::disengage(UnitId id) const {
  halt(id);
  for (const UnitId other : field.units()) {
    if (state[other].foe == id) halt(other);
  }
}

void Board::remove(UnitId id) const {
  disengage(id);
  const Unit was = state[id];
  state.occupied.remove(was.at);
  state[id] = Unit{.status = Status::gone, .hits = was.hits, .guns_lost = was.guns_lost};

  const Side side = field.owner(id);
  for (General& general : state.generals[side]) {
    if (general.with == id) general = {view().nearest(side, was.at)};
  }
}

void Board::leave(UnitId id) const {
  mission::report_leaving(*this, id);
  for (const PieceId rider : field.generals(field.owner(id))) {
    if (general_in(state, rider).with != id) continue;
    mission::report_leaving(*this, rider);
    general_in(state, rider) = General::off_map(kDeparted);
  }
  remove(id);
  state[id].status = Status::left;
}

void Board::put(PieceId id, Cell cell, int facing) const {
  if (is_general(id)) {
    General& general = general_in(state, id);
    general = {.with = on_map(cell) ? view().unit_at(cell) : UnitId::none, .flags = general.flags};
    return;
  }
  Unit& unit = state[id];
  if (unit.on_field() && cell != unit.at) disengage(id);
  if (unit.on_field()) state.occupied.remove(unit.at);
  if (unit.on_field() != on_map(cell))
    unit.status = on_map(cell) ? Status::steady : Status::to_come;
  if (cell == kLeftOut) unit = Unit{.status = Status::absent};
  if (!on_map(cell)) return;
  unit.at = cell;
  put(id, cell, kHexsides[facing]);
}

}  // namespace vedette::measured
