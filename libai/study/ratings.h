// How the built-in battles went between equal players. bench/ratings.sh measures it.
#pragma once

#include <absl/types/span.h>

#include <optional>
#include <string>

#include "gamestate/core/embedded_file.h"
#include "libai/study/estimate.h"

namespace vedette {

struct Rating {
  /// Blue's.
  Estimate score;
  double turns = 0;
  int games = 0;
  bool trusted = true;
};

absl::Span<const EmbeddedFile> ratings_files();
std::optional<Rating> rating_of(std::string_view built_in);

/// "British 52% (48 to 56), in 9 turns".
std::string describe(const Rating& rating, const std::string& blue_army);

}  // namespace vedette
