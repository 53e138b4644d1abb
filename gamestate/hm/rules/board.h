// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/hm/rules/events.h"
#include "gamestate/hm/rules/view.h"
#include "gamestate/kit/rules/board.h"

namespace vedette::hm {

template <class Size>
class Board : public kit::Board<View<Size>> {
 public:
  using Base = kit::Board<View<Size>>;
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
  void change(Cell cell, auto&& edit) const { this->amend(state.id_at(cell), edit); }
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
    remove(cell, kit::kDestroyed);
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
      if (general_in(state, id).at == cell) this->remove_general(id, kit::kGeneralFalls);
    }
  }

  /// A retreat, evasion or exploitation, on which the generals always go along (H15).
  void displace(Cell from, Cell to, Facing facing) const {
    this->escort(state.side_at(from), from, to);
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
        const Cell at = general_in(state, id).at;
        if (!on_map(at) || state.units_of(side).has(at)) continue;
        if ((field.within(at, 1) & view().enemies_of(side)).any())
          this->remove_general(id, kit::kGeneralCaptured);
      }
    }
  }

  void claim_objective(Cell cell) const {
    mission::Objectives(*this).take(state.id_at(cell), cell);
  }

  /// H48.
  void after_arrival() const { capture_lone_generals(); }
};

}  // namespace vedette::hm
