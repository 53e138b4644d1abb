// What is at stake in a state, under whatever the scenario language can say.
#pragma once

#include "evaluators/mission/overview.h"
#include "gamestate/mission/objectives.h"
#include "gamestate/mission/victory.h"

namespace vedette::mission {

/// The mean number of failures before a d6 gives that score or more.
constexpr int wait_for_throw(int score) { return (score - 1) / (7 - score); }

/// Roughly how many turns after this one it will be, before an event has happened.
inline int turns_until(const ScenarioEvent& event, int turn) {
  const int for_someone_to_act = event.trigger || event.is_demolition ? 2 : 0;
  return 1 + std::max(for_someone_to_act, event.from_turn - turn) + wait_for_throw(event.on);
}

/// Fills in all of an overview but its figures, which it requires.
template <View V>
class Reckoning {
 public:
  Reckoning(const V& view, Overview& overview)
      : view_(view), field_(view.field), scenario_(view.field.scenario), overview_(overview) {}

  void work_out() {
    ++overview_.edition;
    overview_.turn = view_.clock().turn;
    overview_.last_turn = scenario_.turns;
    if (const std::optional<Nightfall> ends = scenario_.ends) {
      overview_.last_turn = std::min(
          scenario_.turns, std::max(overview_.turn, ends->from) + wait_for_throw(ends->on));
    }
    const Result result = result_of(view_);
    overview_.score = static_cast<float>(result.score());
    overview_.happened = view_.ledger().surprises.happened;
    overview_.blinds = blinds_down(view_);
    for (const Side side : kSides) reckon_side(side, result.winner);
    for (const Side side : kSides) {
      const double ambition = ambition_of(side);
      const bool has_a_way = std::ranges::any_of(
          field_.goals[side], [&](const Goal& goal) { return is_feasible(side, goal); });
      for (const Goal& goal : field_.goals[side]) {
        if (goal.condition->worth >= ambition && !is_a_distraction(side, goal) &&
            (has_a_way ? is_feasible(side, goal) : is_alive(side, goal)))
          note_way(side, reckon_goal(side, goal));
      }
      if (result.winner == side && score_for(side, result.score()) < ambition - kRounding)
        pass_over_win(side);
      reckon_triggers(side);
    }
    for (const Side side : kSides) {
      for (int index = 0; index < overview_.objectives; ++index)
        overview_.sides[side].stakes[index] = stake_in(index, side);
    }
  }

 private:
  static constexpr double kRounding = 1e-6;

  bool points_matter(Side side) const { return scenario_.points_decide() || field_.target[side]; }

  bool is_alive(Side side, const Goal& goal) const {
    const ObjectiveSet lost_for_good = field_.settled(overview_.turn) & ~view_.state.held[side];
    return overview_.turn <= goal.condition->by_turn.value_or(kMaxTurns) &&
           (goal.holds & lost_for_good) == 0 &&
           std::none_of(goal.survivors.begin(), goal.survivors.end(),
                        [&](PieceId id) { return view_.is_lost(id); });
  }

  int deadline_of(const Condition& condition) const {
    return std::min(overview_.last_turn, condition.by_turn.value_or(kMaxTurns));
  }

  /// By pressing on from where its units began, so that no order can change the answer. An event
  /// might open a way, or close the one that they came by.
  bool could_ever_hold(Side side, int index, int deadline) const {
    if (holder_of(view_, index) == side || field_.has_surprises ||
        !scenario_.armies[side].deployment.empty())
      return true;
    const Atlas& usual = field_.atlas();
    for (int rank = overview_.first_of(side); rank < overview_.end_of(side); ++rank) {
      if (overview_.figures[rank].is_gone()) continue;
      const Spot start = overview_.spot_of(scenario_.place_of(overview_.regiment(rank)));
      if (4 * usual.way(rank, index, start).time <= 5 * deadline * kTurn) return true;
    }
    return false;
  }

