// The JSON Lines record of a match: a heading that holds the scenarios, then a line for each game.
// It keeps every roll, so it replays without the players, the seed or the scenario files.
#pragma once

#include <optional>

#include "libai/match/harness.h"
#include "tools/common/claim.h"
#include "tools/common/output_file.h"

namespace vedette {

inline constexpr int kRecordFormat = 1;

class RecordWriter {
 public:
  /// Refuses a file that has anything in it already. `plan` must outlive the writer.
  static absl::StatusOr<RecordWriter> create(const std::string& path, const MatchPlan& plan);

  /// The same, but it takes the place of any old file once it is finished.
  static absl::StatusOr<RecordWriter> replace(const std::string& path, const MatchPlan& plan);

  /// The game is with the operating system when this returns.
  absl::Status add(const GameResult& game);
  absl::Status finish() { return file_.finish(); }

 private:
  RecordWriter(Claim claim, OutputFile file, const MatchPlan& plan)
      : claim_(std::move(claim)), file_(std::move(file)), plan_(&plan) {}

  static absl::StatusOr<RecordWriter> begin(Claim claim, absl::StatusOr<OutputFile> file,
                                            const MatchPlan& plan);

  Claim claim_;
  OutputFile file_;
  const MatchPlan* plan_;
};

struct RecordedGame {
  /// From 1.
  std::int64_t number = 0;
  std::shared_ptr<const Battle> start;
  BySide<std::string> players;
  std::vector<Action> actions;
  double blue_score = 0.5;
};

/// Replays each game, or only the one with the number `wanted`, and hands it to `receive`. An
/// illegal action, or a result that differs from the recorded one, is an error that names its line.
absl::Status read_record(const std::string& path, std::optional<std::int64_t> wanted,
                         const std::function<void(const RecordedGame&)>& receive);

}  // namespace vedette
