#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/str_format.h>

#include <stdexcept>
#include <string>

#include "gamestate/scenario/document.h"
#include "gamestate/scenario/writer.h"
#include "tests/support/paths.h"

namespace vedette::testing {

inline std::string text_of(const Scenario& scenario) { return document_text(file_for(scenario)); }

// GoogleTest reports an exception as a failure of the test, with its message.

inline void must(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

template <class T>
T must(absl::StatusOr<T> result) {
  must(result.status());
  return *std::move(result);
}

}  // namespace vedette::testing
