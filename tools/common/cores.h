#pragma once

#include <sched.h>

#include <algorithm>
#include <thread>

namespace vedette {

/// Those that this process may run on, which in a cluster's job are not all that the machine has.
inline int usable_cores() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace vedette
