#include "tools/common/signals.h"

#include <array>
#include <csignal>

namespace vedette {
namespace {

std::atomic<bool> holding_off = false;
std::atomic<bool> interrupted = false;
std::atomic<int> held_signal = 0;
/// Enough for two players on every thread.
std::array<std::atomic<pid_t>, 4096> dependent_groups{};

void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void on_signal(int signal) {
  held_signal = signal;
  const bool is_second = interrupted.exchange(true);
  for (const std::atomic<pid_t>& slot : dependent_groups) {
    if (const pid_t group = slot; group != 0) kill(-group, SIGKILL);
  }
  if (is_second || !holding_off) end_by(signal);
}

void catch_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    // As under nohup.
    if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

void hold_off_signals() {
  holding_off = true;
  catch_signals();
}

const std::atomic<bool>& interruption() { return interrupted; }

void end_if_interrupted() {
  if (interrupted) end_by(held_signal);
}

Dependants::Dependants(pid_t group) {
  catch_signals();
  for (std::atomic<pid_t>& slot : dependent_groups) {
    if (pid_t none = 0; !slot.compare_exchange_strong(none, group)) continue;
    slot_ = &slot;
    break;
  }
  if (interrupted) kill(-group, SIGKILL);
}

Dependants::~Dependants() {
  if (slot_ != nullptr) *slot_ = 0;
}

}  // namespace vedette
