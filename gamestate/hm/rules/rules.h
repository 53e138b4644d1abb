// H&M squared, by Ross Macfarlane, as a Game. docs/rules-hm.md has the rulings.
#pragma once

#include "gamestate/hm/rules/events.h"
#include "gamestate/hm/rules/view.h"
#include "gamestate/mission/interludes.h"

namespace vedette::hm {

/// Meets the `Game` concept. `SizeClass` is `Small`, `Medium` or `Large`.
template <class SizeClass>
class Rules {
 public:
  using Size = SizeClass;
  using State = hm::State<Size>;

  explicit Rules(Scenario scenario) : field_(std::move(scenario)) {}

  const Field<Size>& field() const { return field_; }
  View<Size> view(const State& state) const { return {field_, state}; }

  static Actor actor(const State& state) {
    if (is_interlude(state.step)) return mission::actor_in(state.step, state.side);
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

  void actions(const State& state, ActionList& list) const;
  void outcomes(const State& state, OutcomeList& list) const;
  /// Adds what happens to `log`, if there is one.
  void apply(State& state, Action action, EventLog* log = nullptr) const;
  double score(const State& state) const;
  static std::uint64_t hash(const State& state) { return state.hash(); }
  Action random_action(const State& state, Random& random) const;

  /// A turn has three segments: the artillery phase, and each side's part.
  Moment moment(const State& state) const {
    if (is_interlude(state.step)) return mission::moment_in(view(state), 3);
    int part = state.side == state.first ? 1 : 2;
    if (in_artillery_phase(state.step)) part = 0;
    return {state.turn, 3 * state.turn + part, state.step == Step::orders, state.points,
            state.turn == field_.scenario.turns};
  }

 private:
  Field<Size> field_;
};

extern template class Rules<Small>;
extern template class Rules<Medium>;
extern template class Rules<Large>;

}  // namespace vedette::hm
