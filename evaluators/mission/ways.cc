#include "evaluators/mission/ways.h"

#include <numeric>

#include "evaluators/mission/detachments.h"
#include "evaluators/mission/plan.h"

namespace vedette::mission {
namespace {

/// Rough times for one side's work, as the atlas counts them.
class Timetable {
 public:
  Timetable(const Overview& overview, Side side) : overview_(overview), side_(side) {}

  int time_for(const Way& way) const {
    const int holding =
        way.holds == 0 ? 0 : time_to_take(way.holds) + (way.turns_to_hold - 1) * kTurn;
    return std::max(holding, time_to_kill(way.kills)) + time_to_get_away(way.exits);
  }

 private:
  int might_of(Side side, auto&& counts) const {
    int might = 0;
    for (int rank = overview_.first_of(side); rank < overview_.end_of(side); ++rank) {
      if (!overview_.figures[rank].is_gone() && counts(rank))
        might += overview_.figures[rank].might;
    }
    return might;
  }

  int time_to_beat(int might) const {
    return kAnEvenFight * might / std::max(1, might_of(side_, [](int /*rank*/) { return true; }));
  }

  /// An objective or an exit.
  int time_to_clear(int goal) const {
    return time_to_beat(overview_.might_within(enemy_of(side_), goal, 2 * kTurn));
  }

  int time_to_take(ObjectiveSet objectives) const {
    int longest = 0;
    int total = 0;
    for (const Detachment& detachment : detachments_for(overview_, side_, objectives)) {
      const bool is_ours = overview_.sides[side_].stakes[detachment.objective].is_ours;
      const int taking = detachment.time + (is_ours ? 0 : time_to_clear(detachment.objective));
      longest = std::max(longest, taking);
      total += taking;
    }
    // So that a step towards any of them counts.
    return (2 * longest + total) / 3;
  }

  int time_to_kill(int kills) const {
    if (kills == 0) return 0;
    const Side enemy = enemy_of(side_);
    const Atlas& atlas = *overview_.atlas;
    std::pair<int, Spot> soonest{Atlas::kNever, 0};
    for (int rank = overview_.first_of(side_); rank < overview_.end_of(side_); ++rank) {
      if (overview_.figures[rank].is_gone()) continue;
      std::optional<int> prey = nearest_enemy(overview_, rank, true);
      if (!prey) prey = nearest_enemy(overview_, rank, false);
      if (!prey) continue;
      const Spot at = overview_.figures[*prey].at;
      soonest =
          std::min(soonest, {atlas.steps(overview_.figures[rank].at, at) * atlas.pace(rank), at});
    }
    const int guard = might_of(enemy, [&](int rank) {
      return atlas.steps(overview_.figures[rank].at, soonest.second) <= 2;
    });
    return soonest.first + time_to_beat(guard + kills * kUsualMight);
  }

  int time_to_get_away(int units) const {
    if (units == 0) return 0;
    boost::container::static_vector<int, kMostFigures> times;
    for (int rank = overview_.first_of(side_); rank < overview_.end_of(side_); ++rank) {
      if (overview_.may_leave(rank))
        times.push_back(overview_.time_to_leave(rank, overview_.figures[rank].at));
    }
    if (std::ssize(times) < units) return Atlas::kNever;
    std::sort(times.begin(), times.end());
    const int work = std::accumulate(times.begin(), times.begin() + units, 0);
    return std::max(times[units - 1], work / std::max(1, overview_.sides[side_].orders_a_turn)) +
           time_to_clear(overview_.atlas->exit_of(side_));
  }

  const Overview& overview_;
  Side side_;
};

}  // namespace

const Way* way_to_win(const Overview& overview, Side side) {
  const auto& ways = overview.sides[side].ways;
  if (ways.size() < 2) return ways.empty() ? nullptr : &ways.front();
  const Timetable timetable(overview, side);
  const Way* best = nullptr;
  std::pair<double, int> highest;
  for (const Way& way : ways) {
    const int time = timetable.time_for(way);
    const int in_hand = (way.deadline - overview.turn + 1) * kTurn - time;
    const std::pair merit = in_hand >= 0 ? std::pair(way.worth, -time) : std::pair(0.0, in_hand);
    if (best != nullptr && merit <= highest) continue;
    best = &way;
    highest = merit;
  }
  return best;
}

}  // namespace vedette::mission
