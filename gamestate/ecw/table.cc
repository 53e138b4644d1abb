#include "gamestate/ecw/table.h"

#include "gamestate/ecw/movement.h"

namespace vedette::ecw {

void Table::claim_objectives() const {
  const Side side = state.side;
  for (const Objective& objective : field.scenario.objectives) {
    const Cell cell = hex::cell(objective.at);
    const std::uint16_t bit = field.objective_bit(cell);
    if (!objective.counts_for(side) || (state.held[side] & bit) != 0) continue;
    if (const std::optional<UnitId> holder = view().unit_on(cell, side)) {
      state.held[side] |= bit;
      report(Event::Kind::objective_held, *holder, objective.points);
    }
  }
}

void Table::bring_on_arrivals() const {
  for (const UnitId id : field.ids()) {
    if (state[id].at != kInReserve || field.regiment(id).arrives > state.turn) continue;
    const Cell entry = entry_hex(field.owner(id), hex::cell(field.regiment(id).at));
    if (!on_map(entry)) continue;
    state[id].at = entry;
    report(Event::Kind::arrives, id);
    if (field.ground(entry).is_close()) lose_formation(id);
  }
}

/// Among equally near hexes, the nearest to the side's own baseline, then the westernmost.
Cell Table::entry_hex(Side side, Cell wanted) const {
  const Movement movement(view(), side);
  const auto is_free = [&](Cell cell) {
    return movement.is_vacant(cell) && view().adjacent_units(cell, enemy_of(side)) == 0;
  };
  if (is_free(wanted)) return wanted;
  const auto rank_of = [&](Cell cell) {
    const Square place = hex::square(cell);
    const int north = 2 * place.rank + place.file % 2;
    return std::pair(hex::distance(cell, wanted), side == Side::blue ? north : -north);
  };
  Cell best = kNowhere;
  for (const Cell cell : field.passable) {
    if (is_free(cell) && (best == kNowhere || rank_of(cell) < rank_of(best))) best = cell;
  }
  return best;
}

}  // namespace vedette::ecw
