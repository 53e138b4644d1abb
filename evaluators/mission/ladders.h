// Ladders, which turn figures into the small numbers of features. Their rungs get wider as the
// figure matters less.
#pragma once

#include <algorithm>

#include "evaluators/mission/feature_rows.h"
#include "gamestate/mission/atlas.h"

namespace vedette::mission {

/// The rung that each number is on, given the least of each.
template <int Most, std::size_t Rungs>
constexpr auto ladder(std::array<int, Rungs> least) {
  std::array<std::uint8_t, Most + 1> rungs{};
  for (int number = 0; number <= Most; ++number)
    rungs[number] = std::upper_bound(least.begin(), least.end(), number) - least.begin() - 1;
  return rungs;
}

int rung_of(const auto& rungs, int number) {
  return rungs[std::clamp<int>(number, 0, rungs.size() - 1)];
}

inline int time_rung(int time) {
  static constexpr auto kRungs =
      ladder<60>(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 21, 25, 29, 35, 60});
  return rung_of(kRungs, (2 * time + kTurn - 1) / kTurn);
}

inline int spare_rung(int turns) {
  static constexpr auto kRungs = ladder<15>(std::array{0, 1, 3, 4, 5, 6, 7, 9, 11, 15});
  return rung_of(kRungs, turns + 3);
}

inline int count_rung(int turns) {
  static constexpr auto kRungs = ladder<23>(std::array{0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23});
  return rung_of(kRungs, turns);
}

/// 0 to 4.
inline int coarse_rung(int turns) {
  static constexpr auto kRungs = ladder<11>(std::array{0, 1, 3, 6, 11});
  return rung_of(kRungs, turns);
}

inline int share_of(int own, int other, int rungs = rows::kShares) {
  return rungs * (2 * own + 1) / (2 * (own + other) + 2);
}

}  // namespace vedette::mission
