// A scenario, with its map and armies laid out as the tables that the rules look things up in.
#pragma once

#include "gamestate/mission/field.h"

namespace vedette::kit {

/// `Ground` is what the rules make of a cell, and `Troops` what never changes about a unit.
template <class Grid, class Ground, class Troops, int kIds>
class Field : public mission::Field<Grid> {
 public:
  const Ground& ground(Cell cell) const { return ground_[index_of(cell)]; }
  const Troops& troops(UnitId id) const { return troops_[index_of(id)]; }

 protected:
  /// It asks `ground_at(scenario, square)` rank by rank, and `troops_of(scenario, regiment)`.
  /// `beyond` is the ground off the map. Red's units are numbered as in `mission::Forces`.
  Field(Scenario described, auto ground_at, auto troops_of, const Ground& beyond = {},
        int first_red = 0)
      : mission::Field<Grid>(std::move(described), first_red) {
    const Scenario& scenario = this->scenario;
    ground_.fill(beyond);
    for (int i = 0; i < std::ssize(scenario.map.ground); ++i) {
      const Square at = scenario.map.square(i);
      ground_[index_of(Grid::cell(at))] = ground_at(scenario, at);
    }
    for (const UnitId id : this->ids())
      troops_[index_of(id)] = troops_of(scenario, this->regiment(id));
  }

 private:
  std::array<Ground, Grid::kCells> ground_{};
  std::array<Troops, kIds> troops_{};
};

}  // namespace vedette::kit
