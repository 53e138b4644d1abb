#pragma once

#include "gamestate/grid/square_grid.h"

namespace vedette {

/// Whether the line between two centres misses every square in `blockers`, its own ends aside.
/// At an exact corner it is stopped only if both squares beside it block.
template <class Grid>
bool line_is_clear(Cell from, Cell to, const typename Grid::Set& blockers) {
  const Square start = Grid::square(from);
  const Square end = Grid::square(to);
  const int files = magnitude(end.file - start.file);
  const int ranks = magnitude(end.rank - start.rank);
  const int across = end.file > start.file ? 1 : -1;
  const int along = end.rank > start.rank ? Grid::kFiles : -Grid::kFiles;
  const auto blocks = [&](int index) { return blockers.has(static_cast<Cell>(index)); };

  // Positive while the line will leave the present square by its east or west side.
  int lean = files - ranks;
  for (int here = index_of(from);;) {
    if (lean == 0 && blocks(here + across) && blocks(here + along)) return false;
    const bool crosses_file = lean >= 0;
    const bool crosses_rank = lean <= 0;
    here += (crosses_file ? across : 0) + (crosses_rank ? along : 0);
    lean += (crosses_rank ? 2 * files : 0) - (crosses_file ? 2 * ranks : 0);
    if (here == index_of(to)) return true;
    if (blocks(here)) return false;
  }
}

}  // namespace vedette
