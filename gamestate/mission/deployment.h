// Setting an army up in its zone: S13 and S14. The board needs two more things for it:
//   put(piece, cell, facing)  moves a piece, with nothing to follow, perhaps off the map
//   claim(unit)               has it take any objective that it stands on
#pragma once

#include "gamestate/mission/board.h"
#include "gamestate/mission/order.h"

namespace vedette::mission {

/// Whether what stands there belongs to a zone that its side has yet to finish with.
template <View V>
bool is_deploying(const V& view, Side side, Cell cell) {
  const bool finished = side == view.first_to_deploy() && side != view.clock().side;
  return is_in(view, Interlude::deployment) && !finished && on_map(cell) &&
         view.field.deployment[side].has(cell);
}

/// Whether it is one that its side has yet to place, if it stands there.
template <View V>
bool is_to_place(const V& view, PieceId id, Cell at) {
  const bool fixed =
      view.field.piece(id).placed || (!is_general(id) && view.field.regiment(id).tether);
  return !fixed && is_deploying(view, view.field.owner(id), at);
}

/// What the active side may do.
template <View V>
class Deployment {
 public:
  using Set = typename V::Grid::Set;

  explicit Deployment(const V& view)
      : view_(view), side_(view.clock().side), zone_(view.field.deployment[side_]) {}

  int pieces_left() const {
    int count = units_to_place().size();
    for (const PieceId id : view_.field.generals(side_))
      count += has_flag(view_, id, kPending) ? 1 : 0;
    return count;
  }

  /// To place a piece just as it stands would change nothing, and is left out.
  void list(ActionList& orders) const {
    orders.push_back(Order{Verb::end});
    const Set units = units_to_place();
    const Set open = (zone_ - places_of(view_.field.ids(side_), 0)) | units;
    for (const Cell from : units) {
      const int faces = view_.facing_of(unit_of(view_, side_, from));
      for (const Cell to : open) {
        if (is_closed(from, to)) continue;
        for (int facing = 0; facing < facings_of(view_.field.scenario.tiling()); ++facing) {
          if (facing == faces ? to != from : view_.field.scenario.vocabulary->has_facing)
            orders.push_back(Order{Verb::place, from, to, facing});
        }
      }
    }
    for (const Cell from : places_of(view_.field.generals(side_), kPending)) {
      for (const Cell to : zone_ - Set::of(from)) {
        if (view_.has_room(general_to_place(from), to))
          orders.push_back(Order{Verb::post, from, to});
      }
    }
  }

  /// S32: to the unit on `from`, or to the one that would change places with it.
  bool is_closed(Cell from, Cell to) const {
    if (!view_.field.has_closed_ground || from == to) return false;
    const UnitId other = unit_of(view_, side_, to);
    return view_.field.is_closed(unit_of(view_, side_, from), to, to) ||
           (other != UnitId::none && view_.field.is_closed(other, from, from));
  }

  /// None, if no general there has yet to be.
  PieceId general_to_place(Cell cell) const {
    for (const PieceId id : view_.field.generals(side_)) {
      if (view_.place_of(id) == cell && has_flag(view_, id, kPending)) return id;
    }
    return PieceId::none;
  }

 private:
  Set units_to_place() const { return places_of(view_.field.ids(side_), kPending); }

  /// Of those that have all these flags.
  Set places_of(absl::Span<const PieceId> pieces, Flags flags) const {
    Set cells;
    for (const PieceId id : pieces) {
      const Cell at = view_.place_of(id);
      if (on_map(at) && (view_.flags_of(id) & flags) == flags) cells.add(at);
    }
    return cells;
  }

  V view_;
  Side side_;
  const Set& zone_;
};

/// A unit that is in the way changes places, and generals who have yet to be placed go along.
template <class Board>
void place_unit(const Board& board, Order order) {
  const auto view = board.view();
  const Side side = view.clock().side;
  const UnitId id = unit_of(view, side, order.from);
  const UnitId other = order.to == order.from ? UnitId::none : unit_of(view, side, order.to);
  boost::container::static_vector<std::tuple<PieceId, Cell, Cell>, kMaxGenerals> followers;
  for (const PieceId general : view.field.generals(side)) {
    const Cell at = view.place_of(general);
    if (!has_flag(view, general, kPending)) continue;
    if (at == order.from) followers.emplace_back(general, at, order.to);
    if (at == order.to && other != UnitId::none) followers.emplace_back(general, at, order.from);
  }
  board.put(id, kInReserve, 0);
  if (other != UnitId::none) board.put(other, order.from, view.facing_of(other));
  board.put(id, order.to, order.facing);
  set_flag(board, id, kPending, false);
  for (const auto& [general, from, to] : followers) board.put(general, kInReserve, 0);
  for (const auto& [general, from, to] : followers)
    board.put(general, view.has_room(general, to) ? to : from, 0);
}

template <class Board>
void post_general(const Board& board, Order order) {
  const PieceId id = Deployment(board.view()).general_to_place(order.from);
  board.put(id, order.to, 0);
  set_flag(board, id, kPending, false);
}

/// Only now do the active side's units take the objectives under them.
template <class Board>
void finish_placing(const Board& board) {
  const Side side = board.clock().side;
  for (const PieceId id : board.field.pieces()) {
    if (board.field.owner(id) == side) set_flag(board, id, kPending, false);
  }
  for (const Cell cell : board.field.deployment[side]) {
    const UnitId id = unit_of(board.view(), side, cell);
    if (id != UnitId::none) board.claim(id);
  }
}

}  // namespace vedette::mission
