// The throws that say which units take part: S31.
#pragma once

#include <optional>

#include "gamestate/mission/arrivals.h"

namespace vedette::mission {

/// The first that has yet to throw for its army. Requires the interlude for that.
template <View V>
std::optional<Side> side_to_muster(const V& view) {
  for (const Side side : kSides) {
    const std::vector<UnitId>& units = view.field.diced[side];
    if (!units.empty() && has_flag(view, units.front(), kPending)) return side;
  }
  return std::nullopt;
}

/// The faces that give the side the same units as that one, from 0.
inline Scores faces_like(const Forces& forces, Side side, int face) {
  Scores faces = kAnyScore;
  for (const UnitId id : forces.diced[side]) {
    const Scores own = forces.piece(id).present_on;
    faces &= (own >> face & 1) != 0 ? own : ~own;
  }
  return faces;
}

inline Order throw_of(const Forces& forces, Side side, int face) {
  return {Verb::musters, {}, static_cast<Cell>(std::countr_zero(faces_like(forces, side, face)))};
}

template <View V>
void list_armies(const V& view, OutcomeList& list) {
  const Side side = *side_to_muster(view);
  for (int face = 0; face < 6; ++face) {
    const Scores faces = faces_like(view.field, side, face);
    if (std::countr_zero(faces) == face)
      list.push_back(
          {throw_of(view.field, side, face), static_cast<std::uint64_t>(std::popcount(faces))});
  }
}

/// Where generals keep to units, he has none to be with until the throw.
inline bool awaits_the_throw(const Forces& forces, PieceId id) {
  if (!is_general(id)) return forces.piece(id).may_be_absent();
  return forces.scenario.vocabulary->generals_keep_to_units &&
         !forces.diced[forces.owner(id)].empty() && forces.piece(id).opens_the_battle();
}

template <class Board>
void field_army(const Board& board, int face) {
  const auto view = board.view();
  const Side side = *side_to_muster(view);
  for (const PieceId id : view.field.pieces()) {
    if (view.field.owner(id) != side || !awaits_the_throw(view.field, id)) continue;
    const Piece& piece = view.field.piece(id);
    set_flag(board, id, kPending, false);
    if ((piece.present_on >> face & 1) == 0) {
      board.put(id, kLeftOut, 0);
    } else if (is_general(id)) {
      board.put(id, entry_cell(view, id), 0);
    } else if (piece.opens_the_battle()) {
      const Cell at = Board::Grid::cell(*piece.at);
      board.put(id, at, view.facing_of(id));
      if (!view.field.deployment[side].has(at)) board.claim(id);
    }
  }
}

}  // namespace vedette::mission
