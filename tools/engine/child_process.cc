#include "tools/engine/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace vedette {
namespace {

absl::Status gone() { return absl::UnavailableError("it has gone"); }

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
  socket_ = ends[0];
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
    posix_spawn_file_actions_adddup2(&files, ends[1], stream);
  posix_spawnattr_t own_group;
  posix_spawnattr_init(&own_group);
  posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  if (posix_spawn(&pid_, "/bin/sh", &files, &own_group, arguments.data(), environ) != 0) pid_ = -1;
  posix_spawnattr_destroy(&own_group);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
}

ChildProcess::~ChildProcess() {
  if (socket_ < 0) return;
  if (pid_ > 0) {
    // It gets a moment to finish by itself, once its input has ended.
    shutdown(socket_, SHUT_WR);
    wait_for(POLLRDHUP, std::chrono::steady_clock::now() + std::chrono::milliseconds(200))
        .IgnoreError();
    kill(-pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  close(socket_);
}

absl::Status ChildProcess::wait_for(short event, Deadline deadline) const {
  if (pid_ < 0) return absl::UnavailableError("it could not be started");
  while (true) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return absl::DeadlineExceededError("it did not answer in time");
    pollfd watch{socket_, event, 0};
    if (poll(&watch, 1, static_cast<int>(std::min<std::int64_t>(left.count(), 60'000))) > 0)
      return absl::OkStatus();
  }
}

absl::Status ChildProcess::send(const std::string& line, Deadline deadline) {
  const std::string whole = line + '\n';
  for (std::string_view rest = whole; !rest.empty();) {
    if (absl::Status ready = wait_for(POLLOUT, deadline); !ready.ok()) return ready;
    const ssize_t sent = ::send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return gone();
    rest.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ChildProcess::receive(std::size_t longest, Deadline deadline) {
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    if (unread_.size() > longest) return absl::OutOfRangeError("its answer is too long");
    if (absl::Status ready = wait_for(POLLIN, deadline); !ready.ok()) return ready;
    std::array<char, 1 << 14> block{};
    const ssize_t got = read(socket_, block.data(), block.size());
    if (got <= 0) return gone();
    unread_.append(block.data(), got);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace vedette
