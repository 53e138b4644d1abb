// What the search knows about a game, and all that it knows.
#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "gamestate/core/random.h"
#include "gamestate/core/side.h"

namespace vedette {

/// A decision, or the outcome of a roll, in a code that only its game can read.
enum class Action : std::uint32_t {};

/// Its probability is its weight over the sum of the weights in its list.
struct Outcome {
  Action action;
  std::uint64_t weight;
};

/// Of one roll.
inline constexpr int kMaxOutcomes = 64;
using ActionList = boost::container::small_vector<Action, 256>;
using OutcomeList = boost::container::static_vector<Outcome, kMaxOutcomes>;

/// A zero-sum game for two, with dice and nothing hidden. The game object holds what never
/// changes and is shared between threads; the state holds the rest.
template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> &&
    requires(const G& game, const typename G::State& state, typename G::State& changed,
             Action action, ActionList& actions, OutcomeList& outcomes) {
  { game.actor(state) } -> std::same_as<Actor>;
  // At a decision: replaces the list with the legal actions. There is at least one, and the first
  // is the one that does least, such as ending the orders.
  game.actions(state, actions);
  // At a roll: replaces the list with the outcomes, merged by effect. No weight is zero.
  game.outcomes(state, outcomes);
  // Requires an action from one of those lists.
  game.apply(changed, action);
  // At the end: blue's score, 1 for a win and 0 for a loss.
  { game.score(state) } -> std::same_as<double>;
  { game.hash(state) } -> std::same_as<std::uint64_t>;
};

/// Where a state stands in the sequence of play.
struct Moment {
  /// A side's budget covers all of its decisions in one turn.
  int turn = 0;
  /// Rises by one whenever the play passes on: to a side's part of the turn, or to a shared phase.
  int segment = 0;
  /// The side to move is giving orders, between which no dice are rolled...
  bool ordering = false;
  /// ...and can give this many more at most.
  int orders_left = 0;
  /// The game cannot go on beyond this turn.
  bool last_turn = false;
  /// The orders are those that set the army up, before the battle.
  bool deploying = false;
  /// How many more times in this turn the side to move will give orders, after these.
  int later_orders = 0;
};

/// A game that has turns says so with `moment`. Any other is one long segment.
template <Game G>
Moment moment_of(const G& game, const typename G::State& state) {
  if constexpr (requires { game.moment(state); }) {
    return game.moment(state);
  } else {
    return {};
  }
}

inline std::uint64_t total_weight(const OutcomeList& outcomes) {
  std::uint64_t total = 0;
  for (const Outcome& outcome : outcomes) total += outcome.weight;
  return total;
}

/// `total` is the `total_weight` of its list.
inline double probability_of(const Outcome& outcome, std::uint64_t total) {
  return static_cast<double>(outcome.weight) / static_cast<double>(total);
}

/// One of the outcomes, each as often as its weight says. Requires at least one.
inline Action draw(const OutcomeList& outcomes, Random& random) {
  std::uint64_t ticket = random.below(total_weight(outcomes));
  const Outcome* outcome = outcomes.data();
  for (; ticket >= outcome->weight; ++outcome) ticket -= outcome->weight;
  return outcome->action;
}

/// Throws the dice, and leaves the state as it is. Requires a roll.
template <Game G>
Action roll(const G& game, const typename G::State& state, Random& random) {
  OutcomeList outcomes;
  game.outcomes(state, outcomes);
  return draw(outcomes, random);
}

/// Uniform over the legal actions. A game that can pick one without listing them all offers
/// `random_action`.
template <Game G>
Action random_action(const G& game, const typename G::State& state, Random& random) {
  if constexpr (requires { game.random_action(state, random); }) {
    return game.random_action(state, random);
  } else {
    ActionList actions;
    game.actions(state, actions);
    return random.pick(actions);
  }
}

/// Plays at random to the end, and returns blue's score.
template <Game G>
double playout(const G& game, typename G::State state, Random& random) {
  for (Actor actor{}; (actor = game.actor(state)) != Actor::nobody;) {
    game.apply(state, actor == Actor::dice ? roll(game, state, random)
                                           : random_action(game, state, random));
  }
  return game.score(state);
}

}  // namespace vedette
