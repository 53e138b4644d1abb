// Whatever game a rule book states, as a Game.
#pragma once

#include "gamestate/book/rules/board.h"
#include "gamestate/kit/rules/rules.h"

namespace vedette::book {

/// Meets the `Game` concept.
class Rules : public kit::Rules<Rules, Board> {
 public:
  using Order = book::Order;
  using Base = kit::Rules<Rules, Board>;

  explicit Rules(Scenario scenario) : Base(std::move(scenario)) {}

  static Actor actor(const State& state) {
    if (is_interlude(state.step)) return mission::actor_in(state.step, state.side);
    if (state.ledger.is_interrupted()) return Actor::dice;
    switch (state.step) {
      case Step::orders:
      case Step::attacks:
      case Step::advance: return actor_for(state.side);
      case Step::retreat:
        return actor_for(state.combat.defender.recoil != Recoil::none ? enemy_of(state.side)
                                                                      : state.side);
      case Step::over: return Actor::nobody;
      default: return Actor::dice;
    }
  }

  std::uint64_t hash(const State& state) const { return state.hash(field().ids().size()); }

  static void go_on(const Board& board, mission::Next next);
  static void list_choices(View view, ActionList& list);

 private:
  friend Base;

  static void list_rolls(View view, OutcomeList& list);
  static void play(const Board& board, Action action);

  static bool is_free(View view, UnitId id) {
    return view.has_orders() && view.state[id].duty == Duty::idle;
  }

  static void set_to_work(const Board& board, UnitId id) {
    if (board.field.book.orders) --board.state.orders;
    board.state[id].duty = Duty::spent;
  }

  /// Each side's part of it. A bombardment belongs to the first.
  static int segments_a_turn() { return 2; }
  static Moment moment_in_turn(View view);
};

}  // namespace vedette::book

extern template class vedette::kit::Rules<vedette::book::Rules, vedette::book::Board>;
