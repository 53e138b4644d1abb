#pragma once

#include "gamestate/hm/rules/field.h"
#include "gamestate/kit/rules/view.h"
#include "gamestate/mission/board.h"

namespace vedette::hm {

template <class Size>
struct View : kit::View<Field<Size>, State<Size>, Step::orders, Step::over> {
  using Base = kit::View<Field<Size>, State<Size>, Step::orders, Step::over>;
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;
  using Base::Base;
  using Base::field;
  using Base::state;

  const Troops& troops_at(Cell cell) const { return field.troops(state.id_at(cell)); }
  const Set& enemies_of(Side side) const { return state.units_of(enemy_of(side)); }
  int hits_left(Cell cell) const { return troops_at(cell).strength - state.unit_at(cell).hits; }
  Cell front_of(Cell cell) const { return Grid::next(cell, state.unit_at(cell).facing); }

  /// The ways in which one of `side`'s enemies is adjacent to `cell`.
  FacingSet contacts(Cell cell, Side side) const { return Grid::ways_into(cell, enemies_of(side)); }
  /// The squares adjacent to an enemy of `side`.
  Set contact_zone(Side side) const { return Grid::around(enemies_of(side)); }
  Set vacant() const { return mission::open_ground(*this) - state.occupied(); }

  /// H9: what a unit of `side` may face when it ends a move on `cell`.
  FacingSet facings_on_arrival(Cell cell, Side side) const {
    const FacingSet enemies = contacts(cell, side);
    return enemies.any() ? enemies : FacingSet::all();
  }

  /// The units of `side` that have any of these marks.
  Set marked(Side side, Mark mark) const {
    Set found;
    for (const Cell cell : state.units_of(side)) found.add(cell, state.unit_at(cell).has(mark));
    return found;
  }

  bool holds(Side side, Cell objective) const {
    return (state.held[side] & field.objective_bit(objective)) != 0;
  }
  /// The bits of the objectives that `side` lacks and could still take, and of those that it holds
  /// and could still lose.
  unsigned objectives_to_take(Side side) const {
    return ~unsigned{state.held[side]} & ~unsigned{field.settled(state.turn)};
  }
  unsigned objectives_to_keep(Side side) const {
    return state.held[side] & ~unsigned{field.settled(state.turn)};
  }

  // For the mission.
  int units_lost(Side side) const { return state.lost[side]; }
  int units_standing(Side side) const { return state.units_of(side).size(); }
  Side first_to_deploy() const { return state.first; }
  bool has_room(PieceId id, Cell cell) const {
    return field.passable.has(cell) &&
           !(is_general(id) ? enemies_of(field.owner(id)) : state.occupied()).has(cell);
  }
};

}  // namespace vedette::hm
