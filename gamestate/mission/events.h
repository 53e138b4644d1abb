// A scenario's events, and the ground that they change: S23 to S25.
#pragma once

#include <algorithm>
#include <tuple>

#include "gamestate/mission/objectives.h"
#include "gamestate/mission/victory.h"

namespace vedette::mission {

inline constexpr Saying kEventHappens{Saying::Kind::event, "{event}"};
inline constexpr Saying kDrivenOff{Saying::Kind::other,
                                   "{unit} cannot stay on such ground, and goes to {place}"};

/// Whether all but its die holds, at the end of this turn.
template <View V>
bool is_ripe(const V& view, int index) {
  const Scenario& scenario = view.field.scenario;
  const ScenarioEvent& event = scenario.events[index];
  const int turn = view.clock().turn;
  if (event.is_demolition || have_happened(view, 1 << index) || turn < event.from_turn)
    return false;
  if (!event.trigger) return true;
  const Side side = event.side.value_or(Side::blue);
  const Area& cells = event.trigger->enters;
  const auto is_there = [&](UnitId id) {
    return on_map(view.place_of(id)) && !view.is_lost(id) &&
           vedette::is_in(cells, V::Grid::square(view.place_of(id)));
  };
  return is_met(view, side, view.field.triggers[index], turn >= scenario.turns) &&
         (cells.empty() || std::ranges::any_of(view.field.ids(side), is_there));
}

/// If it changes the ground, this board is then out of date: `make_way` must follow, on a new one.
template <class Board>
void bring_about(const Board& board, int index) {
  amend_surprises(board, [&](Surprises& now) {
    now.happened |= 1 << index;
    now.map = map_state_after(board.field.scenario, now.happened);
  });
  board.announce(kEventHappens, {}, {}, index);
}

/// The nearest cell with room for it; if it can be, one that is open to it and not beside the
/// enemy.
template <View V>
Cell refuge_for(const V& view, PieceId id, Cell from) {
  const Side side = view.field.owner(id);
  const auto awkwardness = [&](Cell cell) {
    const int north = northing(view.field.scenario.tiling(), V::Grid::square(cell));
    return std::tuple(!can_stand(view, id, cell), view.field.steps(from, cell),
                      steps_to_nearest(view, enemy_of(side), cell) <= 1,
                      side == Side::blue ? north : -north);
  };
  Cell best = kNowhere;
  const typename V::Grid::Set cells = open_ground(view);
  for (const Cell cell : cells) {
    if (view.has_room(id, cell) && (best == kNowhere || awkwardness(cell) < awkwardness(best)))
      best = cell;
  }
  return best;
}

/// With any general who is there, and can go along.
template <class Board>
void drive_off(const Board& board, PieceId id) {
  const auto view = board.view();
  const Cell from = view.place_of(id);
  const Cell to = refuge_for(view, id, from);
  board.report(kDrivenOff, id, to);
  board.put(id, to, is_general(id) ? 0 : view.facing_of(id));
  if (is_general(id)) return;
  Objectives(board).vacate(view.field.owner(id), from);
  for (const PieceId general : view.field.generals(view.field.owner(id))) {
    if (view.place_of(general) == from && view.has_room(general, to)) board.put(general, to, 0);
  }
}

/// S25, for whoever stands on the ground that has just changed.
template <class Board>
void make_way(const Board& board, const GroundChange& change) {
  const auto view = board.view();
  for (const PieceId id : view.field.pieces()) {
    const Cell at = view.place_of(id);
    if (!on_map(at) || !vedette::is_in(change.area, Board::Grid::square(at))) continue;
    if (!view.field.passable.has(at)) {
      drive_off(board, id);
    } else if (!is_general(id)) {
      board.put(id, at, view.facing_of(id));
    }
  }
  board.after_arrival();
}

}  // namespace vedette::mission
