#include "gamestate/ecw/rules/field.h"

namespace vedette::ecw {

Field::Field(Scenario described) : mission::Field<hex::Grid>(std::move(described)) {
  ground_.fill({Terrain::river});
  for (int i = 0; i < std::ssize(scenario.map.ground); ++i) {
    const Tile& tile = scenario.map.ground[i];
    ground_[index_of(hex::cell(scenario.map.square(i)))] = {
        static_cast<Terrain>(tile.terrain), static_cast<std::uint8_t>(tile.height), tile.road};
  }
  for (const UnitId id : ids()) troops_.push_back(troops_of(regiment(id)));
  target.values.fill(scenario.house_rules[0]);
}

}  // namespace vedette::ecw
