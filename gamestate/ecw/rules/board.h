// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/ecw/rules/events.h"
#include "gamestate/ecw/rules/view.h"
#include "gamestate/mission/objectives.h"

namespace vedette::ecw {

class Board : public mission::Board<View> {
 public:
  using mission::Board<View>::Board;

  void tell(const Saying& saying, UnitId id, int number = 0) const {
    report(saying, id, state[id].at, number);
  }

  /// Without its general.
  void place(UnitId id, Cell to) const {
    if (state[id].at == to) return;
    const Cell from = state[id].at;
    state[id].at = to;
    mission::Objectives(*this).vacate(field.owner(id), from);
    if (on_map(to) && field.ground(to).is_close()) lose_formation(id);
  }

  /// A retreat or an advance, on which a general always goes along.
  void displace(UnitId id, Cell to) const {
    const Side side = field.owner(id);
    if (const auto general = view().general_on(state[id].at, side))
      state.generals[side][*general].at = to;
    place(id, to);
  }

  void lose_formation(UnitId id) const {
    if (!field.troops(id).is_foot() || state[id].formation == Formation::unformed) return;
    state[id].formation = Formation::unformed;
    tell(kUnformed, id);
  }

  void lose_bases(UnitId id, int bases) const {
    const int left = view().fighter(id).bases_left();
    tell(kLosesBases, id, std::min(bases, left));
    if (bases < left) {
      state[id].losses += bases;
      return;
    }
    tell(kDestroyed, id);
    place(id, kNowhere);
    state[id] = Unit{};
    if (!field.regiment(id).expendable) ++state.lost[field.owner(id)];
  }

  void lose_general(Cell cell, Side side, const Saying& how) const {
    const int number = *view().general_on(cell, side);
    report(how, general_id(side, number), cell);
    state.generals[side][number] = General{};
    ++state.lost[side];
  }

  // For the mission.
  Situation& clock() const { return state; }
  void keep(Ledger ledger) const { state.ledger = ledger; }
  void claim(UnitId /*id*/) const {}
  void set_flags(PieceId id, Flags flags) const {
    if (is_general(id)) {
      general_in(state, id).flags = flags;
    } else {
      state[id].flags = flags;
    }
  }
  void put(PieceId id, Cell cell, int facing) const {
    if (is_general(id)) {
      general_in(state, id).at = cell;
      return;
    }
    // Foot that was unformed only by where it stood is so no longer.
    if (on_map(state[id].at) && field.ground(state[id].at).is_close() && field.troops(id).is_foot())
      state[id].formation = Formation::line;
    state[id].at = cell;
    state[id].facing = kHexsides[facing];
    if (on_map(cell) && field.ground(cell).is_close()) lose_formation(id);
  }
  void enter(PieceId id, Cell cell) const {
    put(id, cell, is_general(id) ? 0 : view().facing_of(id));
  }
};

}  // namespace vedette::ecw
