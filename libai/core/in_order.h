#pragma once

#include <absl/status/status.h>

#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace vedette {

/// Works out `make(0)` to `make(count - 1)` on several threads, and passes the results to `take`
/// in that order, one at a time, until it returns false.
template <class Make, class Take>
absl::Status map_in_order(std::int64_t count, int threads, Make&& make, Take&& take) {
  std::atomic<std::int64_t> next_to_make = 0;
  std::atomic<bool> wanted = true;
  std::mutex mutex;
  std::map<std::int64_t, decltype(make(0))> waiting;
  std::int64_t next_to_take = 0;
  absl::Status status;

  const auto guarded = [&](auto&& task) {
    try {
      task();
    } catch (const std::exception& error) {
      const std::scoped_lock lock(mutex);
      status = absl::InternalError(std::string("a worker failed: ") + error.what());
      wanted = false;
    }
  };
  const auto work = [&] {
    for (std::int64_t index = 0; wanted && (index = next_to_make++) < count;) {
      auto result = make(index);
      const std::scoped_lock lock(mutex);
      waiting.emplace(index, std::move(result));
      for (; wanted && waiting.contains(next_to_take); ++next_to_take) {
        if (!take(waiting.extract(next_to_take).mapped())) wanted = false;
      }
    }
  };
  guarded([&] {
    std::vector<std::jthread> helpers;
    for (int i = 1; i < threads && i < count; ++i) helpers.emplace_back([&] { guarded(work); });
    guarded(work);
  });
  return status;
}

}  // namespace vedette
