// Moving the figures and taking them off, as far as that is the same under most rules.
#pragma once

#include "gamestate/kit/rules/events.h"
#include "gamestate/kit/rules/state.h"
#include "gamestate/mission/command.h"
#include "gamestate/mission/objectives.h"

namespace vedette::kit {

/// It is all the board that the mission needs. A rule set's derives from it, and hides any change
/// from which more follows under its rules.
template <class View>
class Board : public mission::Board<View> {
 public:
  using mission::Board<View>::Board;
  using mission::Board<View>::field;
  using mission::Board<View>::report;
  using mission::Board<View>::state;
  using General = typename View::General;

  auto& clock() const { return clock_of(state); }
  void keep([[maybe_unused]] Ledger ledger) const {
    if constexpr (!std::is_const_v<decltype(state.ledger)>) state.ledger = ledger;
  }

  /// An event about a unit, where it stands.
  void tell(const Saying& saying, UnitId id, int number = 0) const {
    report(saying, id, state[id].at, number);
  }

  /// Calls `edit` on the unit, which may move it.
  void amend(UnitId id, auto&& edit) const {
    auto unit = state[id];
    edit(unit);
    state.put(id, unit);
  }

  void set_flags(PieceId id, Flags flags) const {
    if (!is_general(id)) return amend(id, [&](auto& unit) { unit.flags = flags; });
    general_in(state, id).flags = flags;
  }

  void put(PieceId id, Cell cell, int facing) const {
    if (is_general(id)) {
      general_in(state, id).at = cell;
      return;
    }
    amend(id, [&](auto& unit) {
      if (cell == kLeftOut) unit = std::remove_reference_t<decltype(unit)>();
      unit.at = cell;
      unit.facing = static_cast<decltype(unit.facing)>(facing);
    });
  }

  void claim(UnitId id) const { mission::Objectives(*this).take(id, state[id].at); }
  void after_arrival() const {}

  /// All of the side's generals there go along.
  void escort(Side side, Cell from, Cell to) const {
    for (General& general : state.generals[side]) {
      if (general.at == from) general.at = to;
    }
  }

  [[gnu::cold]] void remove_general(PieceId id, const Saying& how) const {
    report(how, id, general_in(state, id).at);
    general_in(state, id) = General{};
  }

  /// Tells that a unit leaves by its exit, and takes off each general with it who `is_free` to go.
  void see_off(UnitId id, auto&& is_free) const {
    mission::report_leaving(*this, id);
    for (const PieceId rider : field.generals(field.owner(id))) {
      General& general = general_in(state, rider);
      if (general.at != state[id].at || !is_free(general)) continue;
      mission::report_leaving(*this, rider);
      general = General{kDeparted};
    }
  }
};

}  // namespace vedette::kit
