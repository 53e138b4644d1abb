#include "gamestate/scenario/files.h"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <vector>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/document.h"

namespace vedette {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

absl::StatusOr<std::string> read_file(const std::string& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::array<char, 1 << 14> block{}; file && bytes.size() <= limit;) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), file.gcount());
  }
  if (bytes.size() > limit) {
    return bad_input("%s: the file is larger than the limit of %d MB", printable(path),
                     limit >> 20);
  }
  if (!file.eof()) return bad_input("%s: cannot be read: %s", printable(path), last_error());
  return bytes;
}

std::vector<std::string_view> built_in_scenario_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : built_in_scenarios()) names.push_back(file.name);
  return names;
}

absl::StatusOr<std::string> scenario_text(const std::string& name_or_path) {
  const std::vector<std::string_view> names = built_in_scenario_names();
  const std::optional<int> built_in = find_name(name_or_path, names);

  std::error_code ignored;
  const auto status = std::filesystem::status(name_or_path, ignored);
  // A folder of results is often named after its scenario, and must not hide it.
  const bool on_disk = exists(status) && !(built_in && is_directory(status));
  if (on_disk || name_or_path.find_first_of("/.") != std::string::npos) {
    return read_file(name_or_path, kLargestDocument);
  }
  if (built_in) return std::string(built_in_scenarios()[*built_in].bytes);
  if (const std::string file = name_or_path + ".toml"; std::filesystem::exists(file, ignored)) {
    return bad_input("there is no file %s; did you mean %s?", in_quotes(name_or_path),
                     in_quotes(file));
  }
  return bad_input("%s", unknown_name("file or built-in scenario", name_or_path, names));
}

}  // namespace vedette
