#include "gamestate/ecw/field.h"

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

}  // namespace vedette::ecw
