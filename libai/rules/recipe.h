#pragma once

#include "gamestate/core/random.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

/// What a rule set puts into made-up battles.
struct Recipe {
  /// It is null, like all the rest, in one that only `invent`s.
  const Vocabulary* vocabulary = nullptr;
  /// Its types, each as often as it should turn up.
  std::vector<int> type_mix;
  /// The turns that an army takes to come one cell nearer, and then to fight a battle out.
  double turns_a_cell = 1;
  int turns_to_fight = 6;
  /// The turns that it takes for each move at its best pace, with too few orders to go round.
  double turns_a_move = 1;
  /// Sets whatever of its own keys should vary, once the armies are raised. It may be null.
  void (*vary_own_keys)(Scenario& scenario, Random& random) = nullptr;
  /// If the rules themselves are to be made up: a recipe for those of that seed.
  Recipe (*invent)(std::uint64_t seed) = nullptr;
  /// Its vocabulary, if that was made up.
  std::shared_ptr<const Vocabulary> kept_vocabulary;

  Recipe for_seed(std::uint64_t seed) const { return invent != nullptr ? invent(seed) : *this; }
};

}  // namespace vedette
