#pragma once

#include "gamestate/ecw/rules/dice.h"
#include "gamestate/ecw/rules/field.h"
#include "gamestate/kit/rules/view.h"
#include "gamestate/mission/victory.h"

namespace vedette::ecw {

/// Further than any two hexes are apart.
inline constexpr int kBeyondTheMap = 2 * kMaxBoardSide;

/// The nearest of something. With none to be found, it keeps these values.
struct Sighting {
  int steps = kBeyondTheMap;
  Cell at = kNowhere;
};

struct View : kit::View<Field, State, Step::orders, Step::over> {
  using kit::View<Field, State, Step::orders, Step::over>::View;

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

  /// Of `side`'s units on the map. Between equals, the first in the order of battle.
  Sighting nearest_unit(Cell from, Side side) const {
    Sighting nearest;
    for (const UnitId id : field.ids(side)) {
      const Cell at = state[id].at;
      if (!on_map(at)) continue;
      if (const int steps = hex::distance(from, at); steps < nearest.steps) nearest = {steps, at};
    }
    return nearest;
  }

  /// E5.
  int activation_dice() const { return std::max(1, generals_left(state.side)); }

  /// The side that suffers from the roll in hand.
  Side victim_side() const {
    return state.combat.defender_rolls() ? state.side : enemy_of(state.side);
  }

  /// E17.
  int banners(Side side) const;

  // For the mission.
  int units_lost(Side side) const;
  /// E19.
  bool has_room(PieceId id, Cell cell) const {
    const Side side = field.owner(id);
    if (!field.passable.has(cell) || unit_on(cell, enemy_of(side)) ||
        general_on(cell, enemy_of(side)))
      return false;
    return is_general(id) ? !general_on(cell, side) : !unit_on(cell, side);
  }
};

inline int View::banners(Side side) const { return mission::points(*this, side); }
inline int View::units_lost(Side side) const {
  return state.lost[side] - mission::generals_lost(*this, side);
}

}  // namespace vedette::ecw
