// The one way in which the program writes a file. Whoever writes should hold a `Claim`.
#pragma once

#include <absl/status/statusor.h>

#include <string>
#include <vector>

#include "tools/common/descriptor.h"

namespace vedette {

class OutputFile {
 public:
  /// It has no name until it is finished, so a kill leaves nothing behind. Then it takes the place
  /// and the mode of any old file. A symbolic link is followed, and a stream is simply written to.
  static absl::StatusOr<OutputFile> replacing(const std::string& path);
  /// It is added to in place, so that whatever was added outlasts a kill.
  static absl::StatusOr<OutputFile> growing(const std::string& path);

  /// The bytes are with the operating system when this returns.
  absl::Status add(std::string_view bytes);
  /// They are all on the disk when this returns.
  absl::Status finish();

 private:
  explicit OutputFile(std::string path) : path_(std::move(path)) {}

  absl::Status take_its_place() const;

  std::string path_;
  bool is_in_place_ = true;
  Descriptor file_;
};

/// A failure leaves any old file whole.
absl::Status write_file(const std::string& path, std::string_view bytes);

/// Finds out now what `write_file` would say after the work, and changes nothing.
absl::Status check_writable(const std::string& path);

absl::Status make_folder(const std::string& path);

/// Those of them that are there.
absl::Status remove_files(const std::string& folder, const std::vector<std::string>& names);

}  // namespace vedette
