// Checkpoints of format 1, which 0.1 and 0.2 wrote, for versions 1 and 2 of the features.
#pragma once

#include <optional>

#include "evaluators/network/sealed.h"
#include "libai/rules/equipment.h"

namespace vedette::migrations {

/// The settings of a run, as far as those releases had them.
struct OldRun {
  const RuleSet& rules;
  std::uint64_t seed;
  int generated;
  bool missions;
  const std::vector<std::shared_ptr<const Battle>>& scenarios;
  /// Null for a run from nothing.
  SharedWeights start;
  std::string start_file;
};

/// Its optimiser was of another kind, and starts afresh.
struct OldCheckpoint {
  network::Tables<float> model;
  network::Weights champion;
  /// Those of curve.csv, with today's columns and no heading.
  std::string curve_lines;
};

/// Nothing, unless it is a checkpoint of that run. Requires a heading.
std::optional<OldCheckpoint> old_checkpoint_in(const network::Sealed& file, const OldRun& run);

}  // namespace vedette::migrations
