// Who has won, and why: S3 to S6, S9, S21 and S22.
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

/// What the side's units that are `so` count for towards a break, beyond one each.
template <View V>
int extra_weight(const V& view, Side side, const auto& is_so) {
  int extra = 0;
  for (const UnitId id : view.field.weighted[side]) {
    if (is_so(id)) extra += view.field.scenario.types[view.field.regiment(id).type].counts_for - 1;
  }
  return extra;
}

template <View V>
int losses_towards_a_break(const V& view, Side side) {
  return view.units_lost(side) +
         extra_weight(view, side, [&](UnitId id) { return view.is_lost(id); });
}

/// The losses that break a side, counting only the units that have come on or are hidden. Requires
/// a side that has a `break_point`.
template <View V>
int break_point(const V& view, Side side) {
  constexpr double kRounding = 1e-9;  // 0.3 of 10 is 3, though not in binary.
  int fielded = view.units_lost(side) + view.units_standing(side) + departed(view, side);
  for (const UnitId id : view.field.expendables[side]) {
    const Cell at = view.place_of(id);
    fielded -= view.is_lost(id) || at == kInReserve || at == kLeftOut ? 0 : 1;
  }
  for (const UnitId id : view.field.hidden[side])
    fielded += view.place_of(id) == kInReserve && !view.field.regiment(id).expendable ? 1 : 0;
  fielded += extra_weight(view, side, [&](UnitId id) {
    const Cell at = view.place_of(id);
    return at != kLeftOut && (at != kInReserve || view.field.regiment(id).hidden);
  });
  const double share = *view.field.scenario.armies[side].break_point * fielded;
  return std::max(1, static_cast<int>(share + 1 - kRounding));
}

template <View V>
int losses_to_break(const V& view, Side side) {
  return break_point(view, side) - losses_towards_a_break(view, side);
}

template <View V>
bool has_reached_target(const V& view, Side side) {
  return view.field.target[side] && points(view, side) >= *view.field.target[side];
}

template <View V>
bool is_destroyed(const V& view, Side side) {
  const absl::Span<const UnitId> ids = view.field.ids(side);
  return std::all_of(ids.begin(), ids.end(),
                     [&](UnitId id) { return view.is_lost(id) || view.place_of(id) == kLeftOut; });
}

template <View V>
bool has_lost_its_share(const V& view, Side side) {
  return view.field.scenario.armies[side].break_point && losses_to_break(view, side) <= 0;
}

template <View V>
bool is_broken(const V& view, Side side) {
  return has_lost_its_share(view, side) || is_destroyed(view, side) ||
         (view.field.scenario.ends_as_in_0_2 && has_reached_target(view, enemy_of(side)));
}

/// S9: some of its units have left, and none is on the table or still to come.
template <View V>
bool has_marched_off(const V& view, Side side) {
  if (view.field.leavers[side].empty() || departed(view, side) == 0) return false;
  const absl::Span<const UnitId> ids = view.field.ids(side);
  return std::all_of(ids.begin(), ids.end(), [&](UnitId id) {
    return view.is_lost(id) || whereabouts_of(view.place_of(id)) > Whereabouts::to_come;
  });
}

/// E17: the enemy has reached its target, and so wins whatever the side would do when broken.
template <View V>
bool is_outscored(const V& view, Side side) {
  const Scenario& scenario = view.field.scenario;
  return has_reached_target(view, enemy_of(side)) &&
         (!scenario.ends_as_in_0_2 || scenario.armies[side].when_broken == WhenBroken::loses);
}

/// S6: it has broken and so lost, has nothing left to go on with, or is outscored.
template <View V>
bool is_beaten(const V& view, Side side) {
  const bool loses = view.field.scenario.armies[side].when_broken == WhenBroken::loses;
  return (loses && has_lost_its_share(view, side)) || is_outscored(view, side) ||
         is_destroyed(view, side);
}

template <View V>
bool is_exhausted(const V& view, Side side) {
  return view.ledger().command[side].exhausted;
}

/// Expendable or not.
template <View V>
int units_destroyed(const V& view, Side side) {
  int count = view.units_lost(side);
  for (const UnitId id : view.field.expendables[side]) count += view.is_lost(id) ? 1 : 0;
  return count;
}

/// S5. `ending` says that the battle has run its course.
template <View V>
bool is_met(const V& view, Side side, const Goal& goal, bool ending) {
  const Condition& condition = *goal.condition;
  const auto is_lost = [&](PieceId id) { return view.is_lost(id); };
  return (ending || !condition.at_end) &&
         view.clock().turn <= condition.by_turn.value_or(kMaxTurns) &&
         (view.state.held[side] & goal.holds) == goal.holds && have_happened(view, goal.happened) &&
         (!goal.streak || view.ledger().streaks[*goal.streak] >= condition.for_turns) &&
         (condition.exited == 0 || departed(view, side) >= condition.exited) &&
         (condition.destroyed == 0 ||
          units_destroyed(view, enemy_of(side)) >= condition.destroyed) &&
         std::all_of(goal.victims.begin(), goal.victims.end(), is_lost) &&
         std::none_of(goal.survivors.begin(), goal.survivors.end(), is_lost);
}

