// From a scenario to a state, as far as that is the same under every rule set. A rule set sets its
// clock, puts each piece where `start_of` says, and then calls `set_out`.
#pragma once

#include "gamestate/mission/interludes.h"

namespace vedette::mission {

/// The interlude in which the file stands or its battle opens, if there is one.
inline std::optional<Interlude> interlude_of(const Scenario& scenario) {
  if (!scenario.position) {
    const auto deploys = [&](Side side) { return !scenario.armies[side].deployment.empty(); };
    if (deploys(Side::blue) || deploys(Side::red)) return Interlude::deployment;
  } else if (scenario.position->phase.value_or(0) < 0) {
    return static_cast<Interlude>(*scenario.position->phase);
  }
  return std::nullopt;
}

struct Start {
  Cell at;
  Flags flags = 0;
};

template <View V>
Start start_of(const V& view, PieceId id) {
  const Piece& piece = view.field.piece(id);
  switch (view.field.scenario.whereabouts(piece)) {
    case Whereabouts::lost: return {kNowhere};
    case Whereabouts::left: return {kDeparted};
    case Whereabouts::to_come: {
      const bool due = piece.is_diced_for() && piece.arrives <= view.clock().turn;
      return {kInReserve, due && is_in(view, Interlude::arrivals) ? kPending : Flags{}};
    }
    case Whereabouts::on_field: break;
  }
  const Cell at = V::Grid::cell(*piece.at);
  return {at, !piece.placed && is_deploying(view, view.field.owner(id), at) ? kPending : Flags{}};
}

/// S13, which spares deployment all the rules of contact.
template <View V>
Fault zone_fault(const V& view, Side side) {
  auto theirs = view.field.deployment[enemy_of(side)];
  for (const PieceId id : view.field.pieces()) {
    if (view.field.owner(id) != side && on_map(view.place_of(id))) theirs.add(view.place_of(id));
  }
  for (const Cell cell : view.field.deployment[side]) {
    for (const Cell other : theirs) {
      if (V::Grid::distance(cell, other) > 1) continue;
      return std::string(name_of(side)) + "'s deployment zone touches the enemy or its zone, at " +
             name_of(V::Grid::square(cell)) + " (S13)";
    }
  }
  return std::nullopt;
}

/// The first of the mission's invariants that a state breaks.
template <View V>
Fault fault_in(const V& view) {
  if ((view.state.held[Side::blue] & view.state.held[Side::red]) != 0)
    return "both hold an objective";
  for (const PieceId id : view.field.pieces()) {
    const bool may_wait = is_deploying(view, view.field.owner(id), view.place_of(id)) ||
                          (is_in(view, Interlude::arrivals) && is_due(view, id));
    if (has_flag(view, id, kPending) && !may_wait) return "a piece waits in vain";
  }
  if (is_in(view, Interlude::arrivals) && next_column(view).empty()) {
    return "no unit with \"arrives_on\" is due in this turn";
  }
  if (!is_in(view, Interlude::deployment)) return std::nullopt;
  if (view.clock().turn != 1) return "deployment comes before turn 1";
  const Fault fault = zone_fault(view, Side::blue);
  return fault ? fault : zone_fault(view, Side::red);
}

/// The objectives, and the pieces that arrive in the very turn at which the file stands.
template <class Board>
void set_out(const Board& board) {
  const Scenario& scenario = board.field.scenario;
  Objectives(board).set_out();
  Arrivals(board).bring_on_the_certain();
  if (const Fault fault = fault_in(board.view())) {
    if (scenario.position) scenario.position->source.fail(*fault);
    const Side side = board.field.deployment[Side::blue].any() ? Side::blue : Side::red;
    scenario.armies[side].source.fail(*fault, "deployment");
  }
}

/// The other way: all of a state but the rule set's own keys, its phase and its units' hits.
template <View V>
class Snapshot {
 public:
  explicit Snapshot(const V& view) : view_(view), scenario_(view.field.scenario) {}

  Scenario take() && {
    for (const PieceId id : view_.field.pieces()) {
      record(id, view_.field.piece_in(scenario_, id));
      if (!is_general(id)) view_.field.regiment_in(scenario_, id).facing = view_.facing_of(id);
    }
    for (int i = 0; i < std::ssize(scenario_.objectives); ++i) record(i, scenario_.objectives[i]);
    const auto& clock = view_.clock();
    scenario_.position = {clock.turn, clock.side, static_cast<int>(clock.step)};
    return std::move(scenario_);
  }

 private:
  /// Outside the dice for arrivals, a piece with `arrives_on` is known to be off the table.
  void record(PieceId id, Piece& piece) const {
    const Cell at = view_.place_of(id);
    const bool pending = has_flag(view_, id, kPending);
    piece.own = {};
    piece.placed = !pending && view_.field.owner(id) == view_.clock().side &&
                   is_deploying(view_, view_.clock().side, at);
    if (at == kInReserve) {
      if (!piece.is_diced_for() || (is_in(view_, Interlude::arrivals) && !pending)) {
        piece.arrives = std::max(piece.arrives, view_.clock().turn + 1);
      }
      return;
    }
    piece.arrives = piece.arrives_on = 1;
    piece.at = on_map(at) ? std::optional(V::Grid::square(at)) : std::nullopt;
    if (!on_map(at)) piece.gone = at == kDeparted ? Whereabouts::left : Whereabouts::lost;
  }

  void record(int index, Objective& objective) const {
    using Holder = Objective::Holder;
    const std::optional<Side> holder = holder_of(view_, index);
    const std::optional<Side> occupant = occupant_of(view_, objective);
    const HolderKey key = scenario_.vocabulary->holder_key;
    objective.owner = key == HolderKey::owner ? holder : std::nullopt;
    objective.holder = holder ? static_cast<Holder>(*holder) : Holder::nobody;
    if (key == HolderKey::held) objective.holder = holder ? Holder::occupant : Holder::unsaid;
    if (key == HolderKey::owner && (!occupant || occupant == holder))
      objective.holder = Holder::unsaid;
  }

  V view_;
  Scenario scenario_;
};

}  // namespace vedette::mission
