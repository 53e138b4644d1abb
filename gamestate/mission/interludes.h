// All that happens between turns: deployment, the end of the battle, and arrivals. A rule set hands
// the play over here, and is told when it is to go on.
#pragma once

#include "gamestate/mission/arrivals.h"
#include "gamestate/mission/deployment.h"
#include "gamestate/mission/objectives.h"
#include "gamestate/mission/victory.h"

namespace vedette::mission {

// As in the Game concept. Each requires an interlude.

constexpr Actor actor_in(auto step, Side side) {
  return static_cast<Interlude>(step) == Interlude::deployment ? actor_for(side) : Actor::dice;
}

template <View V>
void list_decisions(const V& view, ActionList& list) {
  Deployment(view).list(list);
}

template <View V>
void list_outcomes(const V& view, OutcomeList& list) {
  const std::uint64_t too_low = view.field.piece(next_column(view).front()).arrives_on - 1;
  list.push_back({Order{Verb::arrives}, 6 - too_low});
  list.push_back({Order{Verb::delayed}, too_low});
}

/// For a game whose turn N starts with segment N times `segments`. Each side's deployment is one of
/// the two before the first.
template <View V>
Moment moment_in(const V& view, int segments) {
  const int turn = view.clock().turn;
  if (!is_in(view, Interlude::deployment)) {
    return {
        .turn = turn, .segment = segments * turn, .last_turn = turn == view.field.scenario.turns};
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

template <class Board>
class Interludes {
 public:
  explicit Interludes(const Board& board) : board_(board), view_(board.view()) {}

  /// Goes on from a file that has no position.
  Next open() const {
    if (!is_in(view_, Interlude::deployment)) return Next::begin_turn;
    return Deployment(view_).pieces_left() > 0 ? Next::wait : finish_deploying();
  }

  /// The check for a break, which each rule set makes at its own moments.
  bool ends_battle() const {
    const auto quits = [&](Side side) {
      return is_broken(view_, side) || has_marched_off(view_, side);
    };
    if (!quits(Side::blue) && !quits(Side::red)) return false;
    for (const Side side : kSides) {
      if (has_marched_off(view_, enemy_of(side)) && view_.units_standing(side) > 0) {
        Objectives(board_).hand_all_to(side);
      }
    }
    return true;
  }

  /// Once both sides have played, and the rule set has looked for a break.
  Next end_turn() const {
    if (board_.clock().turn >= view_.field.scenario.turns) return Next::end_battle;
    Objectives(board_).report_settled();
    ++board_.clock().turn;
    if (view_.field.latecomers.empty()) return Next::begin_turn;
    Arrivals(board_).bring_on_the_certain();
    Arrivals(board_).call_for_dice();
    return next_arrival();
  }

  [[gnu::cold]] Next play(Order order) const {
    switch (order.verb) {
      case Verb::end: return finish_deploying();
      case Verb::place: place_unit(board_, order); return Next::wait;
      case Verb::post: post_general(board_, order); return Next::wait;
      default: Arrivals(board_).roll(order.verb == Verb::arrives); return next_arrival();
    }
  }

 private:
  Next wait_for(Interlude interlude) const {
    board_.clock().step = static_cast<decltype(board_.clock().step)>(interlude);
    return Next::wait;
  }

  /// A side with nothing to place is not asked.
  Next finish_deploying() const {
    finish_placing(board_);
    Side& side = board_.clock().side;
    if (side != view_.first_to_deploy()) return Next::begin_turn;
    side = enemy_of(side);
    return Deployment(view_).pieces_left() > 0 ? Next::wait : finish_deploying();
  }

  Next next_arrival() const {
    return next_column(view_).empty() ? Next::begin_turn : wait_for(Interlude::arrivals);
  }

  const Board& board_;
  decltype(board_.view()) view_;
};

}  // namespace vedette::mission