  /// Whether the side has the troops for all that it must hold, and to get away. Part of a way to
  /// win that cannot be finished would only draw them from one that can.
  bool is_feasible(Side side, const Goal& goal) const {
    int troops = 0;
    for (int rank = overview_.first_of(side); rank < overview_.end_of(side); ++rank)
      troops += overview_.figures[rank].is_gone() ? 0 : 1;
    for (unsigned bits = goal.holds; bits != 0; bits &= bits - 1) {
      const int index = std::countr_zero(bits);
      const Objective& objective = scenario_.objectives[index];
      if (!could_ever_hold(side, index, deadline_of(*goal.condition))) return false;
      troops -= needs_garrison(objective) && !objective.until ? 1 : 0;
    }
    const int to_leave = std::max(0, goal.condition->exited - departed(view_, side));
    return troops >= to_leave && is_alive(side, goal);
  }

  /// Whether it needs several objectives, not all of which the side has or has set out for. The
  /// network sees each by itself, and so would take half of one way to win and half of another.
  bool is_a_distraction(Side side, const Goal& goal) const {
    const std::optional<ObjectiveSet> course = overview_.course[side];
    return course && std::popcount(goal.holds) > 1 && (goal.holds & ~*course) != 0 &&
           (goal.holds & ~view_.state.held[side]) != 0;
  }

  bool needs_garrison(const Objective& objective) const {
    const Control control = scenario_.control_of(objective);
    return control != Control::last && control != Control::taken;
  }

  /// Whether the side could be there in time, with more than twice the might that the enemy could.
  bool is_for_the_taking(Side side, int index, int deadline) const {
    BySide<int> might;
    for (int rank = 0; rank < overview_.units; ++rank) {
      const bool is_posted =
          overview_.regiment(rank).tether && overview_.time_to(rank, index) > 2 * kTurn;
      if (!overview_.figures[rank].is_gone() && !is_posted &&
          overview_.spare(rank, overview_.time_to(rank, index), deadline) >= 0)
        might[overview_.side_of(rank)] += overview_.figures[rank].might;
    }
    return might[side] > 2 * might[enemy_of(side)];
  }

  /// The worth of the greatest win that is safely within reach, for which lesser ones are passed
  /// over. It is 0 if there is none.
  double ambition_of(Side side) const {
    const auto is_lesser = [](const Goal& goal) { return goal.condition->worth < 1; };
    if (std::ranges::none_of(field_.goals[side], is_lesser)) return 0;
    double ambition = 0;
    for (const Goal& goal : field_.goals[side]) {
      const Condition& condition = *goal.condition;
      bool is_safe = goal.holds != 0 && is_alive(side, goal) && goal.victims.empty() &&
                     condition.exited + condition.destroyed == 0 &&
                     have_happened(view_, goal.happened);
      for (unsigned bits = goal.holds; is_safe && bits != 0; bits &= bits - 1)
        is_safe = is_for_the_taking(side, std::countr_zero(bits), deadline_of(condition));
      if (is_safe) ambition = std::max(ambition, condition.worth);
    }
    return ambition;
  }

  /// If the network saw what is in hand, it would cling to that.
  void pass_over_win(Side side) {
    overview_.sides[side].posture = Posture::behind;
    overview_.sides[enemy_of(side)].posture = Posture::ahead;
    overview_.score = score_for(side, 0.0F);
  }

  int nerve_of(Side side) const {
    const Army& army = scenario_.armies[side];
    int nerve = 0;
    for (const UnitId id : field_.ids(side))
      nerve += overview_.figures[field_.rank_of(id)].is_gone() ? 0 : 1;
    if (army.when_broken == WhenBroken::fights_on || is_exhausted(view_, side)) return nerve;
    if (army.break_point) nerve = std::min(nerve + 1, losses_to_break(view_, side));
    if (const std::optional<int> target = field_.target[enemy_of(side)])
      nerve = std::min(nerve, *target - points(view_, enemy_of(side)));
    return std::max(0, nerve);
  }

  /// Until that event, if it is one and has yet to happen.
  int turns_to(EventSet event) const {
    return have_happened(view_, event)
               ? 0
               : turns_until(scenario_.events[std::countr_zero(event)], overview_.turn);
  }

  int turns_to_wait(UnitId id) const {
    const int until = field_.regiment(id).waits_until;
    if (field_.alarm(id) == 0) return until - overview_.turn;
    const int turns = std::max(1, turns_to(field_.alarm(id)));
    return until == 1 ? turns : std::min(turns, until - overview_.turn);
  }

