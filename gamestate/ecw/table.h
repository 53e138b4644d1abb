// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/ecw/event.h"
#include "gamestate/ecw/view.h"

namespace vedette::ecw {

class Table {
 public:
  /// `log` may be null.
  Table(const Field& on, State& changing, EventLog* log) : field(on), state(changing), log_(log) {}

  View view() const { return {field, state}; }

  void report(const Event& event) const {
    if (log_ != nullptr) [[unlikely]] {
      log_->push_back(event);
    }
  }
  void report(Event::Kind kind, UnitId id, int number = 0) const {
    report({kind, field.owner(id), index_of(id), state[id].at, number});
  }

  /// Without its general.
  void place(UnitId id, Cell to) const {
    if (state[id].at == to) return;
    state.held[field.owner(id)] &= ~field.objective_bit(state[id].at);
    state[id].at = to;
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
    if (field.troops(id).is_horse() || state[id].formation == Formation::unformed) return;
    state[id].formation = Formation::unformed;
    report(Event::Kind::unformed, id);
  }

  void lose_bases(UnitId id, int bases) const {
    const int left = view().fighter(id).bases_left();
    report(Event::Kind::loses_bases, id, std::min(bases, left));
    if (bases < left) {
      state[id].losses += bases;
      return;
    }
    report(Event::Kind::destroyed, id);
    place(id, kNowhere);
    state[id] = Unit{};
    ++state.lost[field.owner(id)];
  }

  void lose_general(Cell cell, Side side, Event::Kind how) const {
    const int number = *view().general_on(cell, side);
    report({how, side, number, cell});
    state.generals[side][number] = General{};
    ++state.lost[side];
  }

  /// E17, at the start of the active side's turn.
  void claim_objectives() const;
  /// A unit that finds no hex waits for the next turn.
  void bring_on_arrivals() const;

  const Field& field;
  State& state;

 private:
  Cell entry_hex(Side side, Cell wanted) const;

  EventLog* log_;
};

}  // namespace vedette::ecw
