#include "evaluators/mission/departures.h"

#include <bitset>

namespace vedette::mission {
namespace {

/// With no more turns to spare than this, a unit is running late.
constexpr int kLittleTime = 3;

/// Each one's time to leave, and its rank.
using Leavers = boost::container::static_vector<std::pair<int, int>, kMostFigures>;

/// An objective that the side has to hold until a turn that has yet to come.
std::optional<int> held_for_a_time(const Overview& overview, Side side) {
  for (int index = 0; index < overview.objectives; ++index) {
    if (overview.sides[side].stakes[index].worth > 0 &&
        overview.forces->scenario.objectives[index].until)
      return index;
  }
  return std::nullopt;
}

/// The troops nearest to such an objective, but none that the side needs to get away.
std::bitset<kMostFigures> rearguard(const Overview& overview, Side side,
                                    absl::Span<const int> free) {
  const std::optional<int> index = held_for_a_time(overview, side);
  if (!index) return {};
  const int needed = overview.sides[side].exits_needed;
  boost::container::static_vector<std::pair<int, int>, kMostFigures> troops;
  int to_spare = -needed;
  for (const int rank : free) {
    if (!overview.may_leave(rank)) continue;
    ++to_spare;
    if (overview.branch_of(rank) < Branch::guns)
      troops.emplace_back(overview.time_to(rank, *index), rank);
  }
  // Some will be lost on the way.
  if (needed > 0 && to_spare > 1) to_spare /= 2;
  std::sort(troops.begin(), troops.end());
  std::bitset<kMostFigures> chosen;
  for (int i = 0; i < std::min<int>(to_spare, std::ssize(troops)); ++i)
    chosen.set(troops[i].second);
  return chosen;
}

/// With too few orders for all, they go to those who would be away soonest.
void hurry(const Overview& overview, const Standing& standing, const Way* way, Leavers leavers,
           absl::Span<Aim> aims) {
  constexpr int kTurnsInHand = 2;
  std::sort(leavers.begin(), leavers.end());
  const bool is_counted = way != nullptr && way->exits > 0;
  const int needed = std::min<int>(is_counted ? way->exits : kMostFigures, std::ssize(leavers));
  const int deadline = is_counted ? way->deadline : standing.exit_deadline;
  int work = 0;
  for (int place = 0; place < needed; ++place) work += leavers[place].first;
  for (int place = 0; place < std::ssize(leavers); ++place) {
    const auto [alone, rank] = leavers[place];
    const int time = std::max(alone, work / std::max(1, standing.orders_a_turn));
    const bool is_late = overview.spare(rank, time, deadline) <= kLittleTime;
    const bool is_due = overview.spare(rank, time + (time - kTurn) / 2, deadline) < kTurnsInHand;
    const bool is_spare = place >= needed && (place >= standing.orders_a_turn ||
                                              overview.spare(rank, alone, deadline) < 0);
    aims[rank] = {Aim::Kind::leave, 0,
                  static_cast<std::uint8_t>(is_late ? 2 * kUsualZeal : kUsualZeal),
                  is_spare ? Aim::Need::spare : (is_due ? Aim::Need::due : Aim::Need::wanted)};
  }
}

}  // namespace

void send_off(const Overview& overview, Side side, Intent intent, const Way* way,
              absl::Span<const int> free, absl::Span<Aim> aims) {
  if (intent != Intent::natural && intent != Intent::get_away) return;
  const Standing& standing = overview.sides[side];
  const bool is_natural = intent == Intent::natural;
  const bool has_other_work = is_natural && way != nullptr && standing.exits_needed > 0 &&
                              (way->exits == 0 || way->kills > 0);
  const auto stays = is_natural ? rearguard(overview, side, free) : std::bitset<kMostFigures>();
  Leavers leavers;
  for (const int rank : free) {
    if (!overview.may_leave(rank) || (has_other_work && !overview.is_sheltered(rank))) continue;
    const int time = overview.time_to_leave(rank, overview.figures[rank].at);
    const int spare = overview.spare(rank, time, standing.exit_deadline);
    if (spare >= 0 && (!stays[rank] || spare <= kLittleTime)) leavers.emplace_back(time, rank);
  }
  hurry(overview, standing, way, leavers, aims);
}

}  // namespace vedette::mission
