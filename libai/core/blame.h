// Which field of a request an error is about, so that no front end has to read its prose.
#pragma once

#include <absl/status/status.h>
#include <absl/strings/cord.h>

#include <string>

namespace vedette {

inline constexpr const char* kBlamePayload = "vedette/field";

/// One that is OK stays so.
inline absl::Status blamed_on(const std::string& field, absl::Status status) {
  status.SetPayload(kBlamePayload, absl::Cord(field));
  return status;
}

inline std::string field_blamed(const absl::Status& status, const std::string& otherwise) {
  const auto field = status.GetPayload(kBlamePayload);
  return field ? std::string(*field) : otherwise;
}

}  // namespace vedette
