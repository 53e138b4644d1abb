#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace vedette {

/// What the six faces of a die read, in rising order.
using Die = std::array<int, 6>;

inline constexpr Die kD6{1, 2, 3, 4, 5, 6};

/// Element `n` is the number of ways in which `count` dice make `n`. Exact up to 24 dice.
inline std::vector<std::uint64_t> ways_to_total(const Die& die, int count) {
  std::vector<std::uint64_t> ways{1};
  for (int thrown = 0; thrown < count; ++thrown) {
    std::vector<std::uint64_t> next(ways.size() + die.back());
    for (std::size_t total = 0; total < ways.size(); ++total) {
      for (const int face : die) next[total + face] += ways[total];
    }
    ways = std::move(next);
  }
  return ways;
}

}  // namespace vedette
