// The English Civil War game of the blog Prometheus in Aspic, as a Game. docs/rules-ecw.md has the
// rulings.
#pragma once

#include "gamestate/ecw/rules/events.h"
#include "gamestate/ecw/rules/view.h"
#include "gamestate/mission/interludes.h"

namespace vedette::ecw {

/// Meets the `Game` concept.
class Rules {
 public:
  using State = ecw::State;

  explicit Rules(Scenario scenario) : field_(std::move(scenario)) {}

  const Field& field() const { return field_; }
  View view(const State& state) const { return {field_, state}; }

  static Actor actor(const State& state) {
    if (is_interlude(state.step)) return mission::actor_in(state.step, state.side);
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

  void actions(const State& state, ActionList& list) const;
  void outcomes(const State& state, OutcomeList& list) const;
  /// Adds what happens to `log`, if there is one.
  void apply(State& state, Action action, EventLog* log = nullptr) const;
  double score(const State& state) const { return mission::result_of(view(state)).score(); }
  std::uint64_t hash(const State& state) const;
  Action random_action(const State& state, Random& random) const;
  /// Each side's turn is a segment.
  Moment moment(const State& state) const;

 private:
  Field field_;
};

}  // namespace vedette::ecw
