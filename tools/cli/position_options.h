#pragma once

#include "libai/position.h"
#include "tools/cli/command_line.h"

namespace vedette::cli {

/// A scenario, with --points, --side and --after.
struct PositionOptions {
  std::string scenario;
  std::optional<int> points;
  std::optional<std::string> side;
  std::vector<std::string> after;

  /// Returns the option for the scenario.
  Option declare(Options options);

  absl::StatusOr<Position> position() const;
  /// The same, rolled on to a decision.
  absl::StatusOr<Position> decision(std::uint64_t seed) const;
};

}  // namespace vedette::cli
