// The two orders that every rule set has, and the rolls that they break into a side's orders with:
// demolitions (S26, S27) and blinds (S28 to S30).
#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "gamestate/mission/command.h"
#include "gamestate/mission/order.h"

namespace vedette::mission {

/// The active side's demolition on that cell, if it has yet to succeed.
template <View V>
std::optional<int> demolition_on(const V& view, Cell cell) {
  const std::vector<ScenarioEvent>& events = view.field.scenario.events;
  for (int i = 0; i < std::ssize(events) && events[i].is_demolition; ++i) {
    if (events[i].side == view.clock().side && V::Grid::cell(events[i].target()) == cell &&
        !have_happened(view, 1 << i))
      return i;
  }
  return std::nullopt;
}

template <View V>
bool is_empty(const V& view, Cell cell) {
  return !blind_on(view, cell) && std::ranges::none_of(view.field.pieces(), [&](PieceId id) {
    return view.place_of(id) == cell;
  });
}

/// `is_free` says whether the rule set would let one of the side's units have an order now.
template <View V>
void list_common_orders(const V& view, const auto& is_free, ActionList& list) {
  const Side side = view.clock().side;
  for (const ScenarioEvent& event : view.field.scenario.events) {
    if (!event.is_demolition || event.side != side) continue;
    const Cell target = V::Grid::cell(event.target());
    if (!demolition_on(view, target) || !is_empty(view, target)) continue;
    for (const UnitId id : view.field.ids(side)) {
      const Cell at = view.place_of(id);
      if (on_map(at) && view.field.steps(at, target) == 1 && is_free(id) &&
          objection_to_ordering(view, id).empty())
        list.push_back(Order{Verb::demolish, at, target});
    }
  }
  for (unsigned bits = blinds_down(view) & view.field.blinds_of(side); bits != 0;
       bits &= bits - 1) {
    const Cell at = V::Grid::cell(view.field.blinds[std::countr_zero(bits)].at);
    list.push_back(Order{Verb::reveal, at, at});
  }
}

/// The event or demolition that the action brings about, if any.
template <View V>
std::optional<int> event_brought_about(const V& view, Action action) {
  const Surprises now = view.ledger().surprises;
  const Order order = Order::of(action);
  if (is_in(view, Interlude::events) || now.interruption == Interruption::demolition)
    return order.verb == Verb::happens ? std::optional<int>(now.subject) : std::nullopt;
  if (!view.is_giving_orders() || !is_common_order(action) || order.verb != Verb::demolish)
    return std::nullopt;
  const int index = *demolition_on(view, order.to);
  return view.field.scenario.events[index].on == 1 ? std::optional(index) : std::nullopt;
}

/// Each unit that is still hidden is as likely to be behind this blind as behind any other.
template <View V>
void list_finds(const V& view, OutcomeList& list) {
  const Blind& blind = view.field.blinds[view.ledger().surprises.subject];
  const Cell at = V::Grid::cell(blind.at);
  std::uint64_t spare =
      std::popcount<unsigned>(blinds_down(view) & view.field.blinds_of(blind.side));
  for (const UnitId id : view.field.hidden[blind.side]) {
    if (view.place_of(id) != kInReserve) continue;
    list.push_back({Order{Verb::finds, static_cast<Cell>(id), at}, 1});
    --spare;
  }
  if (spare > 0) list.push_back({Order{Verb::empty, at, at}, spare});
}

template <class Board>
void interrupt(const Board& board, Interruption why, int subject = 0) {
  amend_surprises(board, [&](Surprises& now) {
    now.interruption = why;
    now.subject = subject;
  });
}

/// Calls for its roll, unless it needed none.
template <class Board>
void begin_common_order(const Board& board, Order order) {
  const auto view = board.view();
  if (order.verb == Verb::reveal)
    return interrupt(board, Interruption::reveal, *blind_on(view, order.to));
  if (view.field.has_limits) count_orders(board, view.clock().side, 1);
  if (const std::optional<int> index = demolition_on(view, order.to))
    interrupt(board, Interruption::demolition, *index);
}

/// S29, as a side's orders end: the first blind that has an enemy unit near.
template <View V>
std::optional<int> blind_spotted(const V& view) {
  for (unsigned bits = blinds_down(view); bits != 0; bits &= bits - 1) {
    const auto [side, at] = view.field.blinds[std::countr_zero(bits)];
    if (steps_to_nearest(view, enemy_of(side), V::Grid::cell(at)) <= view.field.scenario.spotting)
      return std::countr_zero(bits);
  }
  return std::nullopt;
}

/// S30: as nearly as it can towards the nearest enemy unit; with none, as its file has it.
template <View V>
int facing_from_hiding(const V& view, UnitId id, Cell at) {
  const Tiling tiling = view.field.scenario.tiling();
  const Side enemy = enemy_of(view.field.owner(id));
  const int steps = steps_to_nearest(view, enemy, at);
  for (const UnitId other : view.field.ids(enemy)) {
    const Cell there = view.place_of(other);
    if (on_map(there) && view.field.steps(at, there) == steps)
      return facing_towards(tiling, V::Grid::square(at), V::Grid::square(there));
  }
  return view.facing_of(id);
}

inline constexpr Saying kBreaksCover{Saying::Kind::revealed, "{unit} breaks cover on {place}"};

/// Takes in the roll that broke into the orders, but for any event that it brings about.
template <class Board>
void end_interruption(const Board& board, Order roll) {
  if (roll.verb == Verb::finds || roll.verb == Verb::empty)
    amend_surprises(board, [](Surprises& now) { now.turned_up |= 1 << now.subject; });
  interrupt(board, Interruption::none);
  if (roll.verb != Verb::finds) return;
  const auto id = static_cast<UnitId>(roll.from);
  board.report(kBreaksCover, id, roll.to);
  board.put(id, roll.to, facing_from_hiding(board.view(), id, roll.to));
  board.claim(id);
  board.after_arrival();
}

}  // namespace vedette::mission
