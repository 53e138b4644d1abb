// A place on a map as players know it, by file and rank, whether it is a square or a hex.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

inline constexpr int kMaxBoardSide = 26;

/// Counted from 0 at the south-west corner, a1.
struct Square {
  int file = 0;
  int rank = 0;

  bool operator==(const Square&) const = default;
};

constexpr int magnitude(int value) { return value < 0 ? -value : value; }

/// In orthogonal steps, and so only for squares.
constexpr int distance(Square a, Square b) {
  return magnitude(a.file - b.file) + magnitude(a.rank - b.rank);
}

/// "c4".
std::string name_of(Square square);
/// Accepts "c4" and "C4", on the largest board.
std::optional<Square> parse_square(std::string_view text);

}  // namespace vedette