  /// What sets off an event that the side needs is as good as a way to win.
  void reckon_triggers(Side side) {
    for (int i = std::ssize(scenario_.events) - 1; i >= 0; --i) {
      const ScenarioEvent& event = scenario_.events[i];
      if ((overview_.sides[side].needs >> i & 1) != 0 && event.trigger &&
          event.side.value_or(side) == side)
        reckon_goal(side, field_.triggers[i]);
    }
  }

  void reckon_side(Side side, std::optional<Side> leader) {
    const Army& army = scenario_.armies[side];
    const unsigned counted = points_matter(side) ? ~0U : 0;
    overview_.sides[side] = {
        .posture = leader ? (leader == side ? Posture::ahead : Posture::behind) : Posture::level,
        .points = points(view_, side) - objective_points(view_, side, ~counted),
        .nerve = nerve_of(side),
        .fate = is_exhausted(view_, side) ? 3 : static_cast<int>(army.when_broken),
        .exit_deadline = overview_.last_turn};
    int queue = 0;
    for (const UnitId id : field_.ids(side)) {
      const Regiment& unit = field_.regiment(id);
      int delay = has_flag(view_, id, kWaiting) ? turns_to_wait(id) : 0;
      const bool is_in_reserve = view_.place_of(id) == kInReserve;
      overview_.sides[side].hidden += is_in_reserve && unit.hidden ? 1 : 0;
      if (is_in_reserve && !unit.hidden && !unit.opens_the_battle()) {
        delay = std::max({delay, unit.arrives - overview_.turn,
                          has_flag(view_, id, kInSight) ? 0 : 1, turns_to(field_.summons(id))}) +
                wait_for_throw(unit.arrives_on) +
                queue++ / army.arrivals_a_turn.value_or(kMostFigures);
      }
      overview_.parts[field_.rank_of(id)] = {
          static_cast<std::uint8_t>(std::clamp(delay, 0, kMaxTurns)),
          static_cast<std::uint8_t>(points_matter(side) ? unit.exit_points : 0)};
    }
    for (int index = 0; index < overview_.objectives; ++index) {
      const Objective& objective = scenario_.objectives[index];
      gains_[side][index] =
          points_matter(side) && objective.counts_for(side) ? objective.points : 0;
      deadlines_[side][index] = std::min(overview_.last_turn, objective.until.value_or(kMaxTurns));
    }
  }

  void make_precious(PieceId id) {
    if (is_general(id) && on_map(view_.place_of(id)))
      id = unit_of(view_, field_.owner(id), view_.place_of(id));
    if (!is_general(id)) overview_.parts[field_.rank_of(id)].precious = true;
  }

  /// From that objective, if whoever takes it is needed among the so many who must still leave.
  int turns_to_get_home(Side side, int index, int leavers) const {
    if (leavers == 0 || holder_of(view_, index) == side) return 0;
    const Spot from = overview_.spot_of(scenario_.objectives[index].area.front());
    int soonest = Atlas::kNever;
    for (int rank = overview_.first_of(side); rank < overview_.end_of(side); ++rank) {
      if (overview_.figures[rank].is_gone()) continue;
      if (--leavers < 0) return 0;
      soonest = std::min(soonest, overview_.time_to_leave(rank, from));
    }
    return soonest < Atlas::kNever ? (soonest + kTurn - 1) / kTurn : 0;
  }

  void note_way(Side side, const Way& way) {
    if (way.holds != 0 || way.exits + way.kills > 0) overview_.sides[side].ways.push_back(way);
  }

