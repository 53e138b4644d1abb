// Who has won, and why: S3, S4 and S9.
#pragma once

#include <bit>

#include "gamestate/mission/board.h"

namespace vedette::mission {

/// How many of the side's units have left by an exit.
template <View V>
int departed(const V& view, Side side) {
  int count = 0;
  for (const UnitId id : view.field.leavers[side]) count += view.place_of(id) == kDeparted ? 1 : 0;
  return count;
}

/// Of the objectives that it holds, among these.
template <View V>
int objective_points(const V& view, Side side, unsigned among = ~0U) {
  int points = 0;
  for (unsigned held = view.state.held[side] & among; held != 0; held &= held - 1) {
    const Objective& objective = view.field.scenario.objectives[std::countr_zero(held)];
    points += objective.counts_for(side) ? objective.points : 0;
  }
  return points;
}

template <View V>
int exit_points(const V& view, Side side) {
  int points = 0;
  for (const UnitId id : view.field.leavers[side]) {
    if (view.place_of(id) == kDeparted) points += view.field.regiment(id).exit_points;
  }
  return points;
}

template <View V>
int generals_lost(const V& view, Side side) {
  int count = 0;
  for (const PieceId id : view.field.generals(side)) count += view.is_lost(id) ? 1 : 0;
  return count;
}

template <View V>
int points(const V& view, Side side) {
  return view.units_lost(enemy_of(side)) + generals_lost(view, enemy_of(side)) +
         objective_points(view, side) + exit_points(view, side);
}

/// The losses that break a side, counting only the units that have come on. Requires a side that
/// has a `break_point`.
template <View V>
int break_point(const V& view, Side side) {
  constexpr double kRounding = 1e-9;  // 0.3 of 10 is 3, though not in binary.
  const int fielded = view.units_lost(side) + view.units_standing(side) + departed(view, side);
  const double share = *view.field.scenario.armies[side].break_point * fielded;
  return std::max(1, static_cast<int>(share + 1 - kRounding));
}

template <View V>
int losses_to_break(const V& view, Side side) {
  return break_point(view, side) - view.units_lost(side);
}

template <View V>
bool has_reached_target(const V& view, Side side) {
  return view.field.target[side] && points(view, side) >= *view.field.target[side];
}

template <View V>
bool is_destroyed(const V& view, Side side) {
  const absl::Span<const UnitId> ids = view.field.ids(side);
  return std::all_of(ids.begin(), ids.end(), [&](UnitId id) { return view.is_lost(id); });
}

template <View V>
bool has_lost_its_share(const V& view, Side side) {
  return view.field.scenario.armies[side].break_point && losses_to_break(view, side) <= 0;
}

template <View V>
bool is_broken(const V& view, Side side) {
  return has_lost_its_share(view, side) || has_reached_target(view, enemy_of(side)) ||
         is_destroyed(view, side);
}

/// S9: some of its units have left, and none is on the table or still to come.
template <View V>
bool has_marched_off(const V& view, Side side) {
  if (view.field.leavers[side].empty() || departed(view, side) == 0) return false;
  const absl::Span<const UnitId> ids = view.field.ids(side);
  return std::all_of(ids.begin(), ids.end(),
                     [&](UnitId id) { return view.is_lost(id) || view.place_of(id) == kDeparted; });
}

struct Result {
  enum class Cause : std::uint8_t { broke, destroyed, points, tie };

  std::optional<Side> winner;
  Cause cause{};

  double score() const { return winner ? score_for(*winner, 1.0) : 0.5; }
};

/// If the battle ends as it stands.
template <View V>
Result result_of(const V& view) {
  using Cause = Result::Cause;
  if (const bool red_broken = is_broken(view, Side::red);
      is_broken(view, Side::blue) != red_broken) {
    const Side winner = red_broken ? Side::blue : Side::red;
    if (has_reached_target(view, winner)) return {winner, Cause::points};
    return {winner, has_lost_its_share(view, enemy_of(winner)) ? Cause::broke : Cause::destroyed};
  }
  const int lead = points(view, Side::blue) - points(view, Side::red);
  if (lead == 0) return {view.field.scenario.wins_ties, Cause::tie};
  return {lead > 0 ? Side::blue : Side::red, Cause::points};
}

}  // namespace vedette::mission
