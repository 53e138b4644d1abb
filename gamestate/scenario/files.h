// Where scenarios come from: the disk, or the program itself.
#pragma once

#include <absl/status/statusor.h>
#include <absl/types/span.h>

#include <string>
#include <string_view>
#include <vector>

#include "gamestate/core/embedded_file.h"

namespace vedette {

/// The files of scenarios/, compiled in and named without their ending.
absl::Span<const EmbeddedFile> built_in_scenarios();
std::vector<std::string_view> built_in_scenario_names();

/// The whole of a file of at most `limit` bytes. The error names the file and the cause.
absl::StatusOr<std::string> read_file(const std::string& path, std::size_t limit);

/// The text of the file at that path or, if there is none, of the built-in scenario so named.
absl::StatusOr<std::string> scenario_text(const std::string& name_or_path);

}  // namespace vedette
