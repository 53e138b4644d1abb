#pragma once

#include <absl/status/statusor.h>
#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

#include "tools/common/descriptor.h"
#include "tools/common/signals.h"

namespace vedette {

/// A shell command that is spoken to in lines. It ends with this object, and so does all that it
/// started.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  absl::Status send(const std::string& line, Deadline deadline);
  absl::StatusOr<std::string> receive(std::size_t longest, Deadline deadline);

 private:
  /// Takes in whatever it says, until it has said something or, if `writing`, can be written to.
  absl::Status wait(bool writing, Deadline deadline);

  pid_t pid_ = -1;
  std::optional<Dependants> dependants_;
  Descriptor input_;
  /// While this end is kept open too, writing cannot raise SIGPIPE.
  Descriptor far_end_of_input_;
  Descriptor output_;
  std::string unread_;
};

}  // namespace vedette