  Way reckon_goal(Side side, const Goal& goal) {
    const Condition& condition = *goal.condition;
    Standing& standing = overview_.sides[side];
    const int deadline = deadline_of(condition);
    const auto lacks = [](int& least, int number) {
      least = least == 0 || number <= 0 ? std::max(least, number) : std::min(least, number);
    };
    const int held = std::popcount<unsigned>(view_.state.held[side] & goal.holds);
    const int streak = goal.streak ? view_.ledger().streaks[*goal.streak] : 0;
    const int gone = std::min(condition.exited, departed(view_, side));
    int killed = std::min(condition.destroyed, units_destroyed(view_, enemy_of(side)));
    for (unsigned bits = goal.holds; bits != 0; bits &= bits - 1) {
      const int index = std::countr_zero(bits);
      gains_[side][index] += kDecisive;
      const int afterwards = std::max(condition.for_turns - 1,
                                      turns_to_get_home(side, index, condition.exited - gone));
      deadlines_[side][index] = std::min(deadlines_[side][index], deadline - afterwards);
      conditioned_ |= 1U << index;
    }
    if (goal.holds != 0 && !condition.at_end) {
      lacks(standing.turns_to_hold, condition.for_turns - streak);
      standing.is_on_a_streak |= goal.streak && held == std::popcount(goal.holds);
    }
    if (condition.exited > gone) {
      standing.exit_deadline =
          standing.exits_needed > 0 ? std::max(standing.exit_deadline, deadline) : deadline;
      lacks(standing.exits_needed, condition.exited - gone);
      for (const UnitId id : field_.leavers[side])
        overview_.parts[field_.rank_of(id)].exit_worth = kDecisive;
    }
    for (const PieceId id : goal.victims) killed += view_.is_lost(id) ? 1 : 0;
    for (const PieceId id : goal.victims) make_precious(id);
    for (const PieceId id : goal.survivors) make_precious(id);
    const int to_kill = condition.destroyed + std::ssize(goal.victims);
    lacks(standing.kills_needed, to_kill - killed);
    const EventSet lacking = goal.happened & ~overview_.happened;
    const int seen = std::popcount(goal.happened) - std::popcount(lacking);
    standing.needs |= lacking;
    if (!condition.at_end && goal.holds == 0 && condition.exited + to_kill == gone + killed &&
        std::has_single_bit(lacking))
      standing.wins_by |= lacking;
    const int parts = std::popcount(goal.happened) + std::popcount(goal.holds) +
                      (goal.streak ? condition.for_turns : 0) + condition.exited + to_kill;
    if (parts > 0)
      standing.progress =
          std::max(standing.progress, static_cast<float>(held + streak + gone + killed + seen) /
                                          static_cast<float>(parts));
    return {.worth = condition.worth,
            .deadline = deadline,
            .holds = goal.holds,
            .turns_to_hold = condition.for_turns - streak,
            .exits = condition.exited - gone,
            .kills = to_kill - killed};
  }

  Stake stake_in(int index, Side side) const {
    const Side enemy = enemy_of(side);
    const Control control = scenario_.control_of(scenario_.objectives[index]);
    const std::optional<Side> holder = holder_of(view_, index);
    const int worth = gains_[side][index] + gains_[enemy][index];
    if (worth == 0 || (field_.settled(overview_.turn) >> index & 1) != 0) return {};
    if (gains_[side][index] == 0 && !could_ever_hold(enemy, index, overview_.last_turn)) return {};
    const int swing = holder ? worth : gains_[side][index];
    const int lead = overview_.sides[side].points - overview_.sides[enemy].points;
    const bool wins = field_.target[side] && holder != side &&
                      overview_.sides[side].points + gains_[side][index] >= *field_.target[side];
    const bool decides = wins || (conditioned_ >> index & 1) != 0 ||
                         (holder == side ? lead >= 0 && swing >= lead : lead <= 0 && swing > -lead);
    return {.worth = static_cast<std::uint8_t>(std::min(worth, 4 * kDecisive)),
            .grade = static_cast<std::uint8_t>(decides ? 3 : std::min(worth / 3, 2)),
            .deadline = static_cast<std::int16_t>(deadlines_[side][index] -
                                                  (control == Control::garrisoned ? 1 : 0)),
            .is_ours = holder == side,
            .is_theirs = holder == enemy,
            .needs_garrison = needs_garrison(scenario_.objectives[index]),
            .is_ward = !holder && gains_[side][index] == 0};
  }

  const V& view_;
  const Forces& field_;
  const Scenario& scenario_;
  Overview& overview_;
  /// What holding each objective is worth to each side, and by when.
  BySide<std::array<int, kMaxObjectives>> gains_;
  BySide<std::array<int, kMaxObjectives>> deadlines_;
  unsigned conditioned_ = 0;
};

}  // namespace vedette::mission
