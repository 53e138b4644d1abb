#include "gamestate/ecw/table.h"

#include "gamestate/ecw/movement.h"

namespace vedette::ecw {

Field::Field(Scenario described)
    : scenario(std::move(described)),
      blue_units_(static_cast<int>(scenario.armies[Side::blue].units.size())) {
  ground_.fill({Terrain::river});
  for (int i = 0; i < scenario.map.files * scenario.map.ranks; ++i) {
    const Cell cell = hex::cell(scenario.map.square(i));
    ground_[index_of(cell)] = scenario.map.ground[i];
    passable.add(cell, scenario.map.ground[i].is_passable());
  }
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    objective_bit_[index_of(hex::cell(scenario.objectives[i].at))] = 1 << i;
  }
  for (const Side side : kSides) {
    for (const Regiment& regiment : scenario.armies[side].units) {
      ids_.push_back(static_cast<UnitId>(ids_.size()));
      troops_.push_back(regiment.troops);
    }
  }
}

int View::banners(Side side) const {
  int banners = state.lost[enemy_of(side)];
  for (unsigned held = state.held[side]; held != 0; held &= held - 1) {
    banners += field.scenario.objectives[std::countr_zero(held)].points;
  }
  return banners;
}

bool View::is_beaten(Side side) const {
  const absl::Span<const UnitId> ids = field.ids(side);
  return banners(enemy_of(side)) >= field.scenario.banners ||
         std::all_of(ids.begin(), ids.end(), [&](UnitId id) { return state[id].at == kNowhere; });
}

double View::final_score() const {
  const bool red_beaten = is_beaten(Side::red);
  if (is_beaten(Side::blue) != red_beaten) return red_beaten ? 1 : 0;
  const int lead = banners(Side::blue) - banners(Side::red);
  if (lead == 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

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
