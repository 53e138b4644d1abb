#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace vedette {

inline constexpr std::int64_t kDefaultNodes = 20'000;

/// What a side may spend on its whole turn. Thinking stops at whichever limit comes first, and
/// always with a legal answer. With neither a time nor nodes, it gets `kDefaultNodes`.
struct Limits {
  std::optional<std::chrono::nanoseconds> time;
  /// With nodes alone and one thread, the same seed gives the same answer on any machine.
  std::optional<std::int64_t> nodes;
  /// For the search's trees and tables, in bytes. At least 1 MB.
  std::size_t memory = std::size_t{256} << 20;
  int threads = 1;
  std::uint64_t seed = 1;
  /// Lets another thread ask for the answer now.
  std::stop_token stop;
};

}  // namespace vedette
