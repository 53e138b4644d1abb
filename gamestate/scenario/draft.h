// A scenario file as a tree that a program can alter, whatever its rules: for an editor, a
// correction at the table, or a what-if. Only reading the result back shows whether it is valid.
#pragma once

#include <absl/status/statusor.h>

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace vedette {

/// Keys keep their order and spelling, so start from what `Battle::write` gives. Comments are lost.
absl::StatusOr<nlohmann::ordered_json> draft_of(std::string_view toml, std::string_view origin);

/// It is an error if the draft holds what TOML cannot, such as a null.
absl::StatusOr<std::string> toml_of(const nlohmann::ordered_json& draft);

}  // namespace vedette
