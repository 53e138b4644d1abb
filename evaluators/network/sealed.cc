#include "evaluators/network/sealed.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <bit>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"

namespace vedette::network {
namespace {

static_assert(std::endian::native == std::endian::little,
              "bodies are copied as they lie in memory");

constexpr std::size_t kChecksumDigits = 16;

}  // namespace

std::string checksum(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return absl::StrFormat("%016x", hash);
}

std::string seal(std::string_view kind, int format, std::string_view heading,
                 std::string_view body) {
  const std::string bytes =
      absl::StrFormat("vedette-%s %d %s\n", kind, format, heading).append(body);
  return bytes + checksum(bytes);
}

absl::StatusOr<Sealed> unseal(std::string_view bytes, std::string_view kind, int newest_format,
                              std::string_view origin) {
  const std::string name = printable(origin);
  const std::size_t line_end = bytes.find('\n');
  const std::vector<std::string> words =
      absl::StrSplit(std::string(bytes.substr(0, line_end)), ' ');
  int format = 0;
  if (words.size() < 2 || words[0] != absl::StrFormat("vedette-%s", kind) ||
      !absl::SimpleAtoi(words[1], &format)) {
    return bad_input("%s: this is not a Vedette %s file", name, kind);
  }
  if (format > newest_format) {
    return bad_input("%s: this file needs a newer Vedette; this one reads format %d", name,
                     newest_format);
  }
  const std::size_t body_end = bytes.size() - std::min(bytes.size(), kChecksumDigits);
  if (line_end >= body_end || checksum(bytes.substr(0, body_end)) != bytes.substr(body_end)) {
    return bad_input("%s: the file is damaged or cut short (its checksum is wrong)", name);
  }
  return Sealed{{words.begin() + 2, words.end()},
                bytes.substr(line_end + 1, body_end - line_end - 1),
                format};
}

}  // namespace vedette::network
