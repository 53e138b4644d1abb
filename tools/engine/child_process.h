#pragma once

#include <absl/status/statusor.h>
#include <sys/types.h>

#include <chrono>
#include <string>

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
  absl::Status wait_for(short event, Deadline deadline) const;

  pid_t pid_ = -1;
  /// Its input and its output. Unlike a pipe, a socket can be written without risking SIGPIPE.
  int socket_ = -1;
  std::string unread_;
};

}  // namespace vedette
