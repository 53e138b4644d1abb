// All that happens between turns: the throws for the armies, deployment, events, the end of the
// battle, and arrivals. A rule set hands
// the play over here, and is told when it is to go on.
#pragma once

#include "gamestate/mission/arrivals.h"
#include "gamestate/mission/command.h"
#include "gamestate/mission/common_orders.h"
#include "gamestate/mission/diced_armies.h"
#include "gamestate/mission/events.h"
#include "gamestate/mission/objectives.h"
#include "gamestate/mission/victory.h"

namespace vedette::mission {

// As in the Game concept. Each requires an interlude, or for a roll an interruption.

constexpr Actor actor_in(auto step, Side side) {
  const auto interlude = static_cast<Interlude>(step);
  return interlude == Interlude::deployment || interlude == Interlude::entry ? actor_for(side)
                                                                             : Actor::dice;
}

template <View V>
[[gnu::cold]] void list_decisions(const V& view, ActionList& list) {
  if (is_in(view, Interlude::deployment)) return Deployment(view).list(list);
  for (const Cell cell : entries_for(view, next_in_sight(view)))
    list.push_back(Order{Verb::enter, cell, cell});
}

/// A d6 that needs that score.
inline void list_test(int score, Verb passed, Verb failed, OutcomeList& list) {
  const std::uint64_t too_low = score - 1;
  list.push_back({Order{passed}, 6 - too_low});
  if (too_low > 0) list.push_back({Order{failed}, too_low});
}

template <View V>
[[gnu::cold]] void list_outcomes(const V& view, OutcomeList& list) {
  const Scenario& scenario = view.field.scenario;
  const Surprises now = view.ledger().surprises;
  if (now.interruption > Interruption::demolition) return list_finds(view, list);
  if (now.interruption == Interruption::demolition || is_in(view, Interlude::events))
    return list_test(scenario.events[now.subject].on, Verb::happens, Verb::fails, list);
  if (is_in(view, Interlude::armies)) return list_armies(view, list);
  if (is_in(view, Interlude::ending))
    return list_test(scenario.ends->on, Verb::night_falls, Verb::goes_on, list);
  if (is_in(view, Interlude::arrivals)) {
    return list_test(view.field.piece(next_column(view).front()).arrives_on, Verb::arrives,
                     Verb::delayed, list);
  }
  for (const Cell cell : entries_for(view, next_in_sight(view)))
    list.push_back({Order{Verb::enter, cell, cell}, 1});
}

/// For a game whose turn N starts with segment N times `segments`. Each side's deployment is one of
/// the two before the first.
template <View V>
Moment moment_in(const V& view, int segments) {
  const int turn = view.clock().turn;
  if (is_in(view, Interlude::armies)) return {.turn = turn, .segment = segments - 2};
  if (!is_in(view, Interlude::deployment)) {
    const bool is_over = is_in(view, Interlude::ending) || is_in(view, Interlude::events);
    return {.turn = turn,
            .segment = segments * (turn + (is_over ? 1 : 0)),
            .last_turn = turn == view.field.scenario.turns};
  }
  return {.turn = turn,
          .segment = segments - (view.clock().side == view.first_to_deploy() ? 2 : 1),
          .ordering = true,
          .orders_left = Deployment(view).pieces_left(),
          .deploying = true,
          .later_orders = 1};
}

/// What the rule set is to do.
enum class Next : std::uint8_t { wait, begin_turn, end_battle };

inline constexpr Saying kExhausted{Saying::Kind::other, "Exhaustion ends all attacks by {army}"};

template <class Board>
class Interludes {
 public:
  explicit Interludes(const Board& board) : board_(board), view_(board.view()) {}

  /// Goes on from a file that has no position.
  Next open() const {
    if (is_in(view_, Interlude::armies)) return Next::wait;
    if (!is_in(view_, Interlude::deployment)) return call_arrivals();
    return Deployment(view_).pieces_left() > 0 ? Next::wait : finish_deploying();
  }

  /// After every action: who stands in the objectives now, and who has the enemy near.
  void review() const {
    if (view_.field.is_watched) [[unlikely]]
      look_round();
  }

  /// The check for a break within a turn, which each rule set makes at its own moments.
  bool ends_battle() const {
    review();
    return is_over_for_a_side();
  }

  /// Once both sides have played.
  Next end_turn() const {
    review();
    for (const Side side : kSides) {
      for (const Goal& goal : view_.field.goals[side]) count_streak(side, goal);
    }
    return view_.field.has_surprises ? begin_events() : judge_turn();
  }

  /// Requires that any event which this brings about has been seen to.
  [[gnu::cold]] Next play(Order order) const {
    switch (order.verb) {
      case Verb::end: return finish_deploying();
      case Verb::place: place_unit(board_, order); return Next::wait;
      case Verb::post: post_general(board_, order); return Next::wait;
      case Verb::musters: field_army(board_, index_of(order.to)); return next_army();
      case Verb::happens:
      case Verb::fails: return look_for_events(view_.ledger().surprises.subject + 1);
      case Verb::night_falls: return Next::end_battle;
      case Verb::goes_on: return next_turn();
      case Verb::enter: Arrivals(board_).enter(order.to); return next_arrival();
      default: Arrivals(board_).roll(order.verb == Verb::arrives); return next_arrival();
    }
  }

 private:
  Next wait_for(Interlude interlude) const {
    board_.clock().step = static_cast<decltype(board_.clock().step)>(interlude);
    return Next::wait;
  }

