#pragma once

#include "gamestate/core/resolver.h"
#include "gamestate/scenario/document.h"
#include "libai/learning/lesson.h"
#include "libai/players/judge.h"
#include "libai/players/player.h"
#include "libai/players/player_spec.h"

namespace vedette {

using SharedWeights = std::shared_ptr<const network::Weights>;

/// All that the rest of the program needs of a rule set. A battle that is passed to one of these
/// must have come from `read_battle`.
struct RuleSet {
  std::unique_ptr<Battle> (*read_battle)(const Entry& file);
  /// The scenario file of a made-up battle.
  std::string (*generate)(std::uint64_t seed);
  std::vector<Resolver> resolvers;
  /// The same, with missions. Null if the rules have none.
  std::string (*generate_mission)(std::uint64_t seed) = nullptr;

  // `assemble` supplies the rest.
  /// It also gives the rule set's name.
  network::Layout layout;
  /// Requires `spec.weights`.
  std::unique_ptr<Player> (*player_for)(const Battle& battle, const PlayerSpec& spec, Side side);
  std::unique_ptr<Judge> (*judge_for)(const Battle& battle, const SharedWeights& weights);
  std::vector<network::Lesson> (*self_play)(const Battle& battle, const SharedWeights& weights,
                                            std::uint64_t seed);
};

}  // namespace vedette
