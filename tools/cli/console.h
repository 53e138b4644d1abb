// Results go to standard output; progress and warnings go to standard error.
#pragma once

#include <absl/strings/str_format.h>

#include <chrono>
#include <iostream>

#include "libai/position.h"
#include "libai/service/json_forms.h"
#include "tools/common/claim.h"

namespace vedette::cli {

template <class... Args>
void print(const absl::FormatSpec<Args...>& format, const Args&... args) {
  std::cout << absl::StrFormat(format, args...);
}

void print_json(const Json& json);
void remark(std::string_view text);

/// Loads a scenario and shows its warnings.
absl::StatusOr<Position> open_scenario(const std::string& name_or_path);

/// For a file that is to be written later: checks now that it can be, and keeps others from it.
absl::StatusOr<Claim> claim_output(const std::string& path);

/// All that the process may use, unless the user said otherwise.
int thread_count(std::optional<int> asked);

/// Says nothing in a short run. On a terminal it rewrites one line; in a log it adds one at times.
class Progress {
 public:
  Progress(std::int64_t total, std::string unit);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// For a run that resumes.
  void start_from(std::int64_t done) { inherited_ = done; }
  /// Makes way for other output.
  void clear();

  bool is_due() const { return std::chrono::steady_clock::now() >= due_; }
  void show(std::int64_t done, std::string_view news);
  double seconds() const;

 private:
  std::int64_t total_;
  std::int64_t inherited_ = 0;
  std::string unit_;
  bool terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point due_ = start_ + std::chrono::seconds(1);
};

}  // namespace vedette::cli
