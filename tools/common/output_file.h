// The one way in which the program writes a file. Whoever writes should hold a `Claim`.
#pragma once

#include <absl/status/statusor.h>

#include <filesystem>

#include "tools/common/descriptor.h"

namespace vedette {

class OutputFile {
 public:
  /// It is written under a name of its own, and takes the place and the mode of any old file only
  /// when it is finished. A symbolic link is followed, and a device or pipe is simply written to.
  static absl::StatusOr<OutputFile> replacing(const std::string& path);
  /// It is written in place, so that whatever was added outlasts a kill.
  static absl::StatusOr<OutputFile> growing(const std::string& path);

  OutputFile(OutputFile&&) = default;
  OutputFile& operator=(OutputFile&&) = delete;
  ~OutputFile();

  /// The bytes are with the operating system when this returns.
  absl::Status add(std::string_view bytes);
  /// They are all on the disk when this returns.
  absl::Status finish();

 private:
  explicit OutputFile(std::string path) : path_(std::move(path)) {}

  std::string path_;
  /// Both are empty for a file that is written in place.
  std::filesystem::path draft_;
  std::filesystem::path target_;
  Descriptor file_;
};

/// A failure leaves any old file whole.
absl::Status write_file(const std::string& path, std::string_view bytes);

/// Finds out now what `write_file` would say after the work, and changes nothing.
absl::Status check_writable(const std::string& path);

absl::Status make_folder(const std::string& path);

}  // namespace vedette
