#include "tools/common/replacing.h"

#include <fstream>

#include "tools/common/errors.h"
#include "tools/common/output_file.h"
#include "tools/common/paths.h"

namespace vedette {
namespace {

std::string beginning_of(const std::string& path) {
  std::string bytes(std::size_t{4} << 20, '\0');
  std::ifstream file(path, std::ios::binary);
  bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

}  // namespace

bool has_contents(const std::string& path) {
  std::error_code ignored;
  return !is_stream(path) && std::filesystem::is_regular_file(path, ignored) &&
         !std::filesystem::is_empty(path, ignored);
}

absl::Status in_the_way(const std::string& path, std::string_view which) {
  return bad_input("%s already exists, and %s; choose another name, or give --force to replace it",
                   printable(path), which);
}

absl::Status check_output(const std::string& path, const FileKind& kind, Force force) {
  VEDETTE_TRY(check_writable(path));
  if (force == Force::yes || !has_contents(path) || kind.recognises(beginning_of(path)))
    return absl::OkStatus();
  return in_the_way(path, absl::StrFormat("is no %s", kind.name));
}

}  // namespace vedette
