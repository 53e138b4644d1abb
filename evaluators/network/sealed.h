// The envelope of a binary file: one line of text that says what it is, then the body,
// then a checksum of both.
#pragma once

#include <absl/status/statusor.h>

#include <string>
#include <vector>

namespace vedette::network {

struct Sealed {
  /// The words of the first line that follow the kind and the format.
  std::vector<std::string> heading;
  std::string_view body;
  int format = 0;
};

/// FNV-1a, in 16 hexadecimal digits.
std::string checksum(std::string_view bytes);

std::string seal(std::string_view kind, int format, std::string_view heading,
                 std::string_view body);

/// `kind` is "weights" or the like, and `origin` names the bytes in messages.
absl::StatusOr<Sealed> unseal(std::string_view bytes, std::string_view kind, int newest_format,
                              std::string_view origin);

}  // namespace vedette::network
