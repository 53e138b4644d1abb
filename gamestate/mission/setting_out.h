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

template <View V>
bool is_amid_arrivals(const V& view) {
  return is_in(view, Interlude::arrivals) || is_in(view, Interlude::entry) ||
         is_in(view, Interlude::entry_roll);
}

struct Start {
  Cell at;
  Flags flags = 0;
};

template <View V>
Start start_of(const V& view, PieceId id) {
  const Piece& piece = view.field.piece(id);
  if (piece.gone) return {piece.gone == Whereabouts::left ? kDeparted : kNowhere};
  const int turn = view.clock().turn;
  Flags flags = !is_general(id) && view.field.regiment(id).waits_until > turn ? kWaiting : 0;
  if (view.field.scenario.whereabouts(piece) == Whereabouts::to_come) {
    const bool to_throw = piece.is_diced_for() && piece.arrives <= turn && is_amid_arrivals(view);
    flags |= piece.in_sight ? kInSight : (to_throw ? kPending : 0);
    return {kInReserve, flags};
  }
  const Cell at = V::Grid::cell(*piece.at);
  const bool fixed = piece.placed || (!is_general(id) && view.field.regiment(id).tether);
  if (!fixed && is_deploying(view, view.field.owner(id), at)) flags |= kPending;
  return {at, flags};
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
                          (is_amid_arrivals(view) && is_due(view, id));
    if (has_flag(view, id, kPending) && !may_wait) return "a piece waits in vain";
  }
  const PieceId entering = next_in_sight(view);
  if (is_in(view, Interlude::entry) || is_in(view, Interlude::entry_roll)) {
    const bool sound = entering != PieceId::none &&
                       view.field.owner(entering) == view.clock().side &&
                       !entries_for(view, entering).empty();
    if (!sound) return R"(the side has nothing "in_sight" that can enter)";
  } else if (entering != PieceId::none) {
    return R"(a piece is "in_sight" only in the entry phase)";
  }
  const Scenario& scenario = view.field.scenario;
  if (is_in(view, Interlude::ending) && (!scenario.ends || view.clock().turn >= scenario.turns)) {
    return "no die is thrown for the end of the battle in this turn";
  }
  if (is_in(view, Interlude::arrivals) && next_column(view).empty()) {
    return "no unit with \"arrives_on\" is due in this turn";
  }
  if (!is_in(view, Interlude::deployment)) return std::nullopt;
  if (view.clock().turn != 1) return "deployment comes before turn 1";
  const Fault fault = zone_fault(view, Side::blue);
  return fault ? fault : zone_fault(view, Side::red);
}

/// The ledger, the objectives, and the pieces that arrive in the very turn at which the file
/// stands.
template <class Board>
void set_out(const Board& board) {
  const Scenario& scenario = board.field.scenario;
  Ledger ledger;
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    ledger.command[side] = {static_cast<std::uint8_t>(army.orders_given), army.exhausted};
    for (const Goal& goal : board.field.goals[side]) {
      if (goal.streak) ledger.streaks[*goal.streak] = goal.condition->held_for;
    }
  }
  board.keep(ledger);
  Objectives(board).set_out();
  if (scenario.position && !is_interlude(board.clock().step) &&
      next_in_sight(board.view()) == PieceId::none) {
    Arrivals(board).call_up(/*all=*/false);
    Arrivals(board).bring_on();
  }
  Interludes(board).review();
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
      if (is_general(id)) continue;
      Regiment& unit = view_.field.regiment_in(scenario_, id);
      unit.facing = view_.facing_of(id);
      if (!has_flag(view_, id, kWaiting)) unit.waits_until = 1;
    }
    for (const Side side : kSides) record(side, scenario_.armies[side]);
    for (int i = 0; i < std::ssize(scenario_.objectives); ++i) record(i, scenario_.objectives[i]);
    const auto& clock = view_.clock();
    scenario_.position = {clock.turn, clock.side, static_cast<int>(clock.step)};
    return std::move(scenario_);
  }

 private:
  void record(Side side, Army& army) const {
    const Ledger ledger = view_.ledger();
    army.exhausted = ledger.command[side].exhausted;
    army.orders_given = ledger.command[side].orders_given;
    for (std::size_t i = 0; i < army.wins_if.size(); ++i) {
      const std::optional<int> streak = view_.field.goals[side][i].streak;
      army.wins_if[i].held_for = streak ? ledger.streaks[*streak] : 0;
    }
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
    if (at == kInReserve) {
      const bool had_its_chance = piece.is_diced_for() ? is_amid_arrivals(view_) && !pending
                                                       : !is_in(view_, Interlude::deployment);
      if (had_its_chance) piece.arrives = std::max(piece.arrives, view_.clock().turn + 1);
      return;
    }
    piece.arrives = piece.arrives_on = 1;
    piece.enters.clear();
    piece.enters_at_random = false;
    piece.at = on_map(at) ? std::optional(V::Grid::square(at)) : std::nullopt;
    if (!on_map(at)) piece.gone = at == kDeparted ? Whereabouts::left : Whereabouts::lost;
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
