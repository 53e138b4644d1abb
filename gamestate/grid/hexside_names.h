#pragma once

#include "gamestate/core/text.h"
#include "gamestate/grid/hex.h"

namespace vedette {

/// Accepts "NE", "north-east" and "northeast", in any letter case.
inline std::optional<Hexside> parse_hexside(std::string_view word) {
  constexpr std::array<std::string_view, 6> kUnbroken{"north", "northeast", "southeast",
                                                      "south", "southwest", "northwest"};
  for (const Names names : {Names(kHexsideLetters), Names(kHexsideNames), Names(kUnbroken)}) {
    if (const std::optional<int> index = find_name(word, names)) return kHexsides[*index];
  }
  return std::nullopt;
}

}  // namespace vedette
