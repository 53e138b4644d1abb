// The English Civil War game of the blog Prometheus in Aspic, as a Game. docs/rules-ecw.md has the
// rulings.
#pragma once

#include "gamestate/ecw/rules/board.h"
#include "gamestate/kit/rules/rules.h"

namespace vedette::ecw {

/// Meets the `Game` concept.
class Rules : public kit::Rules<Rules, Board> {
 public:
  using Order = ecw::Order;
  using Base = kit::Rules<Rules, Board>;

  explicit Rules(Scenario scenario) : Base(std::move(scenario)) {}

  static Actor actor(const State& state) {
    if (is_interlude(state.step)) return mission::actor_in(state.step, state.side);
    if (state.ledger.is_interrupted()) return Actor::dice;
    switch (state.step) {
      case Step::activation:
      case Step::reaction_roll:
      case Step::battle_roll:
      case Step::general_roll: return Actor::dice;
      case Step::reaction: return actor_for(enemy_of(state.side));
      case Step::retire:
      case Step::flags:
      case Step::retreat:
        return actor_for(state.combat.defender_rolls() ? state.side : enemy_of(state.side));
      case Step::over: return Actor::nobody;
      default: return actor_for(state.side);
    }
  }

  std::uint64_t hash(const State& state) const { return state.hash(field().ids().size()); }

  static void go_on(const Board& board, mission::Next next);

 private:
  friend Base;

  static void list_choices(View view, ActionList& list);
  static void list_rolls(View view, OutcomeList& list);
  static void play(const Board& board, Action action);
  static void after_action(const Board& board);
  static bool can_draw_order(View view) {
    return view.state.step == Step::orders && view.field.leavers[view.state.side].empty();
  }
  static Action draw_order(View view, Random& random);
  static bool is_free(View view, UnitId id) {
    return view.state.counters[view.state.side] > 0 && view.state[id].duty == Duty::idle;
  }
  static void set_to_work(const Board& board, UnitId id) {
    --board.state.counters[board.state.side];
    board.state[id].duty = Duty::spent;
  }

  /// Each side's turn.
  static int segments_a_turn() { return 2; }
  static Moment moment_in_turn(View view);
};

}  // namespace vedette::ecw

extern template class vedette::kit::Rules<vedette::ecw::Rules, vedette::ecw::Board>;
