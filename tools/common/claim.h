// One writer for each file.
#pragma once

#include <absl/status/statusor.h>

#include <chrono>
#include <filesystem>

#include "tools/common/descriptor.h"

namespace vedette {

/// The sole right to write a file. It is a lock on `.NAME.lock` beside it, so it outlasts the
/// file's being replaced, and ends with the process however that ends. Any user of the folder
/// may then take it.
class Claim {
 public:
  /// If another has it for longer than `patience`, the error says who.
  static absl::StatusOr<Claim> on(const std::string& path, std::chrono::milliseconds patience = {});

  Claim() = default;
  Claim(Claim&&) = default;
  Claim& operator=(Claim&&) = delete;
  ~Claim();

  /// Empty, unless the file system has no locks, so that this keeps nobody out.
  const std::string& caveat() const { return caveat_; }

 private:
  std::filesystem::path lock_path_;
  Descriptor lock_;
  std::string caveat_;
};

/// What others are told of this process, such as "vedette play".
void sign_claims_as(std::string name);

/// Whether that `errno` from a lock means that the file system has none.
bool means_no_locks(int error);

}  // namespace vedette
