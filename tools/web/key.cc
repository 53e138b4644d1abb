#include "tools/web/key.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "tools/common/claim.h"
#include "tools/common/errors.h"
#include "tools/common/output_file.h"

namespace vedette::web {
namespace {

constexpr std::string_view kKeyFormat = "vedette-key 1 ";
constexpr std::size_t kKeyDigits = 32;
constexpr mode_t kOthers = S_IRWXG | S_IRWXO;

/// Several users may share a folder of games.
std::string own_file(const std::filesystem::path& folder, std::string_view ending) {
  return folder / absl::StrFormat(".key-%d%s", geteuid(), ending);
}

bool is_private(const std::string& path) {
  struct stat file {};
  return lstat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_uid == geteuid() &&
         (file.st_mode & kOthers) == 0;
}

/// The mask is the whole process's, so no other thread may be making files.
absl::Status write_privately(const std::string& path, std::string_view bytes) {
  // Or the new file would take the old one's mode.
  if (!is_private(path) && unlink(path.c_str()) != 0 && errno != ENOENT)
    return unwritable(path, last_system_error());
  const mode_t usual = umask(kOthers);
  absl::Status status = write_file(path, bytes);
  umask(usual);
  return status;
}

std::optional<std::string> key_in(const std::string& path) {
  const std::string text = is_private(path) ? read_file(path, 1 << 10).value_or("") : "";
  if (!text.starts_with(kKeyFormat)) return std::nullopt;
  std::string key(absl::StripAsciiWhitespace(text.substr(kKeyFormat.size())));
  if (key.size() != kKeyDigits || !std::ranges::all_of(key, absl::ascii_isxdigit))
    return std::nullopt;
  return key;
}

}  // namespace

absl::StatusOr<std::string> key_kept_in(const std::filesystem::path& folder) {
  const std::string path = own_file(folder, "");
  const absl::StatusOr<Claim> claim = Claim::on(path, std::chrono::seconds(2));
  VEDETTE_TRY(claim.status());
  if (const std::optional<std::string> kept = key_in(path)) return *kept;
  std::string key;
  for (std::random_device entropy; key.size() < kKeyDigits;)
    absl::StrAppendFormat(&key, "%08x", entropy());
  VEDETTE_TRY(write_privately(path, absl::StrFormat("%s%s\n", kKeyFormat, key)));
  return key;
}

absl::StatusOr<std::string> signpost_in(const std::filesystem::path& folder,
                                        const std::string& address) {
  std::error_code ignored;
  std::string path = own_file(std::filesystem::absolute(folder, ignored), ".html");
  VEDETTE_TRY(write_privately(
      path, absl::StrFormat(R"(<!doctype html><meta http-equiv="refresh" content="0;url=%s">)"
                            R"(<title>Vedette</title><a href="%s">Open Vedette</a>)",
                            address, address)));
  return path;
}

bool is_same_key(std::string_view given, std::string_view key) {
  if (given.size() != key.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < key.size(); ++i) difference |= given[i] ^ key[i];
  return difference == 0;
}

}  // namespace vedette::web
