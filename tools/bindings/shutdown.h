// Python may exit while a daemon thread is in the midst of our work.
#pragma once

#include <functional>
#include <shared_mutex>
#include <stop_token>

namespace vedette::python {

/// Once, on import. Python's last act is then to stop all work and wait for it, since the library's
/// tables and weights are destroyed next.
void prepare_for_shutdown();
std::stop_token shutdown_token();
/// To be held for as long as the work goes on. After the shutdown it never returns.
[[nodiscard]] std::shared_lock<std::shared_mutex> delay_shutdown();

/// Makes a call that may wait for the GIL. An exiting Python ends a thread that does so by
/// unwinding its stack, which our frames cannot survive. So the thread sleeps here until the
/// process ends.
void outlast_shutdown(const std::function<void()>& call);

}  // namespace vedette::python
