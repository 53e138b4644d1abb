// From a scenario to a state, as far as that is the same under every rule set. A rule set sets its
// clock, calls `open_ledger`, puts each piece where `start_of` says, and then calls `set_out`.
#pragma once

#include "gamestate/mission/interludes.h"

namespace vedette::mission {

/// The interlude in which the file stands or its battle opens, if there is one.
inline std::optional<Interlude> interlude_of(const Scenario& scenario) {
  if (!scenario.position) {
    for (const Army& army : scenario.armies.values) {
      if (std::ranges::any_of(army.units, &Piece::may_be_absent)) return Interlude::armies;
    }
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

/// S16 and S24: until its turn or its event, whichever comes first.
template <View V>
bool is_waiting(const V& view, UnitId id) {
  const int until = view.field.regiment(id).waits_until;
  const EventSet alarm = view.field.alarm(id);
  if (alarm == 0) return until > view.clock().turn;
  return !have_happened(view, alarm) && (until == 1 || until > view.clock().turn);
}

template <View V>
Start start_of(const V& view, PieceId id) {
  const Piece& piece = view.field.piece(id);
  if (piece.gone) return {place_for(*piece.gone)};
  Flags flags = !is_general(id) && is_waiting(view, id) ? kWaiting : 0;
  if (is_in(view, Interlude::armies) && awaits_the_throw(view.field, id))
    return {kInReserve, static_cast<Flags>(flags | kPending)};
  if (view.field.scenario.whereabouts(piece) != Whereabouts::on_field) {
    const bool to_throw = piece.is_diced_for() && piece.arrives <= view.clock().turn &&
                          is_amid_arrivals(view) && have_happened(view, view.field.summons(id));
    flags |= piece.in_sight ? kInSight : (to_throw ? kPending : 0);
    return {kInReserve, flags};
  }
  const Cell at = V::Grid::cell(*piece.at);
  if (is_to_place(view, id, at)) flags |= kPending;
  return {at, flags};
}

/// S13, which spares deployment all the rules of contact.
template <View V>
Fault zone_fault(const V& view, Side side) {
  auto theirs = view.field.deployment[enemy_of(side)];
  for (const PieceId id : view.field.pieces()) {
    if (view.field.owner(id) == side) continue;
    const Piece& piece = view.field.piece(id);
    if (on_map(view.place_of(id))) theirs.add(view.place_of(id));
    if (is_in(view, Interlude::armies) && piece.opens_the_battle())
      theirs.add(V::Grid::cell(*piece.at));
  }
  for (const Square at : view.field.scenario.armies[enemy_of(side)].blinds)
    theirs.add(V::Grid::cell(at));
  for (const Cell cell : view.field.deployment[side]) {
    for (const Cell other : theirs) {
      if (view.field.steps(cell, other) > 1) continue;
      return std::string(name_of(side)) + "'s deployment zone touches the enemy or its zone, at " +
             name_of(V::Grid::square(cell)) + " (S13)";
    }
  }
  return std::nullopt;
}

template <View V>
Fault fault_in_surprises(const V& view) {
  const Surprises now = view.ledger().surprises;
  if (is_in(view, Interlude::armies) && (!side_to_muster(view) || view.clock().turn != 1))
    return R"(an army is thrown for before turn 1, and only if it has a unit with "present_on")";
  if (is_in(view, Interlude::events) &&
      (view.field.scenario.events.empty() || !is_ripe(view, now.subject)))
    return R"(this phase needs an "event" that is ready to happen)";
  if (now.interruption != Interruption::none && !view.is_giving_orders())
    return R"(a die for a demolition or a "blind" is thrown only amid a side's orders)";
  if (now.interruption == Interruption::demolition) {
    const Cell target = V::Grid::cell(view.field.scenario.events[now.subject].target());
    if (demolition_on(view, target) != now.subject || !is_empty(view, target))
      return "that demolition is not one that the side can try";
  }
  for (const PieceId id : view.field.pieces()) {
    if (on_map(view.place_of(id)) && blind_on(view, view.place_of(id)))
      return "a piece is on a blind";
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
                          (is_amid_arrivals(view) && is_due(view, id)) ||
                          is_in(view, Interlude::armies);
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
  if (Fault fault = fault_in_surprises(view)) return fault;
  if (!is_in(view, Interlude::deployment) && !is_in(view, Interlude::armies)) return std::nullopt;
  if (view.clock().turn != 1) return "deployment comes before turn 1";
  const Fault fault = zone_fault(view, Side::blue);
  return fault ? fault : zone_fault(view, Side::red);
}

/// As the file has them.
inline Surprises surprises_in(const Forces& forces) {
  const Scenario& scenario = forces.scenario;
  Surprises now{.happened = events_that_happened(scenario)};
  now.map = map_state_after(scenario, now.happened);
  const Stage stage = scenario.position.value_or(Stage());
  for (std::size_t i = 0; i < forces.blinds.size(); ++i) {
    const auto [side, at] = forces.blinds[i];
    if (vedette::is_in(scenario.armies[side].turned_up, at)) {
      now.turned_up |= 1 << i;
    } else if (stage.blind == at) {
      now.interruption = stage.orders_over ? Interruption::spotting : Interruption::reveal;
      now.subject = i;
    }
  }
  if (stage.blind && now.interruption == Interruption::none)
    stage.source.fail("there is no blind on " + name_of(*stage.blind) + " to turn up", "blind");
  if (const std::optional<int> event = find_event(scenario, stage.event)) {
    const bool is_demolition = scenario.events[*event].is_demolition;
    if (stage.blind || (!is_demolition && stage.phase != static_cast<int>(Interlude::events)))
      stage.source.fail(R"(the die for an "event" is thrown in the phase "events")", "event");
    now.interruption = is_demolition ? Interruption::demolition : Interruption::none;
    now.subject = *event;
  }
  return now;
}

template <class Board>
void open_ledger(const Board& board) {
  Ledger ledger{.surprises = surprises_in(board.field)};
  const auto take_streak = [&](const Goal& goal) {
    if (goal.streak) ledger.streaks[*goal.streak] = goal.condition->held_for;
  };
  for (const Side side : kSides) {
    const Army& army = board.field.scenario.armies[side];
    ledger.command[side] = {static_cast<std::uint8_t>(army.orders_given), army.exhausted};
    std::ranges::for_each(board.field.goals[side], take_streak);
  }
  std::ranges::for_each(board.field.triggers, take_streak);
  board.keep(ledger);
}

/// The objectives, and the pieces that arrive in the very turn at which the file stands.
template <class Board>
void set_out(const Board& board) {
  const Scenario& scenario = board.field.scenario;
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

}  // namespace vedette::mission
