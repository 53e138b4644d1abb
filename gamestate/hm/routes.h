// How far it is to the way out. No rule depends on this; advice and the evaluators do.
#pragma once

#include "gamestate/hm/scenario.h"

namespace vedette::hm {

/// The time that one move takes. It divides evenly into any number of steps up to seven.
inline constexpr int kMove = 420;
inline constexpr int kNoRoute = 1000 * kMove;

constexpr int moves_in(int time) { return (time + kMove - 1) / kMove; }

/// Roughly: a river takes a whole move, a road gives its extra step, and a cliff is closed.
constexpr int time_of_step(const Ground& from, const Ground& to, int movement) {
  if (movement == 0 || to.terrain == Terrain::impassable || to.height > from.height + 1) {
    return kNoRoute;
  }
  if (to.going() == Terrain::river) return kMove;
  return kMove / (movement + (from.road && to.road ? 1 : 0));
}

/// From each square to the nearest of `goals`, by single moves over an empty table.
inline MapOf<int> march_times(const Map& map, const std::vector<Square>& goals, int movement) {
  MapOf<int> times{map.files, map.ranks, std::vector<int>(map.ground.size(), kNoRoute)};
  for (const Square goal : goals) times[goal] = 0;
  std::vector<Square> queue = goals;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Square to = queue[next];
    for (const Facing way : kFacings) {
      const Square from = step(to, way);
      if (!map.contains(from)) continue;
      const int time = times[to] + time_of_step(map[from], map[to], movement);
      if (time >= times[from]) continue;
      times[from] = time;
      queue.push_back(from);
    }
  }
  return times;
}

}  // namespace vedette::hm
