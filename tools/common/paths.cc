#include "tools/common/paths.h"

#include <absl/strings/numbers.h>

namespace vedette {
namespace {

/// The link for a descriptor is not followed, since it leads to no name that the user gave.
std::optional<int> descriptor_at(const std::filesystem::path& path) {
  std::error_code ignored;
  int number = 0;
  if (!absl::SimpleAtoi(path.filename().string(), &number) ||
      !equivalent(path.parent_path(), "/dev/fd", ignored)) {
    return std::nullopt;
  }
  return number;
}

}  // namespace

std::filesystem::path target_of(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && is_symlink(path, ignored) && !descriptor_at(path);
       ++links) {
    path = path.parent_path() / read_symlink(path, ignored);
  }
  return path;
}

std::filesystem::path hidden_beside(const std::filesystem::path& path, std::string_view ending) {
  const std::filesystem::path target = target_of(path);
  return target.parent_path() / ("." + target.filename().string() + "." + std::string(ending));
}

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  return descriptor_at(target_of(path));
}

bool is_stream(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_other(path, ignored) || descriptor_named(path);
}

}  // namespace vedette
