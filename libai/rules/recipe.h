#pragma once

#include "gamestate/core/random.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

/// What a rule set puts into made-up battles.
struct Recipe {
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
};

}  // namespace vedette
