// Squares or hexes as tables, so that one game serves both: B1 and B2.
#pragma once

#include <vector>

#include "gamestate/grid/square_grid.h"
#include "gamestate/grid/square_sight.h"
#include "gamestate/grid/tiling.h"

namespace vedette::book {

/// Cells are numbered as hexes are, whichever they are. It has no `distance`, which depends.
struct Grid {
  static constexpr int kCells = hex::kCells;
  using Set = hex::Set;

  static constexpr Cell cell(Square place) { return hex::cell(place); }
  static constexpr Square square(Cell cell) { return hex::square(cell); }
};

using Set = Grid::Set;

inline constexpr int kMostFacings = 6;

/// Where one cell lies from another.
struct Bearing {
  /// From side to side. Cells that are one apart are in contact.
  std::uint8_t steps = 0;
  /// The same, but with any diagonal steps that the book allows.
  std::uint8_t range = 0;
  /// A bit for each facing that has it in the front arc, and for each that has it in the rear.
  std::uint8_t fronts = 0;
  std::uint8_t rears = 0;
  /// The facing that points most nearly at it.
  std::uint8_t way = 0;

  bool is_in_front(int facing) const { return (fronts >> facing & 1) != 0; }
  bool is_in_rear(int facing) const { return (rears >> facing & 1) != 0; }
};

class Geometry {
 public:
  Geometry() = default;
  /// `front_arc` is 60, 90, 120 or 180 degrees, or 360 for units that have no facing.
  Geometry(Tiling tiling, bool diagonals, int front_arc);

  int facings() const { return facings_of(tiling_); }
  /// The ways out of a cell: one for each facing, and then any diagonals. Diagonal `n` lies between
  /// the facings `n` and `n + 1`.
  int ways() const { return ways_; }

  /// Requires a cell of the largest map. Off that, it gives one that no map has.
  Cell next(Cell from, int way) const { return neighbours_[index_of(from)][way]; }

  const Bearing& bearing(Cell from, Cell to) const {
    return bearings_[kFarthest + places_[index_of(to)] - places_[index_of(from)]];
  }

  /// The turns of face from the one to the other, by the shorter way round.
  int turns_between(int a, int b) const {
    return std::min(magnitude(a - b), facings() - magnitude(a - b));
  }

  /// From centre to centre. `blocks(cell)` is asked of the cells in between.
  bool line_is_clear(Cell from, Cell to, const auto& blocks) const {
    if (tiling_ == Tiling::hexes) return hex::line_is_clear(from, to, blocks);
    using Plain = SquareGrid<32, 32>;
    const auto stops = [&](Cell cell) { return blocks(Grid::cell(Plain::square(cell))); };
    return follow_line<Plain>(Plain::cell(Grid::square(from)), Plain::cell(Grid::square(to)),
                              [&](Cell a, Cell b) { return !stops(a) || (a != b && !stops(b)); });
  }

 private:
  /// With files this far apart, the difference of two cells' places tells their offset.
  static constexpr int kWideStride = 3 * kMaxBoardSide;
  static constexpr int kFarthest = kMaxBoardSide * kWideStride;

  void link(Square at);

  Tiling tiling_{};
  int ways_ = 0;
  std::array<std::int16_t, Grid::kCells> places_{};
  std::array<std::array<Cell, 8>, Grid::kCells> neighbours_{};
  std::array<Bearing, 2 * kFarthest> bearings_{};
};

}  // namespace vedette::book
