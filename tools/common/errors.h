// Errors that every command words alike.
#pragma once

#include <absl/status/statusor.h>

#include <cerrno>
#include <system_error>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"

namespace vedette {

inline std::error_code last_system_error() { return {errno, std::generic_category()}; }

inline absl::Status unwritable(const std::string& path, const std::error_code& error) {
  return absl::UnavailableError(printable(path) + ": cannot be written: " + error.message());
}

}  // namespace vedette
