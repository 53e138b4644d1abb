// Reading typed notation, whether or not it is legal.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Its cells need not be on any map. Where the notation has one, both are that.
struct Typed {
  Square from;
  Square to;
  int facing = 0;
  /// How many were typed.
  int cells = 0;
};

/// The pattern is in lower case with no gaps. `#` stands for a cell, and `^` for a final facing.
std::optional<Typed> match_notation(std::string_view pattern, std::string_view text, Tiling tiling);

/// "c2-c3", or "c2" if they are the same.
std::string path_text(Square from, Square to);
/// "/NE".
std::string facing_text(Tiling tiling, int facing);

absl::StatusOr<Square> cell_named(const Scenario& scenario, std::string_view text);
/// "c2xc4".
absl::StatusOr<Typed> shot_named(const Scenario& scenario, std::string_view text);

}  // namespace vedette
