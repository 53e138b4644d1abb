// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/hm/event.h"
#include "gamestate/hm/view.h"

namespace vedette::hm {

template <class Size>
class Table {
 public:
  using Grid = typename Size::Grid;

  /// `log` may be null.
  Table(const Field<Size>& on, State<Size>& changing, EventLog* log)
      : field(on), state(changing), log_(log) {}

  View<Size> view() const { return {field, state}; }

  void report(const Event& event) const {
    if (log_ != nullptr) [[unlikely]] {
      log_->push_back(event);
    }
  }

  /// An event about the unit on `cell`.
  void report(Event::Kind kind, Cell cell, int number = 0) const {
    report({kind, state.side_at(cell), state.id_at(cell), cell, number});
  }

  /// Calls `edit` on the unit on `cell`, which may move it.
  void change(Cell cell, auto&& edit) const {
    Unit unit = state.unit_at(cell);
    edit(unit);
    state.put(state.id_at(cell), unit);
  }
  void mark(Cell cell, Mark mark) const {
    change(cell, [&](Unit& unit) { unit.set(mark); });
  }
  void unmark(Cell cell, Mark mark) const {
    change(cell, [&](Unit& unit) { unit.clear(mark); });
  }
  /// From the active side's units.
  void unmark_all(Mark mark) const {
    for (const Cell cell : view().marked(state.side, mark)) unmark(cell, mark);
  }

  /// Surplus hits are not recorded.
  void add_hits(Cell cell, int hits) const {
    if (hits == 0) return;
    report(Event::Kind::takes_hits, cell, hits);
    const int taken = std::min(hits, view().hits_left(cell));
    change(cell, [&](Unit& unit) { unit.hits += taken; });
  }

  /// Returns whether the unit was destroyed.
  bool remove_if_destroyed(Cell cell) const {
    if (view().hits_left(cell) > 0) return false;
    remove(cell, Event::Kind::destroyed);
    return true;
  }

  /// H27: its generals go with it, however it is lost.
  void remove(Cell cell, Event::Kind how) const {
    report(how, cell);
    const Side side = state.side_at(cell);
    lose_generals(cell, side);
    state.put(state.id_at(cell), Unit{});
    ++state.lost[side];
  }

  void lose_generals(Cell cell, Side side) const {
    for (General& general : state.generals[side]) {
      if (general.at != cell) continue;
      report({Event::Kind::general_falls, side, {}, cell});
      general = General{};
    }
  }

  /// A retreat, evasion or exploitation, on which the generals always go along (H15).
  void displace(Cell from, Cell to, Facing facing) const {
    for (General& general : state.generals[state.side_at(from)]) {
      if (general.at == from) general.at = to;
    }
    change(from, [&](Unit& unit) {
      unit.at = to;
      unit.facing = facing;
      unit.clear(Mark::square);
    });
    capture_lone_generals();
  }

  /// H15.
  void capture_lone_generals() const {
    for (const Side side : kSides) {
      for (int i = 0; i < field.scenario.armies[side].generals; ++i) {
        General& general = state.generals[side][i];
        if (!on_map(general.at) || state.units_of(side).has(general.at)) continue;
        if (!(field.within(general.at, 1) & view().enemies_of(side)).any()) continue;
        report({Event::Kind::general_captured, side, {}, general.at});
        general = General{};
      }
    }
  }

  /// H29 and H54.
  void claim_objective(Cell cell) const {
    const std::uint16_t bit = field.objective_bit(cell);
    const Side side = state.side_at(cell);
    if ((bit & ~state.held[side]) == 0 || (bit & field.settled(state.turn)) != 0) return;
    state.held[side] |= bit;
    state.held[enemy_of(side)] &= ~bit;
    report(Event::Kind::objective_taken, cell);
  }

  /// H53: a side that is left alone on the table takes every objective that is not yet settled.
  void hold_the_field(Side side) const {
    if (!state.units_of(side).any()) return;
    for (const Objective& objective : field.scenario.objectives) {
      const Cell at = Grid::cell(objective.at);
      const std::uint16_t bit = field.objective_bit(at) & view().objectives_to_take(side);
      if (bit == 0) continue;
      state.held[side] |= bit;
      state.held[enemy_of(side)] &= ~bit;
      report({Event::Kind::objective_taken, side, {}, at});
    }
  }

  /// H30, for the units that need no die.
  void bring_on_arrivals() const {
    for (const UnitId id : field.latecomers) {
      if (view().is_due(id) && !field.regiment(id).is_diced_for()) bring_on(id);
    }
  }

  /// A unit that finds no square waits for the next turn.
  void bring_on(UnitId id) const {
    Unit unit = state.unit(id);
    unit.at = entry_square(State<Size>::owner_of(id), Grid::cell(field.regiment(id).at));
    if (!on_map(unit.at)) return;
    state.put(id, unit);
    report(Event::Kind::arrives, unit.at);
    claim_objective(unit.at);
    capture_lone_generals();
  }

  void set_pending(UnitId id, bool pending) const {
    Unit unit = state.unit(id);
    unit.pending = pending;
    state.put(id, unit);
  }

  /// H54, at the end of a turn.
  void report_settled_objectives() const {
    if (log_ == nullptr) return;
    for (const Objective& objective : field.scenario.objectives) {
      const Cell at = Grid::cell(objective.at);
      for (const Side side : kSides) {
        if (objective.until != state.turn || !view().holds(side, at)) continue;
        report({Event::Kind::objective_settled, side, {}, at, objective.points});
      }
    }
  }

  const Field<Size>& field;
  State<Size>& state;

 private:
  /// Among equally near squares, the nearest to the side's own baseline, then the westernmost.
  Cell entry_square(Side side, Cell wanted) const {
    const auto rank_of = [&](Cell cell) {
      const int rank = Grid::square(cell).rank;
      return std::pair(Grid::distance(cell, wanted), side == Side::blue ? rank : -rank);
    };
    Cell best = kNowhere;
    for (const Cell cell : view().vacant() - view().contact_zone(side)) {
      if (best == kNowhere || rank_of(cell) < rank_of(best)) best = cell;
    }
    return best;
  }

  EventLog* log_;
};

}  // namespace vedette::hm
