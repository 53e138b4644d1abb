#pragma once

#include "gamestate/book/rules/field.h"
#include "gamestate/book/rules/state.h"
#include "gamestate/book/rules/throws.h"
#include "gamestate/kit/rules/view.h"
#include "gamestate/mission/command.h"

namespace vedette::book {

struct View : kit::View<Field, State, Step::orders, Step::over> {
  using kit::View<Field, State, Step::orders, Step::over>::View;

  const Book& book() const { return field.book; }

  /// Whether any of the side's units is in contact with that cell, but for one.
  bool touches(Cell cell, Side side, UnitId but = UnitId::none) const {
    for (const UnitId id : field.ids(side)) {
      if (id != but && on_map(state[id].at) && field.steps(cell, state[id].at) == 1) return true;
    }
    return false;
  }

  bool has_general_near(Cell cell, Side side) const {
    for (const General general : state.generals[side]) {
      if (on_map(general.at) && field.bearing(cell, general.at).range <= book().generals.near)
        return true;
    }
    return false;
  }

  /// As it would be if it stood so. Requires it on the map.
  Fighter fighter(UnitId id, Unit unit) const {
    const Troops& troops = field.troops(id);
    const Ground ground = field.ground(unit.at);
    const Side side = field.owner(id);
    const int left = troops.strength - unit.hits;
    Facts facts = troops.tags | ground.facts() | (unit.moved ? kMoved : 0) |
                  (2 * left < troops.strength ? kBelowHalf : 0);
    if ((book().asked & kGeneralNear) != 0 && has_general_near(unit.at, side))
      facts |= kGeneralNear;
    if ((book().asked & kFriendBeside) != 0 && touches(unit.at, side, id)) facts |= kFriendBeside;
    return {&troops, facts, unit.at, unit.facing, ground.height, static_cast<std::uint8_t>(left)};
  }

  Fighter fighter(UnitId id) const { return fighter(id, state[id]); }
  /// Requires a unit on the cell.
  Fighter fighter_on(Cell cell) const { return fighter(*unit_on(cell)); }

  /// Whether the active side has an order left for a unit.
  bool has_orders() const { return !book().orders || state.orders > 0; }

  /// What the book adds to the active side's dice for orders.
  int orders_besides_dice() const {
    return book().orders->plus + book().orders->each_general * generals_left(state.side);
  }

  /// The first of the active side's units that is yet to throw to rally.
  std::optional<UnitId> next_to_rally() const {
    for (const UnitId id : field.ids(state.side)) {
      if (state[id].duty == Duty::rallying) return id;
    }
    return std::nullopt;
  }

  /// At a general's roll or a retreat: whether it concerns the defender, who comes first.
  bool defender_suffers() const {
    const Party& defender = state.combat.defender;
    return state.step == Step::general_roll ? defender.risks_general
                                            : defender.recoil != Recoil::none;
  }

  const Party& sufferer() const {
    return defender_suffers() ? state.combat.defender : state.combat.attacker;
  }

  Side suffering_side() const { return defender_suffers() ? enemy_of(state.side) : state.side; }

  // For the mission.
  int units_lost(Side side) const { return state.lost[side]; }

  /// B15: generals may share a cell.
  bool has_room(PieceId id, Cell cell) const {
    const Side side = field.owner(id);
    return field.passable.has(cell) && !unit_on(cell, enemy_of(side)) &&
           !has_general(cell, enemy_of(side)) && (is_general(id) || !unit_on(cell, side));
  }
};

}  // namespace vedette::book
