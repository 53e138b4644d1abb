#include "evaluators/mission/force_count.h"

namespace vedette::mission {
namespace {

/// The two that it most wants, or -1.
std::array<int, 2> chief_prizes(const Overview& overview, Side side) {
  std::array<int, 2> chief{-1, -1};
  const auto rank = [&](int index) {
    return index < 0 ? 0
                     : overview.sides[side].stakes[index].worth +
                           64 * overview.sides[side].stakes[index].grade;
  };
  for (int index = 0; index < overview.objectives; ++index) {
    if (overview.sides[side].stakes[index].is_ours || rank(index) <= rank(chief[1])) continue;
    chief[1] = index;
    if (rank(index) > rank(chief[0])) std::swap(chief[0], chief[1]);
  }
  return chief;
}

Approach approach_of(const Overview& overview, Side side, const Race& race) {
  Approach approach;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Figure figure = overview.figures[rank];
    if (figure.is_gone()) continue;
    const int time = overview.time_to(rank, race.objective);
    const int spare = overview.spare(rank, time, race.deadline);
    approach.soonest = std::min(approach.soonest, time);
    approach.most_spare = std::max(approach.most_spare, spare);
    approach.might_at_hand += time <= 2 * kTurn ? figure.might : 0;
    if (spare < 0) continue;
    approach.might_in_time += figure.might;
    ++approach.units;
    approach.total_time += time;
  }
  return approach;
}

}  // namespace

void ForceCount::choose_races(const Overview& overview) {
  races_.clear();
  for (const Side side : kSides) {
    rolls_[side].races.clear();
    for (const int objective : chief_prizes(overview, side)) {
      if (objective < 0) continue;
      const int deadline = overview.sides[side].stakes[objective].deadline;
      const auto same = std::find_if(races_.begin(), races_.end(), [&](const Race& race) {
        return race.objective == objective && race.deadline == deadline;
      });
      rolls_[side].races.push_back(same - races_.begin());
      if (same == races_.end()) races_.push_back({objective, deadline});
    }
  }
}

void ForceCount::count(const Overview& overview, Side side) {
  int present = 0;
  int ready = 0;
  int in_time = 0;
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    const Figure figure = overview.figures[rank];
    const int delay = overview.parts[rank].delay;
    present += figure.is_present() ? 1 : 0;
    ready += delay == 0 ? figure.might : 0;
    in_time += delay <= overview.last_turn - overview.turn ? figure.might : 0;
  }
  rolls_[side].present = present;
  rolls_[side].might_ready = ready;
  rolls_[side].might_in_time = in_time;
  for (Race& race : races_) race.approaches[side] = approach_of(overview, side, race);
}

}  // namespace vedette::mission
