#pragma once

#include <absl/types/span.h>

#include "gamestate/ecw/dice.h"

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

/// A state on its field: the plain questions that every rule asks.
struct View {
  const Field& field;
  const State& state;

  std::optional<UnitId> unit_on(Cell cell, Side side) const {
    for (const UnitId id : field.ids(side)) {
      if (state[id].at == cell) return id;
    }
    return std::nullopt;
  }
  std::optional<UnitId> unit_on(Cell cell) const {
    const std::optional<UnitId> blue = unit_on(cell, Side::blue);
    return blue ? blue : unit_on(cell, Side::red);
  }
  /// His number among his side's.
  std::optional<int> general_on(Cell cell, Side side) const {
    for (int number = 0; number < kMaxGenerals; ++number) {
      if (state.generals[side][number].at == cell) return number;
    }
    return std::nullopt;
  }

  Fighter fighter(UnitId id) const {
    return {field.troops(id), state[id], field.ground(state[id].at)};
  }
  /// Requires a unit in the hex.
  Fighter fighter_on(Cell cell) const { return fighter(*unit_on(cell)); }

  int adjacent_units(Cell cell, Side side) const {
    int count = 0;
    for (const UnitId id : field.ids(side)) {
      count += on_map(state[id].at) && hex::distance(state[id].at, cell) == 1 ? 1 : 0;
    }
    return count;
  }

  int generals_left(Side side) const {
    int count = 0;
    for (const General general : state.generals[side]) count += on_map(general.at) ? 1 : 0;
    return count;
  }
  /// E5.
  int activation_dice() const { return std::max(1, generals_left(state.side)); }

  /// The side that suffers from the roll in hand.
  Side victim_side() const {
    return state.combat.defender_rolls() ? state.side : enemy_of(state.side);
  }

  // E17.
  int banners(Side side) const;
  bool is_beaten(Side side) const;
  /// Blue's, if the battle ends as it stands.
  double final_score() const;
};

}  // namespace vedette::ecw
