// A word that must be one of several, and the error that every front end gives if it is not.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/core/side.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"

namespace vedette {

/// The index of `word` among `names`, or else an error that gives the nearest.
inline absl::StatusOr<int> choice_of(std::string_view what, std::string_view word, Names names) {
  if (const std::optional<int> index = find_name(word, names)) return *index;
  return bad_input("%s", unknown_name(what, word, names));
}

inline absl::StatusOr<Side> side_named(std::string_view word) {
  const absl::StatusOr<int> index = choice_of("side", word, kSideNames);
  VEDETTE_TRY(index.status());
  return kSides[*index];
}

}  // namespace vedette
