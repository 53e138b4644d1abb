#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "tools/cli/console.h"

namespace vedette::cli {

/// It keeps its own time, since on a large battle one game, or the search for what to play, can
/// take minutes.
class StudyProgress {
 public:
  /// The title is as in "120 of 800 games". With none to play, it says all by itself.
  void note(const std::string& title, std::int64_t done, std::int64_t of, std::int64_t played);
  /// Makes way for other output, and is silent until the next note.
  void clear();

 private:
  void tick(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any stopped_;
  std::optional<Progress> progress_;
  /// What the progress was set up for.
  std::string title_;
  std::int64_t total_ = 0;
  std::int64_t done_ = 0;
  std::int64_t played_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::jthread ticker_{[this](const std::stop_token& stop) { tick(stop); }};
};

}  // namespace vedette::cli
