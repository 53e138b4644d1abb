#pragma once

#include <absl/types/span.h>

#include "gamestate/ecw/rules/state.h"
#include "gamestate/mission/field.h"

namespace vedette::ecw {

/// A scenario, with its map and armies laid out as the tables that the rules look things up in.
class Field : public mission::Field<hex::Grid> {
 public:
  explicit Field(Scenario described);

  /// Off the map it is an unbridged river.
  Ground ground(Cell cell) const { return ground_[index_of(cell)]; }
  Troops troops(UnitId id) const { return troops_[index_of(id)]; }

 private:
  std::vector<Troops> troops_;
  std::array<Ground, hex::kCells> ground_{};
};

}  // namespace vedette::ecw
