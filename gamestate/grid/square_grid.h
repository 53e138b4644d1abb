#pragma once

#include <vector>

#include "gamestate/grid/cell_set.h"
#include "gamestate/grid/square.h"

namespace vedette {

/// Numbers squares rank by rank, and moves whole sets of them at once. A map lies in its
/// south-west corner and masks off the rest.
template <int Files, int Ranks>
class SquareGrid {
  static_assert(64 % Files == 0 && Files < 64, "ranks must not straddle words");

 public:
  static constexpr int kFiles = Files;
  static constexpr int kRanks = Ranks;
  static constexpr int kCells = Files * Ranks;
  static constexpr int kWords = kCells / 64;
  using Set = CellSet<kWords>;

  static constexpr Cell cell(Square square) {
    return static_cast<Cell>(square.rank * Files + square.file);
  }
  static constexpr Square square(Cell cell) {
    return {index_of(cell) % Files, index_of(cell) / Files};
  }
  static constexpr int distance(Cell a, Cell b) { return vedette::distance(square(a), square(b)); }

  /// A step off the grid goes nowhere, and returns `from`.
  static Cell next(Cell from, Facing way) { return kNeighbours[index_of(from)][index_of(way)]; }

  /// The ways in which a neighbour of `from` is in `set`. Requires that `from` itself is not.
  static FacingSet ways_into(Cell from, const Set& set) {
    FacingSet ways;
    for (const Facing way : kFacings) ways.add(way, set.has(next(from, way)));
    return ways;
  }

  /// Requires neighbours.
  static constexpr Facing way_to(Cell from, Cell to) {
    const int gap = index_of(to) - index_of(from);
    if (magnitude(gap) == 1) return gap > 0 ? Facing::east : Facing::west;
    return gap > 0 ? Facing::north : Facing::south;
  }

  template <Facing Way>
  static constexpr Set shifted(const Set& set) {
    Set result;
    for (int i = 0; i < kWords; ++i) {
      const std::uint64_t word = set.words[i];
      if constexpr (Way == Facing::east) {
        result.words[i] = (word << 1) & ~kFirstFile;
      } else if constexpr (Way == Facing::west) {
        result.words[i] = (word & ~kFirstFile) >> 1;
      } else if constexpr (Way == Facing::north) {
        result.words[i] = word << Files | (i > 0 ? set.words[i - 1] >> (64 - Files) : 0);
      } else {
        result.words[i] = word >> Files | (i + 1 < kWords ? set.words[i + 1] << (64 - Files) : 0);
      }
    }
    return result;
  }

  /// Every square adjacent to one in `set`.
  static constexpr Set around(const Set& set) {
    return shifted<Facing::north>(set) | shifted<Facing::east>(set) | shifted<Facing::south>(set) |
           shifted<Facing::west>(set);
  }

  /// The same, but stepping each way only from the squares in that way's `exits`.
  static constexpr Set around(const Set& set, const std::array<Set, 4>& exits) {
    return shifted<Facing::north>(set & exits[0]) | shifted<Facing::east>(set & exits[1]) |
           shifted<Facing::south>(set & exits[2]) | shifted<Facing::west>(set & exits[3]);
  }

  static constexpr int kMaxRadius = 20;

  /// What a square has about it, whatever the map.
  struct Surroundings {
    std::array<Set, 4> arc;
    std::array<Set, kMaxRadius + 1> within;
  };

  /// Indexed by cell, and built on first use.
  static const Surroundings* surroundings() {
    static const std::vector<Surroundings> table = work_out_surroundings();
    return table.data();
  }

 private:
  static constexpr std::uint64_t kFirstFile = ~std::uint64_t{0} / ((std::uint64_t{1} << Files) - 1);

  static constexpr auto kNeighbours = [] {
    std::array<std::array<Cell, 4>, kCells> table{};
    for (int i = 0; i < kCells; ++i) {
      for (const Facing way : kFacings) {
        const Square to = step({i % Files, i / Files}, way);
        const bool inside = to.file >= 0 && to.file < Files && to.rank >= 0 && to.rank < Ranks;
        table[i][index_of(way)] = static_cast<Cell>(inside ? to.rank * Files + to.file : i);
      }
    }
    return table;
  }();

  static std::vector<Surroundings> work_out_surroundings() {
    std::vector<Surroundings> table(kCells);
    for (int i = 0; i < kCells; ++i) {
      const auto from = static_cast<Cell>(i);
      auto& [arc, within] = table[i];
      within[0] = Set::of(from);
      for (int r = 1; r <= kMaxRadius; ++r) within[r] = within[r - 1] | around(within[r - 1]);
      for (const Cell to : within[kMaxRadius]) {
        for (const Facing way : kFacings) {
          if (bearing(square(from), way, square(to)).in_arc()) arc[index_of(way)].add(to);
        }
      }
    }
    return table;
  }
};

}  // namespace vedette
