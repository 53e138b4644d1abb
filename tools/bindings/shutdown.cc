#include "tools/bindings/shutdown.h"

#include <pthread.h>
#include <unistd.h>

#include "tools/bindings/translation.h"

namespace vedette::python {
namespace {

struct Works {
  std::stop_source stop;
  std::shared_mutex in_hand;
};

/// Never destroyed, since a daemon thread may outlive every static object.
Works*& works() {
  static auto* all = new Works;
  return all;
}

/// Tells an unwinding that ends the thread from an exception, which the runtime counts.
class Mooring {
 public:
  Mooring() = default;
  Mooring(const Mooring&) = delete;
  Mooring& operator=(const Mooring&) = delete;
  ~Mooring() {
    if (has_returned_ || std::uncaught_exceptions() > exceptions_) return;
    for (;;) pause();
  }

  void cast_off() { has_returned_ = true; }

 private:
  int exceptions_ = std::uncaught_exceptions();
  bool has_returned_ = false;
};

}  // namespace

void prepare_for_shutdown() {
  // What such a thread holds is never freed, and that is no leak of ours.
  nb::set_leak_warnings(false);
  // The child of a fork has none of its parent's threads to wait for.
  pthread_atfork(nullptr, nullptr, [] { works() = new Works; });
  Py_AtExit([] {
    works()->stop.request_stop();
    works()->in_hand.lock();
  });
}

std::stop_token shutdown_token() { return works()->stop.get_token(); }

std::shared_lock<std::shared_mutex> delay_shutdown() { return std::shared_lock(works()->in_hand); }

void outlast_shutdown(const std::function<void()>& call) {
  Mooring mooring;
  call();
  mooring.cast_off();
}

}  // namespace vedette::python