/// Of the side's ways to win that are, the first that is worth most.
template <View V>
const Condition* condition_met(const V& view, Side side, bool ending) {
  const Condition* best = nullptr;
  for (const Goal& goal : view.field.goals[side]) {
    const bool is_better = best == nullptr || goal.condition->worth > best->worth;
    if (is_better && is_met(view, side, goal, ending)) best = goal.condition;
  }
  return best;
}

struct Result {
  enum class Cause : std::uint8_t {
    condition,
    both_conditions,
    broke,
    destroyed,
    otherwise,
    points,
    tie,
    /// A lead, but less than any grade's.
    narrow
  };
  /// Why the battle stopped, if no side had won it outright.
  enum class Close : std::uint8_t { none, time, nightfall, exhaustion, marched_off };

  std::optional<Side> winner;
  Cause cause{};
  Close close{};
  /// The winner's, in the scenario that the battle was set up from.
  const Condition* condition = nullptr;

  /// The winner's score, and what the scenario calls such a win, if anything.
  double worth = 1;
  std::string_view title;

  double score() const { return winner ? score_for(*winner, worth) : 0.5; }
};

template <View V>
Result::Close close_of(const V& view) {
  using Close = Result::Close;
  if (view.clock().turn >= view.field.scenario.turns) return Close::time;
  if (has_marched_off(view, Side::blue) || has_marched_off(view, Side::red))
    return Close::marched_off;
  if (is_exhausted(view, Side::blue) && is_exhausted(view, Side::red)) return Close::exhaustion;
  const auto is_won = [&](Side side) {
    return is_beaten(view, enemy_of(side)) || condition_met(view, side, false) != nullptr;
  };
  return is_won(Side::blue) || is_won(Side::red) ? Close::none : Close::nightfall;
}

/// S4 and S22. `lead` is blue's.
inline Result result_on_points(const Scenario& scenario, int lead, Result::Close close) {
  using Cause = Result::Cause;
  const Grade* earned = nullptr;
  const Grade* least = nullptr;
  for (const Grade& grade : scenario.grades) {
    if (least == nullptr || grade.lead < least->lead) least = &grade;
    if (grade.lead <= magnitude(lead) && (earned == nullptr || grade.lead > earned->lead))
      earned = &grade;
  }
  const Side leader = lead > 0 ? Side::blue : Side::red;
  if (earned != nullptr)
    return {leader, Cause::points, close, nullptr, earned->worth, earned->name};
  if (least == nullptr && lead != 0) return {leader, Cause::points, close};
  return {scenario.wins_ties, lead == 0 ? Cause::tie : Cause::narrow, close, nullptr,
          least != nullptr ? least->worth : 1};
}

/// If the battle ends as it stands. One side's break does not make it the end for `at_end`, even in
/// the last turn, or a side could win though it broke.
template <View V>
Result result_of(const V& view) {
  using Cause = Result::Cause;
  const Scenario& scenario = view.field.scenario;
  const bool blue_beaten = is_beaten(view, Side::blue);
  const bool red_beaten = is_beaten(view, Side::red);
  const bool cut_short = blue_beaten != red_beaten && !scenario.ends_as_in_0_2;
  const Result::Close close = cut_short ? Result::Close::none : close_of(view);
  const bool ending = close != Result::Close::none || (blue_beaten && red_beaten);
  const BySide<const Condition*> met{
      {condition_met(view, Side::blue, ending), condition_met(view, Side::red, ending)}};
  if (met[Side::blue] != nullptr && met[Side::red] != nullptr) {
    return {scenario.wins_ties, Cause::both_conditions, close, nullptr,
            met[scenario.wins_ties.value_or(Side::blue)]->worth};
  }
  for (const Side side : kSides) {
    if (met[side] == nullptr) continue;
    const bool has_beaten_them = blue_beaten != red_beaten && red_beaten == (side == Side::blue);
    if (met[side]->worth == 1 || !has_beaten_them)
      return {side, Cause::condition, close, met[side], met[side]->worth, met[side]->name};
  }
  if (blue_beaten != red_beaten) {
    const Side winner = red_beaten ? Side::blue : Side::red;
    if (is_outscored(view, enemy_of(winner))) return {winner, Cause::points};
    if (scenario.armies[enemy_of(winner)].when_broken != WhenBroken::loses)
      return {winner, Cause::destroyed};
    return {winner, has_lost_its_share(view, enemy_of(winner)) ? Cause::broke : Cause::destroyed};
  }
  if (!scenario.points_decide()) return {scenario.otherwise, Cause::otherwise, close};
  return result_on_points(scenario, points(view, Side::blue) - points(view, Side::red), close);
}

}  // namespace vedette::mission
