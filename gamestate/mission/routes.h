// How far it is to somewhere, over an empty table. No rule depends on this.
#pragma once

#include <functional>

#include "gamestate/scenario/scenario.h"

namespace vedette::mission {

/// The time that one move takes. It divides evenly into any number of steps up to seven.
inline constexpr int kMove = 420;
inline constexpr int kNoRoute = 1000 * kMove;

constexpr int moves_in(int time) { return (time + kMove - 1) / kMove; }

/// From each cell to the nearest of `goals`, given the time of a step between neighbours.
inline MapOf<int> march_times(const Scenario& scenario, const Area& goals,
                              const std::function<int(Square from, Square to)>& time_of_step) {
  MapOf<int> times(scenario.map.files, scenario.map.ranks, kNoRoute);
  for (const Square goal : goals) times[goal] = 0;
  Area queue = goals;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Square to = queue[next];
    for (int way = 0; way < facings_of(scenario.tiling()); ++way) {
      const Square from = neighbour(scenario.tiling(), to, way);
      if (!times.contains(from)) continue;
      const int time = times[to] + time_of_step(from, to);
      if (time >= times[from]) continue;
      times[from] = time;
      queue.push_back(from);
    }
  }
  return times;
}

/// Whether it may stand on any of those cells.
inline bool is_within_tether(const Scenario& scenario, const Regiment& unit, const Area& area) {
  return !unit.tether || std::any_of(area.begin(), area.end(), [&](Square at) {
    return steps_between(scenario.tiling(), at, *unit.tether->to) <= unit.tether->within;
  });
}

/// The `best` can never be bettered. The `usual` allows for the moves that ground cuts short.
enum class Pace : std::uint8_t { best, usual };

inline int time_of_step(const Scenario& scenario, const Regiment& unit, Square from, Square to,
                        Pace pace) {
  if (!scenario.is_passable(from) || !scenario.is_passable(to) ||
      scenario.is_closed(unit.type, to, from))
    return kNoRoute;
  const Stride stride = scenario.vocabulary->stride(scenario, unit, from, to);
  if (!stride.moves) return kNoRoute;
  const int time = static_cast<int>(kMove * *stride.moves);
  return stride.halts && pace == Pace::usual ? std::max(time, (kMove + time) / 2) : time;
}

inline MapOf<int> march_times(const Scenario& scenario, const Regiment& unit, const Area& goals,
                              Pace pace) {
  return march_times(scenario, goals, [&](Square from, Square to) {
    return time_of_step(scenario, unit, from, to, pace);
  });
}

}  // namespace vedette::mission