  Next next_army() const {
    if (side_to_muster(view_)) return Next::wait;
    const auto& zones = view_.field.deployment;
    wait_for(zones[Side::blue].any() || zones[Side::red].any() ? Interlude::deployment
                                                               : Interlude::arrivals);
    for (const PieceId id : view_.field.pieces())
      set_flag(board_, id, kPending, is_to_place(view_, id, view_.place_of(id)));
    return open();
  }

  [[gnu::cold]] Next begin_events() const {
    const std::vector<ScenarioEvent>& events = view_.field.scenario.events;
    for (std::size_t i = 0; i < events.size(); ++i)
      count_streak(events[i].side.value_or(Side::blue), view_.field.triggers[i]);
    return look_for_events(0);
  }

  /// One that changes the ground is a step of its own, even if it needs no die.
  Next look_for_events(int first) const {
    const std::vector<ScenarioEvent>& events = view_.field.scenario.events;
    for (int i = first; i < std::ssize(events); ++i) {
      if (!is_ripe(view_, i)) continue;
      if (events[i].on > 1 || events[i].ground) {
        interrupt(board_, Interruption::none, i);
        return wait_for(Interlude::events);
      }
      bring_about(board_, i);
    }
    interrupt(board_, Interruption::none);
    review();
    return judge_turn();
  }

  Next judge_turn() const {
    const Scenario& scenario = view_.field.scenario;
    const bool won = condition_met(view_, Side::blue, false) != nullptr ||
                     condition_met(view_, Side::red, false) != nullptr;
    // Whether it is also the end must not hang on when the rule set last looked for a break.
    if (won && !scenario.ends_as_in_0_2) {
      for (const Side side : kSides) tire(side);
    }
    if (won || is_over_for_a_side() || board_.clock().turn >= scenario.turns)
      return Next::end_battle;
    Objectives(board_).report_settled();
    return scenario.ends && board_.clock().turn >= scenario.ends->from ? wait_for(Interlude::ending)
                                                                       : next_turn();
  }

  [[gnu::noinline]] void look_round() const {
    constexpr int kWithinEarshot = 2;
    if (view_.is_over() || is_in(view_, Interlude::deployment) || is_in(view_, Interlude::armies))
      return;
    Objectives(board_).recount();
    for (const UnitId id : view_.field.ids()) {
      if (!has_flag(view_, id, kWaiting) || !on_map(view_.place_of(id))) continue;
      if (steps_to_nearest(view_, enemy_of(view_.field.owner(id)), view_.place_of(id)) <=
          kWithinEarshot)
        rouse(board_, id);
    }
  }

  void tire(Side side) const {
    if (view_.field.scenario.armies[side].when_broken != WhenBroken::exhausted) return;
    if (is_exhausted(view_, side) || !is_broken(view_, side)) return;
    Ledger ledger = view_.ledger();
    ledger.command[side].exhausted = true;
    board_.keep(ledger);
    board_.announce(kExhausted, side);
  }

  [[gnu::cold]] bool has_won_already(Side side) const {
    if (view_.field.scenario.ends_as_in_0_2) return condition_met(view_, side, true) != nullptr;
    const bool beaten = is_beaten(view_, side);
    return condition_met(view_, side, !beaten) != nullptr ||
           (!beaten && is_beaten(view_, enemy_of(side)));
  }

  bool is_over_for_a_side() const {
    bool over = false;
    for (const Side side : kSides) {
      tire(side);
      const bool gone = has_marched_off(view_, side);
      // Or the enemy would be handed the means to match a win that is already there.
      if (gone && view_.units_standing(enemy_of(side)) > 0 && !has_won_already(side))
        Objectives(board_).hand_all_to(enemy_of(side));
      over = over || gone || is_beaten(view_, side);
    }
    return over || (is_exhausted(view_, Side::blue) && is_exhausted(view_, Side::red));
  }

  void count_streak(Side side, const Goal& goal) const {
    if (!goal.streak) return;
    Ledger ledger = view_.ledger();
    std::uint8_t& streak = ledger.streaks[*goal.streak];
    const bool holds = (view_.state.held[side] & goal.holds) == goal.holds;
    streak = holds ? std::min(streak + 1, goal.condition->for_turns) : 0;
    board_.keep(ledger);
  }

  Next next_turn() const {
    const int turn = ++board_.clock().turn;
    if (view_.field.has_limits) {
      Ledger ledger = view_.ledger();
      for (const Side side : kSides) ledger.command[side].orders_given = 0;
      board_.keep(ledger);
      for (const UnitId id : view_.field.ids()) {
        const bool is_alarmed = (view_.field.alarm(id) & ledger.surprises.happened) != 0;
        if (view_.field.regiment(id).waits_until == turn || is_alarmed)
          set_flag(board_, id, kWaiting, false);
      }
    }
    return call_arrivals();
  }

  /// A side with nothing to place is not asked.
  Next finish_deploying() const {
    finish_placing(board_);
    Side& side = board_.clock().side;
    if (side == view_.first_to_deploy()) {
      side = enemy_of(side);
      return Deployment(view_).pieces_left() > 0 ? Next::wait : finish_deploying();
    }
    wait_for(Interlude::arrivals);
    return call_arrivals();
  }

  Next call_arrivals() const {
    Arrivals(board_).call_up();
    return next_arrival();
  }

  Next next_arrival() const {
    const PieceId id = Arrivals(board_).bring_on();
    review();
    if (id == PieceId::none)
      return next_column(view_).empty() ? Next::begin_turn : wait_for(Interlude::arrivals);
    board_.clock().side = view_.field.owner(id);
    return wait_for(view_.field.piece(id).enters_at_random ? Interlude::entry_roll
                                                           : Interlude::entry);
  }

  const Board& board_;
  decltype(board_.view()) view_;
};

}  // namespace vedette::mission
