#pragma once

#include <absl/status/status.h>
#include <absl/strings/str_format.h>

#include <string>

namespace vedette {

/// The error for anything that a user typed or saved wrongly.
template <class... Args>
absl::Status bad_input(const absl::FormatSpec<Args...>& format, const Args&... args) {
  return absl::InvalidArgumentError(absl::StrFormat(format, args...));
}

inline std::string message_of(const absl::Status& status) { return std::string(status.message()); }

}  // namespace vedette

/// Returns from the calling function if the `absl::Status` is an error.
#define VEDETTE_TRY(status)                                       \
  do {                                                            \
    if (absl::Status tried = (status); !tried.ok()) return tried; \
  } while (false)
