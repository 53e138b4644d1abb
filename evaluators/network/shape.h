// The shape of the network, and the words in which a rule set describes a state to it.
// docs/network.md explains the whole.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "gamestate/core/side.h"

namespace vedette::network {

/// A network's width, the numbers that it keeps for each piece, is a multiple of this.
inline constexpr int kWidthStep = 32;
inline constexpr int kMostWidth = 256;
inline constexpr int kMostHidden = 256;
/// The active side's pieces, the other side's, and the situation.
inline constexpr int kPools = 3;
/// The last is the mission's.
inline constexpr int kRowsPerOrder = 5;

// Fixed point: what 1.0 is in a piece's numbers, and in every other weight.
inline constexpr int kPieceScale = 256;
inline constexpr int kWeightScale = 1024;
/// A piece's numbers are clipped to 0..2, so that 48 of them still add up within 16 bits.
inline constexpr int kCeiling = 2 * kPieceScale;
/// Sums over a side are divided by this, to keep them near the size of everything else.
inline constexpr int kPoolDivisor = 4;

/// A feature: a row of a table of weights. Row 0 stands for no feature, and is all zeros.
using Row = std::uint16_t;

/// For each block of a table in turn, how many values each of its numbers has.
using BlockSizes = std::vector<std::vector<int>>;

/// A run of rows with one for each combination of some small numbers. It starts where `Previous`
/// ends, and a number that is too large counts as the largest.
template <class Previous, int... Sizes>
struct Block {
  static constexpr int kEnd = Previous::kEnd + (Sizes * ...);

  static constexpr Row at(auto... digits) {
    int index = 0;
    ((index = index * Sizes + std::min(static_cast<int>(digits), Sizes - 1)), ...);
    return static_cast<Row>(Previous::kEnd + index);
  }

  /// Up to this one.
  static BlockSizes sizes() {
    BlockSizes all = Previous::sizes();
    all.push_back({Sizes...});
    return all;
  }
};

struct FirstRow {
  static constexpr int kEnd = 1;
  static BlockSizes sizes() { return {{1}}; }
};

/// A piece has gained a feature, or lost one.
struct Change {
  Row row;
  std::uint8_t piece;
  std::int8_t sign;
};

/// Blue's pieces are numbered first, then red's, and the situation is one more piece after them.
struct Lineup {
  BySide<std::uint8_t> pieces;
  /// The network's opinion is for this side.
  Side active = Side::blue;

  int first_of(Side side) const { return side == Side::blue ? 0 : pieces[Side::blue]; }
  int situation() const { return pieces[Side::blue] + pieces[Side::red]; }
};

/// An order's merit is the sum of these rows, times the numbers of the piece that it concerns.
struct OrderRows {
  std::array<Row, kRowsPerOrder> rows{};
  std::uint8_t piece = 0;
};

/// The rows of a table: the mission's, and then the game's own. Rows are only ever added at the end
/// of either part, so a table with fewer is just one that knows less.
struct RowCount {
  int mission = 0;
  int own = 0;

  constexpr int all() const { return mission + own; }
  bool operator==(const RowCount&) const = default;
};

struct Shape {
  int width = 0;
  int hidden = 0;
  RowCount pieces;
  RowCount orders;

  bool operator==(const Shape&) const = default;
};

/// The features of a rule set.
struct Layout {
  std::string_view rules;
  RowCount pieces;
  RowCount orders;
  BlockSizes (*piece_blocks)() = nullptr;

  Shape shape(int width, int hidden) const { return {width, hidden, pieces, orders}; }
};

}  // namespace vedette::network
