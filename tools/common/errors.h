// Errors that every command words alike.
#pragma once

#include <absl/status/statusor.h>

#include <cerrno>
#include <system_error>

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

inline std::error_code last_system_error() { return {errno, std::generic_category()}; }

inline absl::Status unwritable(const std::string& path, const std::error_code& error) {
  return absl::UnavailableError(printable(path) + ": cannot be written: " + error.message());
}

}  // namespace vedette
