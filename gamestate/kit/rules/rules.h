// Makes a `Game` of a rule set's turn, by playing the mission's interludes between its turns.
#pragma once

#include <optional>
#include <vector>

#include "gamestate/mission/interludes.h"

namespace vedette::kit {

/// `Own` derives from this. It adds the concept's `actor` and `hash`, and these for its own steps:
///   list_choices(view, list)  adds the open decisions
///   list_rolls(view, list)    adds the outcomes of the roll
///   play(board, action)       runs on to the next roll or real choice
///   go_on(board, next)        takes the play back from an interlude
///   moment_in_turn(view), segments_a_turn()
///   is_free(view, unit)       whether it could be given an order now
///   set_to_work(board, unit)  pays for its order, and lets it do nothing else in this turn
/// One source file instantiates it, so that the rules are compiled once for all the searches.
template <class Own, class Board>
class Rules {
 public:
  using Field = typename Board::Field;
  using State = typename Board::State;
  using View = typename Board::View;

  /// With the map as it is drawn...
  const Field& field() const { return field_; }
  /// ...or as events have left it.
  const Field& field(MapState map) const {
    if (map == MapState::as_drawn) [[likely]]
      return field_;
    return changed_fields_[static_cast<int>(map) - 1];
  }
  /// The one on which its file stands.
  const Field& first_field() const {
    return field(map_state_after(field_.scenario, events_that_happened(field_.scenario)));
  }
  View view(const State& state) const { return {field(state.ledger.surprises.map), state}; }
  Board board(State& state, EventLog* log = nullptr) const {
    return {field(state.ledger.surprises.map), state, log};
  }

  void actions(const State& state, ActionList& list) const;
  void outcomes(const State& state, OutcomeList& list) const;
  /// Adds what happens to `log`, if there is one.
  void apply(State& state, Action action, EventLog* log = nullptr) const;
  double score(const State& state) const;
  Action random_action(const State& state, Random& random) const;

  Moment moment(const State& state) const {
    if (is_between_turns(state)) return mission::moment_in(view(state), own().segments_a_turn());
    Moment now = own().moment_in_turn(view(state));
    if (state.ledger.is_interrupted()) [[unlikely]]
      now.ordering = false;
    return now;
  }

 protected:
  /// The arguments are the field's.
  explicit Rules(Scenario scenario, auto... more) : field_(std::move(scenario), more...) {
    for (int map = 1; map < map_states(field_.scenario); ++map)
      changed_fields_.emplace_back(on_ground(field_.scenario, static_cast<MapState>(map)), more...);
  }

  // `Own` may hide these.
  static constexpr Action kEndOfOrders{};
  /// Whether it can draw one of the open decisions, each as likely as the next, with no list made.
  static bool can_draw_order(View /*view*/) { return false; }
  static Action draw_order(View /*view*/, Random& /*random*/) { return {}; }
  static void after_finding(const Board& /*board*/, UnitId /*id*/) {}
  static void after_action(const Board& board) { mission::Interludes(board).review(); }

 private:
  const Own& own() const { return static_cast<const Own&>(*this); }
  bool is_between_turns(const State& state) const { return is_interlude(view(state).clock().step); }

  /// Apart, so that drawing an order need not make room for the list.
  [[gnu::noinline]] Action pick_from_list(const State& state, Random& random) const {
    ActionList list;
    actions(state, list);
    return random.pick(list);
  }

  void play_step(const Board& on, Action action) const {
    if (is_interlude(on.clock().step)) {
      own().go_on(on, mission::Interludes(on).play(mission::Order::of(action)));
    } else {
      own().play(on, action);
    }
    own().after_action(on);
  }
  [[gnu::noinline]] void apply_amid_surprises(State& state, Action action, EventLog* log) const;
  void end_orders(const Board& on) const;

  Field field_;
  std::vector<Field> changed_fields_;
};

template <class Own, class Board>
void Rules<Own, Board>::actions(const State& state, ActionList& list) const {
  list.clear();
  const View now = view(state);
  if (is_between_turns(state)) return mission::list_decisions(now, list);
  own().list_choices(now, list);
  if (field_.has_surprises && now.is_giving_orders()) [[unlikely]]
    mission::list_common_orders(
        now, [&](UnitId id) { return own().is_free(now, id); }, list);
}

template <class Own, class Board>
void Rules<Own, Board>::outcomes(const State& state, OutcomeList& list) const {
  list.clear();
  is_between_turns(state) || state.ledger.is_interrupted()
      ? mission::list_outcomes(view(state), list)
      : own().list_rolls(view(state), list);
}

template <class Own, class Board>
void Rules<Own, Board>::apply(State& state, Action action, EventLog* log) const {
  if (field_.has_surprises) [[unlikely]]
    return apply_amid_surprises(state, action, log);
  play_step(Board(field_, state, log), action);
}

template <class Own, class Board>
void Rules<Own, Board>::apply_amid_surprises(State& state, Action action, EventLog* log) const {
  const mission::Order order = mission::Order::of(action);
  if (const std::optional<int> event = mission::event_brought_about(view(state), action)) {
    mission::bring_about(board(state, log), *event);
    if (const auto& change = field_.scenario.events[*event].ground)
      mission::make_way(board(state, log), *change);
  }
  const Board on = board(state, log);
  const Interruption was = state.ledger.surprises.interruption;
  if (was != Interruption::none) {
    mission::end_interruption(on, order);
    if (order.verb == mission::Verb::finds)
      own().after_finding(on, static_cast<UnitId>(order.from));
    own().after_action(on);
    if (was == Interruption::spotting && !on.view().is_over()) end_orders(on);
  } else if (on.view().is_giving_orders() && mission::is_common_order(action)) {
    if (order.verb == mission::Verb::demolish)
      own().set_to_work(on, mission::unit_of(on.view(), on.clock().side, order.from));
    mission::begin_common_order(on, order);
  } else {
    on.view().is_giving_orders() && action == Own::kEndOfOrders ? end_orders(on)
                                                                : play_step(on, action);
  }
}

template <class Own, class Board>
void Rules<Own, Board>::end_orders(const Board& on) const {
  const std::optional<int> blind = mission::blind_spotted(on.view());
  blind ? mission::interrupt(on, Interruption::spotting, *blind) : play_step(on, Own::kEndOfOrders);
}

template <class Own, class Board>
double Rules<Own, Board>::score(const State& state) const {
  return mission::result_of(view(state)).score();
}

template <class Own, class Board>
Action Rules<Own, Board>::random_action(const State& state, Random& random) const {
  const View now = view(state);
  return own().can_draw_order(now) && !field_.has_common_orders[now.clock().side]
             ? own().draw_order(now, random)
             : pick_from_list(state, random);
}

}  // namespace vedette::kit
