// H&M squared, by Ross Macfarlane, as a Game. docs/rules-hm.md has the rulings.
#pragma once

#include "gamestate/hm/rules/board.h"
#include "gamestate/kit/rules/rules.h"

namespace vedette::hm {

/// Meets the `Game` concept. `SizeClass` is `Small`, `Medium` or `Large`.
template <class SizeClass>
class Rules : public kit::Rules<Rules<SizeClass>, Board<SizeClass>> {
 public:
  using Size = SizeClass;
  using State = hm::State<Size>;
  using Order = hm::Order;
  using Base = kit::Rules<Rules, Board<Size>>;

  explicit Rules(Scenario scenario) : Base(std::move(scenario)) {}

  static Actor actor(const State& state) {
    if (is_interlude(state.step)) return mission::actor_in(state.step, state.side);
    if (state.ledger.is_interrupted()) return Actor::dice;
    switch (state.step) {
      case Step::artillery:
      case Step::orders:
      case Step::fire:
      case Step::choose_combat:
      case Step::attacker_retreat:
      case Step::exploit: return actor_for(state.side);
      case Step::reaction:
      case Step::allot_dice:
      case Step::defender_retreat: return actor_for(enemy_of(state.side));
      case Step::over: return Actor::nobody;
      default: return Actor::dice;
    }
  }

  static std::uint64_t hash(const State& state) { return state.hash(); }

 private:
  friend Base;

  static void list_choices(View<Size> view, ActionList& list);
  static void list_rolls(View<Size> view, OutcomeList& list);
  static void play(const Board<Size>& board, Action action);
  static void go_on(const Board<Size>& board, mission::Next next);
  static bool can_draw_order(View<Size> view);
  static Action draw_order(View<Size> view, Random& random);

  static bool is_free(View<Size> view, UnitId id) {
    return view.state.points > 0 && !view.state[id].has(Mark::ordered | Mark::fired);
  }
  static void set_to_work(const Board<Size>& board, UnitId id) {
    --board.state.points;
    board.mark(board.state[id].at, Mark::ordered | Mark::fought);
  }

  /// The artillery phase, and each side's part.
  static int segments_a_turn() { return 3; }
  static Moment moment_in_turn(View<Size> view) {
    const State& state = view.state;
    int part = state.side == state.first ? 1 : 2;
    if (in_artillery_phase(state.step)) part = 0;
    return {state.turn, 3 * state.turn + part, state.step == Step::orders, state.points,
            state.turn == view.field.scenario.turns};
  }
};

}  // namespace vedette::hm

namespace vedette {

extern template class kit::Rules<hm::Rules<hm::Small>, hm::Board<hm::Small>>;
extern template class kit::Rules<hm::Rules<hm::Medium>, hm::Board<hm::Medium>>;
extern template class kit::Rules<hm::Rules<hm::Large>, hm::Board<hm::Large>>;

}  // namespace vedette
