#include "gamestate/core/place.h"

#include <charconv>

#include "gamestate/core/text.h"

namespace vedette {

std::string name_of(Square square) {
  return static_cast<char>('a' + square.file) + std::to_string(square.rank + 1);
}

std::optional<Square> parse_square(std::string_view text) {
  const std::string name = canonical(text);
  if (name.size() < 2 || name[0] < 'a' || name[0] > 'z') return std::nullopt;
  int rank = 0;
  const char* const end = name.data() + name.size();
  if (std::from_chars(name.data() + 1, end, rank).ptr != end) return std::nullopt;
  if (rank < 1 || rank > kMaxBoardSide) return std::nullopt;
  return Square{name[0] - 'a', rank - 1};
}

}  // namespace vedette
