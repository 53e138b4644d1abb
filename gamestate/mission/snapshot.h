// From a state back to a scenario, as far as that is the same under every rule set.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "gamestate/mission/setting_out.h"

namespace vedette::mission {

/// All of a state but the rule set's own keys, its phase and its units' hits.
template <View V>
class Snapshot {
 public:
  explicit Snapshot(const V& view) : view_(view), scenario_(view.field.scenario) {}

  Scenario take() && {
    for (const PieceId id : view_.field.pieces()) {
      record(id, view_.field.piece_in(scenario_, id));
      if (is_general(id)) continue;
      Regiment& unit = view_.field.regiment_in(scenario_, id);
      unit.facing = view_.facing_of(id);
      record_waiting(id, unit);
    }
    for (const Side side : kSides) record(side, scenario_.armies[side]);
    for (int i = 0; i < std::ssize(scenario_.objectives); ++i) record(i, scenario_.objectives[i]);
    const auto& clock = view_.clock();
    scenario_.position = {clock.turn, clock.side, static_cast<int>(clock.step)};
    if (scenario_.map_as_drawn) scenario_.map = *std::exchange(scenario_.map_as_drawn, {});
    record_surprises(view_.ledger().surprises);
    return std::move(scenario_);
  }

 private:
  void record_surprises(const Surprises& now) {
    for (std::size_t i = 0; i < scenario_.events.size(); ++i) {
      ScenarioEvent& event = scenario_.events[i];
      event.happened = (now.happened >> i & 1) != 0;
      if (event.trigger) event.trigger->held_for = streak_of(view_.field.triggers[i]);
    }
    for (Army& army : scenario_.armies.values) army.turned_up.clear();
    for (unsigned bits = now.turned_up; bits != 0; bits &= bits - 1) {
      const Blind& blind = view_.field.blinds[std::countr_zero(bits)];
      scenario_.armies[blind.side].turned_up.push_back(blind.at);
    }
    Stage& stage = *scenario_.position;
    if (now.interruption == Interruption::demolition || is_in(view_, Interlude::events))
      stage.event = scenario_.events[now.subject].name;
    if (now.interruption > Interruption::demolition)
      stage.blind = view_.field.blinds[now.subject].at;
    stage.orders_over = now.interruption == Interruption::spotting;
  }

  /// One whose event has happened waits only for the next turn.
  void record_waiting(UnitId id, Regiment& unit) const {
    const bool waits = has_flag(view_, id, kWaiting);
    const EventSet alarm = view_.field.alarm(id);
    if (waits && (alarm == 0 || !have_happened(view_, alarm))) return;
    unit.waits_for.clear();
    unit.waits_until = waits ? view_.clock().turn + 1 : 1;
  }

  int streak_of(const Goal& goal) const {
    return goal.streak ? view_.ledger().streaks[*goal.streak] : 0;
  }

  void record(Side side, Army& army) const {
    const Ledger ledger = view_.ledger();
    army.exhausted = ledger.command[side].exhausted;
    army.orders_given = ledger.command[side].orders_given;
    for (std::size_t i = 0; i < army.wins_if.size(); ++i)
      army.wins_if[i].held_for = streak_of(view_.field.goals[side][i]);
  }

  /// A piece that has had its chance in this turn is written as due in the next. Outside the
  /// arrivals, one with `arrives_on` is known to be off the table without that.
  void record(PieceId id, Piece& piece) const {
    const Cell at = view_.place_of(id);
    const bool pending = has_flag(view_, id, kPending);
    piece.own = {};
    piece.in_sight = has_flag(view_, id, kInSight);
    piece.placed = !pending && view_.field.owner(id) == view_.clock().side &&
                   is_deploying(view_, view_.clock().side, at);
    if (!pending || !is_in(view_, Interlude::armies)) piece.present_on = kAnyScore;
    if (at == kInReserve) {
      if (piece.hidden || is_in(view_, Interlude::armies)) return;
      const bool had_its_chance = piece.is_diced_for() ? is_amid_arrivals(view_) && !pending
                                                       : !is_in(view_, Interlude::deployment);
      if (had_its_chance && have_happened(view_, view_.field.summons(id)))
        piece.arrives = std::max(piece.arrives, view_.clock().turn + 1);
      return;
    }
    piece.arrives = piece.arrives_on = 1;
    piece.enters.clear();
    piece.arrives_after.clear();
    piece.enters_at_random = piece.hidden = false;
    piece.at = on_map(at) ? std::optional(V::Grid::square(at)) : std::nullopt;
    if (!on_map(at)) piece.gone = whereabouts_of(at);
  }

  void record(int index, Objective& objective) const {
    using Holder = Objective::Holder;
    const std::optional<Side> holder = holder_of(view_, index);
    objective.owner.reset();
    objective.holder = holder ? static_cast<Holder>(*holder) : Holder::nobody;
  }

  V view_;
  Scenario scenario_;
};

}  // namespace vedette::mission
