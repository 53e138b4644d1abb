#pragma once

#include <absl/types/span.h>

#include "gamestate/ecw/state.h"

namespace vedette::ecw {

/// A scenario, with its map and armies laid out as the tables that the rules look things up in.
class Field {
 public:
  explicit Field(Scenario described);

  /// Off the map it is an unbridged river.
  Ground ground(Cell cell) const { return ground_[index_of(cell)]; }
  Troops troops(UnitId id) const { return troops_[index_of(id)]; }
  Side owner(UnitId id) const { return index_of(id) < blue_units_ ? Side::blue : Side::red; }
  const Regiment& regiment(UnitId id) const {
    const Side side = owner(id);
    return scenario.armies[side].units[index_of(id) - (side == Side::blue ? 0 : blue_units_)];
  }
  absl::Span<const UnitId> ids() const { return ids_; }
  absl::Span<const UnitId> ids(Side side) const {
    return side == Side::blue ? ids().first(blue_units_) : ids().subspan(blue_units_);
  }
  /// The objective's bit in `Situation::held`, or 0 if the hex is no objective.
  std::uint16_t objective_bit(Cell cell) const { return objective_bit_[index_of(cell)]; }

  const Scenario scenario;
  hex::Set passable;

 private:
  int blue_units_;
  std::vector<UnitId> ids_;
  std::vector<Troops> troops_;
  std::array<Ground, hex::kCells> ground_{};
  std::array<std::uint16_t, hex::kCells> objective_bit_{};
};

}  // namespace vedette::ecw
