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

/// Of an option that may be given many times, with a list each time.
std::vector<std::string> items_in(const std::vector<std::string>& lists, const char* separators);

}  // namespace vedette::cli
