#pragma once

#include <condition_variable>
#include <thread>

#include "libai/service/session/homework.h"

namespace vedette::cli {

/// Does the AI's homework on a thread of its own, but only while the terminal waits for a line.
class HomeworkThread {
 public:
  explicit HomeworkThread(Tuning tuning) : homework_(std::move(tuning)) {}

  /// The games in hand are finished even when the wait is over.
  void set_waiting(bool is_waiting) {
    const std::scoped_lock lock(mutex_);
    is_waiting_ = is_waiting;
    changed_.notify_one();
  }

  SharedWeights weights() const { return homework_.weights(); }

 private:
  void work(const std::stop_token& stop) {
    while (await_leisure(stop)) {
      const absl::StatusOr<session::Homework::Progress> progress = homework_.advance();
      if (!progress.ok() || progress->is_done()) return;
    }
  }

  bool await_leisure(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    return changed_.wait(lock, stop, [this] { return is_waiting_; }) && !stop.stop_requested();
  }

  session::Homework homework_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool is_waiting_ = false;
  std::jthread worker_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace vedette::cli
