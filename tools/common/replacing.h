// The one rule for every output: a command replaces only a file of the kind that it writes and
// could write again, unless it is told to with --force.
#pragma once

#include <absl/status/status.h>

#include <functional>
#include <string>

namespace vedette {

/// Whether --force was given.
enum class Force : bool { no, yes };

struct FileKind {
  /// "handout".
  std::string_view name;
  /// Is given the file's first few megabytes.
  std::function<bool(std::string_view)> recognises;
};

/// Whether anything would be lost by replacing it.
bool has_contents(const std::string& path);

/// The refusal to replace a file. `which` finishes "It is there already, and...".
absl::Status in_the_way(const std::string& path, std::string_view which);

/// Finds out before the work whether the file may be written, and can be.
absl::Status check_output(const std::string& path, const FileKind& kind, Force force);

}  // namespace vedette
