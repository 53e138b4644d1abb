// Reinforcements: S10 and S11.
#pragma once

#include "gamestate/mission/board.h"
#include "gamestate/mission/order.h"

namespace vedette::mission {

inline constexpr Saying kArrives{Saying::Kind::arrives, "{unit} arrives on {place}"};

/// Whether it is off the table, and its turn to arrive has come.
template <View V>
bool is_due(const V& view, PieceId id) {
  return view.place_of(id) == kInReserve && view.field.piece(id).arrives <= view.clock().turn;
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
           first.arrives_on == second.arrives_on;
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
  return view.has_room(id, cell) &&
         steps_to_nearest(view, enemy_of(view.field.owner(id)), cell) > 1;
}

/// The cell that the file gives, or the nearest that will do. Between equals, the nearest to the
/// side's own baseline, and then the westernmost.
template <View V>
Cell entry_cell(const V& view, PieceId id) {
  const Scenario& scenario = view.field.scenario;
  const Cell wanted = V::Grid::cell(*view.field.piece(id).at);
  if (can_enter(view, id, wanted)) return wanted;
  const auto remoteness = [&](Cell cell) {
    const Square at = V::Grid::square(cell);
    int depth = northing(scenario.tiling(), at) * (view.field.owner(id) == Side::blue ? 1 : -1);
    if (scenario.vocabulary->enters_from_the_south) depth = at.rank;
    return std::tuple(V::Grid::distance(cell, wanted), depth, at.file);
  };
  Cell best = kNowhere;
  for (const Cell cell : view.field.passable) {
    const bool nearer = best == kNowhere || remoteness(cell) < remoteness(best);
    if (nearer && can_enter(view, id, cell)) best = cell;
  }
  return best;
}

template <class Board>
class Arrivals {
 public:
  explicit Arrivals(const Board& board) : board_(board), view_(board.view()) {}

  /// Those that are due and need no die.
  void bring_on_the_certain() const {
    for (const PieceId id : view_.field.latecomers) {
      if (is_due(view_, id) && !view_.field.piece(id).is_diced_for()) bring_on(id);
    }
  }

  void call_for_dice() const {
    for (const PieceId id : view_.field.latecomers) {
      if (is_due(view_, id) && view_.field.piece(id).is_diced_for())
        set_flag(board_, id, kPending, true);
    }
  }

  void roll(bool passed) const {
    for (const PieceId id : next_column(view_)) {
      set_flag(board_, id, kPending, false);
      if (passed) bring_on(id);
    }
  }

 private:
  /// One that finds no cell waits for the next turn.
  void bring_on(PieceId id) const {
    const Cell cell = entry_cell(view_, id);
    if (!on_map(cell)) return;
    board_.report(kArrives, id, cell);
    board_.enter(id, cell);
  }

  const Board& board_;
  decltype(board_.view()) view_;
};

}  // namespace vedette::mission
