// What the mission needs of a rule set: a view that answers a few questions about a state, and a
// board that makes a few changes to it. Everything else in this folder is written against these.
#pragma once

#include <bit>

#include "gamestate/mission/event.h"
#include "gamestate/mission/field.h"
#include "gamestate/scenario/events.h"

namespace vedette::mission {

/// It has a `field` and a `state`, and the state has each side's `held` objectives.
template <class V>
concept View = requires(const V& view, PieceId piece, Side side, Cell cell) {
  typename V::Grid;
  // The part of the state that has the `turn`, the `step` and the active `side`.
  view.clock();
  // A cell of the map, or one of the places off it.
  { view.place_of(piece) } -> std::same_as<Cell>;
  { view.flags_of(piece) } -> std::same_as<Flags>;
  { view.facing_of(piece) } -> std::same_as<int>;
  // Under some rules a unit is lost while it is still on the map.
  { view.is_lost(piece) } -> std::same_as<bool>;
  // With those that the file does not list, and without the expendable.
  { view.units_lost(side) } -> std::same_as<int>;
  // On the map, and not lost.
  { view.units_standing(side) } -> std::same_as<int>;
  { view.first_to_deploy() } -> std::same_as<Side>;
  { view.is_over() } -> std::same_as<bool>;
  { view.is_giving_orders() } -> std::same_as<bool>;
  { view.ledger() } -> std::convertible_to<Ledger>;
  // Whether the piece could be put there, however near the enemy is.
  { view.has_room(piece, cell) } -> std::same_as<bool>;
};

/// `kit::Board` derives from this, and adds:
///   clock()                   as the view's, to be changed
///   keep(ledger)
///   set_flags(piece, flags)
///   after_arrival()           whatever follows from a latecomer's coming on
template <class ViewType>
class Board {
 public:
  using View = ViewType;
  using Grid = typename ViewType::Grid;
  using Field = std::remove_cvref_t<decltype(ViewType::field)>;
  using State = std::remove_cvref_t<decltype(ViewType::state)>;

  /// Without a log, an event costs one predictable branch.
  Board(const Field& on, State& changing, EventLog* log) : field(on), state(changing), log_(log) {}

  ViewType view() const { return {field, state}; }

  void report(const Saying& saying, PieceId piece, Cell at, int number = 0,
              PieceId other = PieceId::none) const {
    if (log_ != nullptr) [[unlikely]] {
      log_->push_back({saying, field.owner(piece), piece, Grid::square(at), number, other});
    }
  }
  /// An event that concerns a whole side, or nobody.
  void announce(const Saying& saying, Side side = {}, Square at = {}, int number = 0) const {
    if (log_ != nullptr) [[unlikely]] {
      log_->push_back({saying, side, PieceId::none, at, number});
    }
  }

  const Field& field;
  State& state;

 private:
  EventLog* log_;
};

/// One of the side's that is not lost, or else none.
template <View V>
UnitId unit_of(const V& view, Side side, Cell cell) {
  for (const UnitId id : view.field.ids(side)) {
    if (view.place_of(id) == cell && !view.is_lost(id)) return id;
  }
  return UnitId::none;
}

/// To the nearest of that side's units on the map. Very many, if it has none.
template <View V>
int steps_to_nearest(const V& view, Side side, Cell from) {
  int steps = 2 * kMaxBoardSide;
  for (const UnitId id : view.field.ids(side)) {
    const Cell at = view.place_of(id);
    if (on_map(at)) steps = std::min(steps, view.field.steps(from, at));
  }
  return steps;
}

template <View V>
bool is_in(const V& view, Interlude interlude) {
  return static_cast<Interlude>(view.clock().step) == interlude;
}

template <View V>
bool have_happened(const V& view, EventSet events) {
  return (view.ledger().surprises.happened & events) == events;
}

/// The blinds that have yet to be turned up.
template <View V>
BlindSet blinds_down(const V& view) {
  return ((1 << view.field.blinds.size()) - 1) & ~view.ledger().surprises.turned_up;
}

/// S28: where a piece could stand if the table were empty, which is not on a blind.
template <View V>
typename V::Grid::Set open_ground(const V& view) {
  typename V::Grid::Set cells = view.field.passable;
  if (view.field.has_surprises) [[unlikely]] {
    for (unsigned bits = blinds_down(view); bits != 0; bits &= bits - 1)
      cells.remove(V::Grid::cell(view.field.blinds[std::countr_zero(bits)].at));
  }
  return cells;
}

/// The index of the one on that cell, if it has yet to be turned up.
template <View V>
std::optional<int> blind_on(const V& view, Cell cell) {
  for (unsigned bits = view.field.has_surprises ? blinds_down(view) : 0; bits != 0;
       bits &= bits - 1) {
    if (V::Grid::cell(view.field.blinds[std::countr_zero(bits)].at) == cell)
      return std::countr_zero(bits);
  }
  return std::nullopt;
}

/// Whether it could be put there, by the rules and by the scenario, however near the enemy is.
template <View V>
bool can_stand(const V& view, PieceId id, Cell cell) {
  return view.has_room(id, cell) && !blind_on(view, cell) &&
         (is_general(id) || !view.field.is_closed(id, cell, cell));
}

/// S19 and S24.
template <View V>
int extra_points(const V& view, Side side) {
  const EventSet happened = view.ledger().surprises.happened;
  return happened == 0 ? view.field.scenario.armies[side].extra_points
                       : extra_points_after(view.field.scenario, side, happened);
}

template <View V>
bool has_flag(const V& view, PieceId id, Flags flag) {
  return (view.flags_of(id) & flag) != 0;
}

template <class B>
void amend_surprises(const B& board, auto&& edit) {
  Ledger ledger = board.view().ledger();
  edit(ledger.surprises);
  board.keep(ledger);
}

template <class B>
void set_flag(const B& board, PieceId id, Flags flag, bool wanted) {
  board.set_flags(id, (board.view().flags_of(id) & ~flag) | (wanted ? flag : 0));
}

}  // namespace vedette::mission
