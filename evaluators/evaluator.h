#pragma once

#include <absl/types/span.h>

#include <algorithm>

#include "gamestate/core/game.h"

namespace vedette {

/// Judges the states of one game. It may keep a cache, so each thread takes its own copy.
template <class E, class G>
concept Evaluator = Game<G> && std::copy_constructible<E> &&
    requires(E& evaluator, const typename G::State& state, absl::Span<const Action> actions,
             absl::Span<float> merits) {
  // Blue's expected score, from 0 to 1, in any state but the end.
  { evaluator.value(state) } -> std::convertible_to<double>;
  // A quick opinion of each legal action, as the logarithm of its weight.
  evaluator.prior(state, actions, merits);
};

// An evaluator may have two more functions, which the searches reach through these.

/// Blue's expected score in any state, the end included. An evaluator that cares how a game was won
/// has a `final_value` to take the place of the score.
template <Game G, Evaluator<G> E>
double appraise(const G& game, E& evaluator, const typename G::State& state) {
  if (game.actor(state) != Actor::nobody) return evaluator.value(state);
  if constexpr (requires { evaluator.final_value(state); }) return evaluator.final_value(state);
  return game.score(state);
}

/// Before a search of this decision, so that it can make a plan.
void prepare_for(auto& evaluator, const auto& state) {
  if constexpr (requires { evaluator.prepare(state); }) evaluator.prepare(state);
}

/// Knows nothing about the game: it plays once at random to the end.
template <Game G>
class RolloutEvaluator {
 public:
  RolloutEvaluator(const G& game, std::uint64_t seed) : game_(&game), random_(seed) {}

  double value(const typename G::State& state) { return playout(*game_, state, random_); }

  static void prior(const typename G::State& /*state*/, absl::Span<const Action> /*actions*/,
                    absl::Span<float> merits) {
    std::fill(merits.begin(), merits.end(), 0.0F);
  }

 private:
  const G* game_;
  Random random_;
};

}  // namespace vedette
