// Limits on command: S6 and S16 to S18. A rule set asks only if its field `has_limits`.
#pragma once

#include "gamestate/core/game.h"
#include "gamestate/mission/victory.h"

namespace vedette::mission {

inline constexpr Saying kRoused{Saying::Kind::other,
                                "{unit} on {place} is roused, and will take orders"};
inline constexpr Saying kLeaves{Saying::Kind::leaves, "{unit} leaves by {place}"};
inline constexpr Saying kLeavesAndScores{Saying::Kind::leaves,
                                         "{unit} leaves by {place}, for {number}"};

/// The rule that forbids something, in words. It is empty if none does.
using Objection = std::string_view;

/// To its having an order at all, with so many other units sharing that order.
template <View V>
Objection objection_to_ordering(const V& view, UnitId id, int others = 0) {
  if (has_flag(view, id, kWaiting))
    return "it waits for its turn, or for the enemy to come near (S16)";
  const Side side = view.field.owner(id);
  const std::optional<int> most = view.field.scenario.armies[side].most_orders;
  const bool spent = most && view.ledger().command[side].orders_given + others >= *most;
  return spent ? "the side may order no more units in this turn (S18)" : "";
}

/// To its going there of its own will.
template <View V>
Objection objection_to_going(const V& view, UnitId id, Cell to) {
  const Cell from = view.place_of(id);
  const Side enemy = enemy_of(view.field.owner(id));
  if (to == from) return "";
  if (is_exhausted(view, enemy_of(enemy)) &&
      steps_to_nearest(view, enemy, to) < steps_to_nearest(view, enemy, from)) {
    return "its army is exhausted, and comes no nearer to the enemy (S6)";
  }
  const std::optional<Tether>& tether = view.field.regiment(id).tether;
  if (!tether) return "";
  const Cell post = V::Grid::cell(*tether->to);
  const int steps = view.field.steps(post, to);
  const bool strays = steps > tether->within && steps >= view.field.steps(post, from);
  return strays ? "that is further from its post than its tether allows (S17)" : "";
}

template <View V>
Objection objection_to_melee(const V& view, Side side) {
  return is_exhausted(view, side) ? "its army is exhausted, and begins no melee (S6)" : "";
}

/// To its going there, and beginning a melee.
template <View V>
Objection objection_to_attacking(const V& view, UnitId id, Cell from) {
  const Objection cause = objection_to_melee(view, view.field.owner(id));
  return cause.empty() ? objection_to_going(view, id, from) : cause;
}

/// To an order that takes it there, or leaves it where it is.
template <View V>
Objection objection_to_order(const V& view, UnitId id, Cell to, int others = 0) {
  const Objection cause = objection_to_ordering(view, id, others);
  return cause.empty() ? objection_to_going(view, id, to) : cause;
}

/// S8.
template <View V>
Objection objection_to_leaving(const V& view, UnitId id) {
  if (!view.field.may_leave(id)) return "the scenario does not let this unit leave the field (S8)";
  return view.field.exits[view.field.owner(id)].has(view.place_of(id))
             ? ""
             : "that is not one of its exits (S8)";
}

/// Takes out of the list whatever there is an objection to.
void strike_out(ActionList& list, auto&& objection_to) {
  list.erase(std::remove_if(list.begin(), list.end(),
                            [&](Action action) { return !objection_to(action).empty(); }),
             list.end());
}

template <class Board>
void count_orders(const Board& board, Side side, int units) {
  if (!board.field.scenario.armies[side].most_orders) return;
  Ledger ledger = board.view().ledger();
  ledger.command[side].orders_given += units;
  board.keep(ledger);
}

/// For a unit on the map that is attacked, or finds the enemy near.
template <class Board>
void rouse(const Board& board, UnitId id) {
  if (!has_flag(board.view(), id, kWaiting)) return;
  set_flag(board, id, kWaiting, false);
  board.report(kRoused, id, board.view().place_of(id));
}

/// Requires that the piece is still on its exit.
template <class Board>
void report_leaving(const Board& board, PieceId id) {
  const int points = is_general(id) ? 0 : board.field.regiment(id).exit_points;
  Saying saying = points > 0 ? kLeavesAndScores : kLeaves;
  saying.noun = board.field.scenario.vocabulary->phrases.point;
  board.report(saying, id, board.view().place_of(id), points);
}

}  // namespace vedette::mission
