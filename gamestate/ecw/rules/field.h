#pragma once

#include <absl/types/span.h>

#include "gamestate/ecw/rules/order.h"
#include "gamestate/ecw/rules/state.h"
#include "gamestate/mission/field.h"

namespace vedette::ecw {

/// A scenario, with its map and armies laid out as the tables that the rules look things up in.
class Field : public mission::Field<hex::Grid> {
 public:
  explicit Field(Scenario described);

  /// Off the map it is an unbridged river.
  const Ground& ground(Cell cell) const { return ground_[index_of(cell)]; }
  const Troops& troops(UnitId id) const { return troops_[index_of(id)]; }
  /// E5.
  const OutcomeList& activation_roll(Side side, int dice) const {
    return activation_rolls_[side][dice - 1];
  }
  int most_counters(Side side) const {
    return kMaxCounters + std::max(0, scenario.armies[side].extra_points);
  }

 private:
  std::vector<Troops> troops_;
  BySide<std::vector<OutcomeList>> activation_rolls_;
  std::array<Ground, hex::kCells> ground_{};
};

}  // namespace vedette::ecw
