#include "evaluators/mission/detachments.h"

#include <bitset>

namespace vedette::mission {
namespace {

Detachment nearest_to(const Overview& overview, Side side, int objective,
                      const std::bitset<kMostFigures>& posted) {
  Detachment nearest{objective, overview.first_of(side), Atlas::kNever};
  for (int rank = overview.first_of(side); rank < overview.end_of(side); ++rank) {
    if (overview.figures[rank].is_gone() || posted[rank]) continue;
    if (const int time = overview.time_to_send(rank, objective); time < nearest.time)
      nearest = {objective, rank, time};
  }
  return nearest;
}

}  // namespace

boost::container::static_vector<Detachment, kMaxObjectives> detachments_for(
    const Overview& overview, Side side, ObjectiveSet objectives) {
  const auto& stakes = overview.sides[side].stakes;
  std::bitset<kMostFigures> posted;
  boost::container::static_vector<Detachment, kMaxObjectives> all;
  for (unsigned bits = objectives; bits != 0; bits &= bits - 1) {
    const int index = std::countr_zero(bits);
    if (stakes[index].worth > 0 && (!stakes[index].is_ours || stakes[index].needs_garrison))
      all.push_back(nearest_to(overview, side, index, posted));
  }
  for (auto next = all.begin(); next != all.end(); ++next) {
    std::iter_swap(next, std::ranges::max_element(next, all.end(), {}, &Detachment::time));
    if (!stakes[next->objective].needs_garrison) continue;
    posted.set(next->rank);
    for (auto later = next + 1; later != all.end(); ++later) {
      if (later->rank == next->rank) *later = nearest_to(overview, side, later->objective, posted);
    }
  }
  return all;
}

}  // namespace vedette::mission
