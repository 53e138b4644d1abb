#include "tools/engine/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "tools/common/environment.h"

namespace vedette {
namespace {

absl::Status gone() { return absl::UnavailableError("it has gone"); }

bool make_pipe(Descriptor& reading, Descriptor& writing) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
  return true;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  // Otherwise another thread's child could inherit a pipe before it is marked.
  static std::mutex spawning;
  const std::scoped_lock lock(spawning);
  Descriptor far_end_of_output;
  if (!make_pipe(far_end_of_input_, input_) || !make_pipe(output_, far_end_of_output)) return;
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, far_end_of_input_.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, far_end_of_output.number(), STDOUT_FILENO);
  posix_spawnattr_t own_group;
  posix_spawnattr_init(&own_group);
  posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  if (posix_spawn(&pid_, "/bin/sh", &files, &own_group, arguments.data(), environ) != 0) pid_ = -1;
  posix_spawnattr_destroy(&own_group);
  posix_spawn_file_actions_destroy(&files);
  if (pid_ > 0) dependants_.emplace(pid_);
}

ChildProcess::~ChildProcess() {
  if (pid_ < 0) return;
  // It gets a moment to finish by itself, once its input has ended.
  input_ = Descriptor();
  const Deadline deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  while (wait(false, deadline).ok()) unread_.clear();
  kill(-pid_, SIGKILL);
  dependants_.reset();
  waitpid(pid_, nullptr, 0);
}

absl::Status ChildProcess::wait(bool writing, Deadline deadline) {
  if (pid_ < 0) return absl::UnavailableError("it could not be started");
  std::array<pollfd, 2> watched{{{output_.number(), POLLIN, 0}, {input_.number(), POLLOUT, 0}}};
  for (int ready = 0; ready <= 0;) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return absl::DeadlineExceededError("it did not answer in time");
    ready = poll(watched.data(), writing ? 2 : 1,
                 static_cast<int>(std::min<std::int64_t>(left.count(), 60'000)));
  }
  if (watched[1].revents != 0) return absl::OkStatus();
  std::array<char, 1 << 14> block{};
  const ssize_t got = read(output_.number(), block.data(), block.size());
  if (got <= 0) return gone();
  unread_.append(block.data(), got);
  return unread_.size() > kLargestDocument ? absl::OutOfRangeError("its answer is too long")
                                           : absl::OkStatus();
}

absl::Status ChildProcess::send(const std::string& line, Deadline deadline) {
  const std::string whole = line + '\n';
  for (std::string_view rest = whole; !rest.empty();) {
    VEDETTE_TRY(wait(true, deadline));
    const ssize_t sent = write(input_.number(), rest.data(), rest.size());
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return gone();
    rest.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ChildProcess::receive(std::size_t longest, Deadline deadline) {
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    if (unread_.size() > longest) return absl::OutOfRangeError("its answer is too long");
    VEDETTE_TRY(wait(false, deadline));
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace vedette
