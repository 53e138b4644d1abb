// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/hm/rules/events.h"
#include "gamestate/hm/rules/view.h"
#include "gamestate/mission/objectives.h"

namespace vedette::hm {

template <class Size>
class Board : public mission::Board<View<Size>> {
 public:
  using Base = mission::Board<View<Size>>;
  using Base::Base;
  using Base::field;
  using Base::report;
  using Base::state;
  using Base::view;

  /// An event about the unit on `cell`.
  void tell(const Saying& saying, Cell cell, int number = 0) const {
    report(saying, state.id_at(cell), cell, number);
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
    tell(kTakesHits, cell, hits);
    const int taken = std::min(hits, view().hits_left(cell));
    change(cell, [&](Unit& unit) { unit.hits += taken; });
  }

  /// Returns whether the unit was destroyed.
  bool remove_if_destroyed(Cell cell) const {
    if (view().hits_left(cell) > 0) return false;
    remove(cell, kDestroyed);
    return true;
  }

  /// H27: its generals go with it, however it is lost.
  void remove(Cell cell, const Saying& how) const {
    tell(how, cell);
    const Side side = state.side_at(cell);
    lose_generals(cell, side);
    if (!field.regiment(state.id_at(cell)).expendable) ++state.lost[side];
    state.put(state.id_at(cell), Unit{});
  }

  void lose_generals(Cell cell, Side side) const {
    for (const PieceId id : field.generals(side)) {
      if (general_in(state, id).at != cell) continue;
      report(kGeneralFalls, id, cell);
      general_in(state, id) = General{};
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
      for (const PieceId id : field.generals(side)) {
        General& general = general_in(state, id);
        if (!on_map(general.at) || state.units_of(side).has(general.at)) continue;
        if (!(field.within(general.at, 1) & view().enemies_of(side)).any()) continue;
        report(kGeneralCaptured, id, general.at);
        general = General{};
      }
    }
  }

  void claim_objective(Cell cell) const {
    mission::Objectives(*this).take(state.id_at(cell), cell);
  }

  // For the mission.
  Situation& clock() const { return state; }
  void keep(Ledger ledger) const {
    if constexpr (!std::is_same_v<Size, Small>) state.ledger = ledger;
  }
  void claim(UnitId id) const { claim_objective(state.unit(id).at); }

  void set_flags(PieceId id, Flags flags) const {
    if (is_general(id)) {
      general_in(state, id).flags = flags;
      return;
    }
    Unit unit = state.unit(id);
    unit.flags = flags;
    state.put(id, unit);
  }

  void put(PieceId id, Cell cell, int facing) const {
    if (is_general(id)) {
      general_in(state, id).at = cell;
      return;
    }
    Unit unit = state.unit(id);
    unit.at = cell;
    unit.facing = kFacings[facing];
    state.put(id, unit);
  }

  /// H48.
  void enter(PieceId id, Cell cell) const {
    put(id, cell, is_general(id) ? 0 : view().facing_of(id));
    if (!is_general(id)) claim(id);
    capture_lone_generals();
  }
};

}  // namespace vedette::hm
