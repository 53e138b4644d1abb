// Lines of sight on squares, from centre to centre.
#pragma once

#include <algorithm>

#include "gamestate/grid/square_grid.h"

namespace vedette {

/// Calls `gate(a, b)` for each place between its ends where the line can be stopped, until that
/// returns false. At an exact corner `a` and `b` are the squares on either hand, the southern one
/// first; elsewhere both are the square that the line is crossing.
template <class Grid>
constexpr bool follow_line(Cell from, Cell to, auto&& gate) {
  const Square start = Grid::square(std::min(from, to));
  const Square end = Grid::square(std::max(from, to));
  const int files = magnitude(end.file - start.file);
  const int ranks = end.rank - start.rank;
  const int across = end.file > start.file ? 1 : -1;
  const auto cell = [](int index) { return static_cast<Cell>(index); };

  // Positive while the line will leave the present square by its east or west side.
  int lean = files - ranks;
  for (int here = index_of(Grid::cell(start));;) {
    if (lean == 0 && !gate(cell(here + across), cell(here + Grid::kFiles))) return false;
    const bool crosses_file = lean >= 0;
    const bool crosses_rank = lean <= 0;
    here += (crosses_file ? across : 0) + (crosses_rank ? Grid::kFiles : 0);
    lean += (crosses_rank ? 2 * files : 0) - (crosses_file ? 2 * ranks : 0);
    if (cell(here) == Grid::cell(end)) return true;
    if (!gate(cell(here), cell(here))) return false;
  }
}

/// On a board of one word, all of a line's gates can be tested at once.
struct SightMask {
  std::uint64_t squares = 0;
  /// The southern square of each corner. The other lies `corner_gap` cells on.
  std::uint64_t corners : 56 = 0;
  std::uint64_t corner_gap : 8 = 0;
};

/// For every pair of squares, by their cells.
template <class Grid>
auto draw_sight_masks() {
  std::array<std::array<SightMask, 64>, 64> masks{};
  for (int from = 0; from < 64; ++from) {
    for (int to = 0; to < from; ++to) {
      SightMask& mask = masks[from][to];
      follow_line<Grid>(static_cast<Cell>(from), static_cast<Cell>(to), [&](Cell a, Cell b) {
        const std::uint64_t bit = Grid::Set::of(a).words[0];
        if (a == b) {
          mask.squares |= bit;
        } else {
          mask.corners |= bit;
          mask.corner_gap = index_of(b) - index_of(a);
        }
        return true;
      });
      masks[to][from] = mask;
    }
  }
  return masks;
}

/// Whether the line between two different squares misses all of `blockers`, its own ends aside.
/// At an exact corner it is stopped only if both squares beside it block.
template <class Grid>
bool line_is_clear(Cell from, Cell to, const typename Grid::Set& blockers) {
  if constexpr (Grid::kWords == 1) {
    static const auto masks = draw_sight_masks<Grid>();
    const SightMask& mask = masks[index_of(from)][index_of(to)];
    const std::uint64_t word = blockers.words[0];
    return (word & (mask.squares | (mask.corners & word >> mask.corner_gap))) == 0;
  } else {
    return follow_line<Grid>(from, to,
                             [&](Cell a, Cell b) { return !blockers.has(a) || !blockers.has(b); });
  }
}

}  // namespace vedette
