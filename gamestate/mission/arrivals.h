// Reinforcements: S10 to S12.
#pragma once

#include "gamestate/mission/board.h"
#include "gamestate/mission/order.h"

namespace vedette::mission {

inline constexpr Saying kArrives{Saying::Kind::arrives, "{unit} arrives on {place}"};

/// Whether it is off the table, and its turn to arrive has come.
template <View V>
bool is_due(const V& view, PieceId id) {
  return view.place_of(id) == kInReserve && view.field.piece(id).arrives <= view.clock().turn &&
         have_happened(view, view.field.summons(id));
}

/// Pieces that share a die.
using Column = boost::container::small_vector<PieceId, 64>;

/// The first that has yet to be diced for in this turn, and those of its side that need the same
/// score for the same place. Empty when all have been.
template <View V>
Column next_column(const V& view) {
  const auto march_together = [&](PieceId a, PieceId b) {
    const Piece& first = view.field.piece(a);
    const Piece& second = view.field.piece(b);
    return view.field.owner(a) == view.field.owner(b) && first.at == second.at &&
           first.enters == second.enters && first.arrives_on == second.arrives_on;
  };
  Column column;
  for (const PieceId id : view.field.latecomers) {
    if (!has_flag(view, id, kPending)) continue;
    if (column.empty() || march_together(column.front(), id)) column.push_back(id);
  }
  return column;
}

template <View V>
bool can_enter(const V& view, PieceId id, Cell cell) {
  const Side side = view.field.owner(id);
  if (!can_stand(view, id, cell)) return false;
  return steps_to_nearest(view, enemy_of(side), cell) > 1 ||
         unit_of(view, side, cell) != UnitId::none;
}

/// The first that is to come on in these arrivals, or none.
template <View V>
PieceId next_in_sight(const V& view) {
  for (const PieceId id : view.field.latecomers) {
    if (has_flag(view, id, kInSight)) return id;
  }
  return PieceId::none;
}

/// The cell that the file gives, or the nearest that will do. Between equals, the nearest to the
/// side's own baseline, and then the westernmost.
template <View V>
Cell entry_cell(const V& view, PieceId id) {
  const Scenario& scenario = view.field.scenario;
  const Cell wanted = V::Grid::cell(scenario.place_of(view.field.piece(id)));
  if (can_enter(view, id, wanted)) return wanted;
  const auto remoteness = [&](Cell cell) {
    const Square at = V::Grid::square(cell);
    int depth = northing(scenario.tiling(), at) * (view.field.owner(id) == Side::blue ? 1 : -1);
    if (scenario.vocabulary->enters_from_the_south) depth = at.rank;
    return std::tuple(view.field.steps(cell, wanted), depth, at.file);
  };
  Cell best = kNowhere;
  for (const Cell cell : view.field.passable) {
    const bool nearer = best == kNowhere || remoteness(cell) < remoteness(best);
    if (nearer && can_enter(view, id, cell)) best = cell;
  }
  return best;
}

using Entries = boost::container::static_vector<Cell, kMaxOutcomes>;

/// The cells on which it could come on now.
template <View V>
Entries entries_for(const V& view, PieceId id) {
  const Area& enters = view.field.piece(id).enters;
  if (enters.empty() ||
      (is_general(id) && view.field.scenario.vocabulary->generals_keep_to_units)) {
    const Cell cell = entry_cell(view, id);
    return on_map(cell) ? Entries{cell} : Entries{};
  }
  Entries cells;
  for (const Square at : enters) {
    if (can_enter(view, id, V::Grid::cell(at))) cells.push_back(V::Grid::cell(at));
  }
  return cells;
}

template <class Board>
class Arrivals {
 public:
  explicit Arrivals(const Board& board) : board_(board), view_(board.view()) {}

  /// Marks those that are due, and that the side may bring on in one turn. Without `all`, it leaves
  /// out any that would need a die or a choice.
  void call_up(bool all = true) const {
    BySide<int> called;
    for (const PieceId id : view_.field.latecomers) {
      const Piece& piece = view_.field.piece(id);
      const Side side = view_.field.owner(id);
      if (!is_due(view_, id)) continue;
      const std::optional<int> most = view_.field.scenario.armies[side].arrivals_a_turn;
      if (!is_general(id) && most && called[side]++ >= *most) continue;
      if (!all && (piece.is_diced_for() || !piece.enters.empty())) continue;
      set_flag(board_, id, piece.is_diced_for() ? kPending : kInSight, true);
    }
  }

  void roll(bool passed) const {
    for (const PieceId id : next_column(view_)) {
      set_flag(board_, id, kPending, false);
      set_flag(board_, id, kInSight, passed);
    }
  }

  /// Brings on those in sight, as far as the first that has a choice of cells, and returns that
  /// one. One that finds no cell waits for the next turn.
  PieceId bring_on() const {
    for (PieceId id{}; (id = next_in_sight(view_)) != PieceId::none;) {
      const Entries cells = entries_for(view_, id);
      if (cells.size() > 1) return id;
      enter(cells.empty() ? kInReserve : cells.front());
    }
    return PieceId::none;
  }

  /// The first of those in sight.
  void enter(Cell cell) const {
    const PieceId id = next_in_sight(view_);
    set_flag(board_, id, kInSight, false);
    if (!on_map(cell)) return;
    board_.report(kArrives, id, cell);
    board_.put(id, cell, is_general(id) ? 0 : view_.facing_of(id));
    if (!is_general(id)) board_.claim(id);
    board_.after_arrival();
  }

 private:
  const Board& board_;
  decltype(board_.view()) view_;
};

}  // namespace vedette::mission
