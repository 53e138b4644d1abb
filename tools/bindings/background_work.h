#pragma once

#include <functional>
#include <future>
#include <stop_token>

#include "tools/bindings/shutdown.h"
#include "tools/bindings/translation.h"

namespace vedette::python {

/// Does long work on another thread. Meanwhile the caller's lets go of the GIL, runs the callbacks,
/// and watches for Ctrl-C. Any exception there stops the work.
class BackgroundWork {
 public:
  std::stop_token stop() const { return stop_.get_token(); }

  /// What the work may call from any thread, in place of `callback`, which must outlive this.
  template <class News, class Callback>
  std::function<void(const News&)> relay(const std::optional<Callback>& callback) {
    if (!callback) return {};
    return [this, &callback](const News& news) {
      const std::scoped_lock lock(mutex_);
      calls_.emplace_back([&callback, news] { (*callback)(nb::cast(news, nb::rv_policy::copy)); });
    };
  }

  auto run(auto work) {
    const std::stop_callback at_shutdown(shutdown_token(), [this] { stop_.request_stop(); });
    auto result = std::async(std::launch::async, [&] {
      const auto delay = delay_shutdown();
      return work();
    });
    try {
      for (bool done = false; !done;) {
        done = is_done(result);
        for (const auto& call : take_calls()) outlast_shutdown(call);
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
      }
    } catch (...) {
      stop_.request_stop();
      while (!is_done(result)) {
      }
      throw;
    }
    return require(result.get());
  }

 private:
  static bool is_done(const auto& result) {
    // Not `gil_scoped_release`, whose destructor would turn the thread's end into an abort.
    PyThreadState* const thread = PyEval_SaveThread();
    const std::future_status status = result.wait_for(std::chrono::milliseconds(20));
    outlast_shutdown([thread] { PyEval_RestoreThread(thread); });
    return status == std::future_status::ready;
  }

  std::vector<std::function<void()>> take_calls() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(calls_, {});
  }

  std::stop_source stop_;
  std::mutex mutex_;
  std::vector<std::function<void()>> calls_;
};

}  // namespace vedette::python
