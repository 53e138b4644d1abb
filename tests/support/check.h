#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/str_format.h>

#include <stdexcept>
#include <string>

namespace vedette::testing {

// GoogleTest reports an exception as a failure of the test, with its message.

inline void must(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

template <class T>
T must(absl::StatusOr<T> result) {
  must(result.status());
  return *std::move(result);
}

inline std::string data_path(const std::string& name) { return VEDETTE_TEST_DATA "/" + name; }

}  // namespace vedette::testing
