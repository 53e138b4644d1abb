// Ctrl-C, and its like.
#pragma once

#include <sys/types.h>

#include <atomic>

namespace vedette {

/// From now on the first signal only sets `interruption`, so that work can be kept. A second kills.
void hold_off_signals();
const std::atomic<bool>& interruption();
/// If a signal was held off, the process now ends by it, so that a shell's loop stops too.
void end_if_interrupted();

/// While this lives, any such signal kills that group of processes, which would not get it.
class Dependants {
 public:
  explicit Dependants(pid_t group);
  Dependants(const Dependants&) = delete;
  Dependants& operator=(const Dependants&) = delete;
  ~Dependants();

 private:
  std::atomic<pid_t>* slot_ = nullptr;
};

}  // namespace vedette
