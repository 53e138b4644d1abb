#pragma once

#include "gamestate/battle/resolver.h"
#include "gamestate/scenario/scenario.h"
#include "libai/players/judge.h"
#include "libai/players/player.h"
#include "libai/players/player_spec.h"
#include "libai/players/sample.h"
#include "libai/rules/recipe.h"
#include "libai/rules/sketch.h"

namespace vedette {

using SharedWeights = std::shared_ptr<const network::Weights>;

/// The AI, compiled for one `Game`. `assemble` makes it. Its functions require a battle that it
/// holds.
struct SizeClass {
  bool (*holds)(const Battle& battle);
  /// Requires `spec.weights`.
  std::unique_ptr<Player> (*player_for)(const Battle& battle, const PlayerSpec& spec, Side side);
  std::unique_ptr<Judge> (*judge_for)(const Battle& battle, const SharedWeights& weights);
  Sketch (*sketch_of)(const Battle& battle, const std::vector<Action>& decisions);
  /// The rival may be null.
  network::Lesson (*self_play)(const Battle& battle, const SharedWeights& weights,
                               network::SampleOptions sampling, const network::Rival* rival,
                               std::uint64_t seed);
};

/// All that the rest of the program needs of a rule set.
struct RuleSet {
  Recipe recipe;
  /// It also gives the rule set's name.
  network::Layout layout;
  std::vector<SizeClass> size_classes;
  /// Requires a scenario that has been mustered. Throws a `Refusal` for a fault in its own keys.
  std::unique_ptr<Battle> (*set_up)(Scenario scenario);
  std::vector<Resolver> resolvers;

  /// Requires a battle that came from `set_up`.
  const SizeClass& size_class_of(const Battle& battle) const {
    return *std::ranges::find_if(size_classes, [&](auto& size) { return size.holds(battle); });
  }
};

}  // namespace vedette
