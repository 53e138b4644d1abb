#pragma once

#include "tools/cli/command_line.h"
#include "tools/selfplay/record.h"

namespace vedette::cli {

/// What every command that plays games is told.
struct MatchOptions {
  std::vector<std::string> scenarios;
  std::string a = "best";
  std::string b = "best";
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
  std::optional<int> threads;
  std::string record;
  Force force = Force::no;

  /// --seed, --record and --force.
  void declare_dice(Options options);
  /// Those, with --games and --threads.
  void declare_games(Options options);

  absl::StatusOr<MatchPlan> plan() const;
  /// Nothing, unless --record was given.
  absl::StatusOr<std::optional<RecordWriter>> open_record(const MatchPlan& plan) const;
};

}  // namespace vedette::cli
