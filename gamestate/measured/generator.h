// Made-up battles, for training.
#pragma once

#include "gamestate/core/random.h"
#include "gamestate/scenario/toml_text.h"

namespace vedette::measured {

/// What a rule set puts into them.
struct Recipe {
  std::string_view rules;
  toml_text::Parts options;
  /// The symbols of the terrain to scatter, each as often as it is written.
  std::string_view scenery;
  /// The least and most hexes between the armies.
  std::array<int, 2> gap{};
  bool generals = false;
  /// The keys of a side's table, but for its units and generals.
  std::array<toml_text::Parts, 2> armies;
  /// For each side, how many more units it has than the usual, in tenths.
  std::array<int, 2> extra_tenths{};
  /// The keys of one unit, but for its place.
  toml_text::Parts (*recruit)(Random& random) = nullptr;
};

/// A scenario file.
std::string generate_battle(const Recipe& recipe, Random& random);

}  // namespace vedette::measured
