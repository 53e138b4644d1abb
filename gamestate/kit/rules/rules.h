// Makes a `Game` of a rule set's turn, by playing the mission's interludes between its turns.
#pragma once

#include "gamestate/mission/interludes.h"

namespace vedette::kit {

/// `Own` derives from this. It adds the concept's `actor` and `hash`, and these for its own steps:
///   list_choices(view, list)  adds the open decisions
///   list_rolls(view, list)    adds the outcomes of the roll
///   play(board, action)       runs on to the next roll or real choice
///   go_on(board, next)        takes the play back from an interlude
///   moment_in_turn(view), segments_a_turn()
/// One source file instantiates it, so that the rules are compiled once for all the searches.
template <class Own, class Board>
class Rules {
 public:
  using Field = typename Board::Field;
  using State = typename Board::State;
  using View = typename Board::View;

  const Field& field() const { return field_; }
  View view(const State& state) const { return {field_, state}; }

  void actions(const State& state, ActionList& list) const;
  void outcomes(const State& state, OutcomeList& list) const;
  /// Adds what happens to `log`, if there is one.
  void apply(State& state, Action action, EventLog* log = nullptr) const;
  double score(const State& state) const;
  Action random_action(const State& state, Random& random) const;

  Moment moment(const State& state) const {
    return is_between_turns(state) ? mission::moment_in(view(state), own().segments_a_turn())
                                   : own().moment_in_turn(view(state));
  }

 protected:
  /// The arguments are the field's.
  explicit Rules(Scenario scenario, auto... more) : field_(std::move(scenario), more...) {}

  // `Own` may hide these.
  /// Whether it can draw one of the open decisions, each as likely as the next, with no list made.
  static bool can_draw_order(View /*view*/) { return false; }
  static Action draw_order(View /*view*/, Random& /*random*/) { return {}; }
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

  Field field_;
};

template <class Own, class Board>
void Rules<Own, Board>::actions(const State& state, ActionList& list) const {
  list.clear();
  is_between_turns(state) ? mission::list_decisions(view(state), list)
                          : own().list_choices(view(state), list);
}

template <class Own, class Board>
void Rules<Own, Board>::outcomes(const State& state, OutcomeList& list) const {
  list.clear();
  is_between_turns(state) ? mission::list_outcomes(view(state), list)
                          : own().list_rolls(view(state), list);
}

template <class Own, class Board>
void Rules<Own, Board>::apply(State& state, Action action, EventLog* log) const {
  const Board board(field_, state, log);
  if (is_between_turns(state)) {
    own().go_on(board, mission::Interludes(board).play(mission::Order::of(action)));
  } else {
    own().play(board, action);
  }
  own().after_action(board);
}

template <class Own, class Board>
double Rules<Own, Board>::score(const State& state) const {
  return mission::result_of(view(state)).score();
}

template <class Own, class Board>
Action Rules<Own, Board>::random_action(const State& state, Random& random) const {
  return own().can_draw_order(view(state)) ? own().draw_order(view(state), random)
                                           : pick_from_list(state, random);
}

}  // namespace vedette::kit
