#pragma once

#include "gamestate/battle/resolver.h"
#include "gamestate/scenario/scenario.h"
#include "libai/advice/sketch.h"
#include "libai/battles/recipe.h"
#include "libai/learning/lesson.h"
#include "libai/players/judge.h"
#include "libai/players/player.h"
#include "libai/players/player_spec.h"

namespace vedette {

using SharedWeights = std::shared_ptr<const network::Weights>;

/// All that the rest of the program needs of a rule set. A battle that is passed to one of these
/// must have come from `set_up`.
struct RuleSet {
  Recipe recipe;
  /// Requires a scenario that has been mustered. Throws a `Refusal` for a fault in its own keys.
  std::unique_ptr<Battle> (*set_up)(Scenario scenario);
  std::vector<Resolver> resolvers;
  /// Only if studies of format 1 have other action codes than `set_up` would give.
  std::unique_ptr<Battle> (*set_up_as_first_released)(Scenario scenario);

  // `assemble` supplies the rest.
  /// It also gives the rule set's name.
  network::Layout layout;
  /// Requires `spec.weights`.
  std::unique_ptr<Player> (*player_for)(const Battle& battle, const PlayerSpec& spec, Side side);
  std::unique_ptr<Judge> (*judge_for)(const Battle& battle, const SharedWeights& weights);
  Sketch (*sketch_of)(const Battle& battle, const std::vector<Action>& decisions);
  std::vector<network::Lesson> (*self_play)(const Battle& battle, const SharedWeights& weights,
                                            std::uint64_t seed);
};

}  // namespace vedette
