// The JSON Lines record of a match: a heading that holds the scenarios, then a line for each game.
// It keeps every roll, so it replays without the players, the seed or the scenario files.
#pragma once

#include <fstream>
#include <optional>

#include "libai/match/harness.h"
#include "tools/common/claim.h"
#include "tools/common/output_file.h"
#include "tools/common/replacing.h"

namespace vedette {

inline constexpr int kRecordFormat = 2;

class RecordWriter {
 public:
  /// A file that is there already is taken up, and added to, for as long as it has just what would
  /// be written. So a resumed run goes on with its record, and no game is ever lost from one.
  /// `plan` must outlive the writer.
  static absl::StatusOr<RecordWriter> create(const std::string& path, const MatchPlan& plan,
                                             Force force = Force::no);

  /// It takes the place of any old file once it is finished.
  static absl::StatusOr<RecordWriter> replace(const std::string& path, const MatchPlan& plan);

  /// The game is with the operating system when this returns.
  absl::Status add(const GameResult& game);
  absl::Status finish() { return file_.finish(); }

 private:
  RecordWriter(std::string path, Claim claim, OutputFile file, const MatchPlan& plan)
      : path_(std::move(path)), claim_(std::move(claim)), file_(std::move(file)), plan_(&plan) {}

  absl::Status begin();
  /// Takes from the front of `bytes` as much as the old file has next, which must be the same.
  absl::Status pass_over_old(std::string_view& bytes);
  absl::Status write(std::string_view bytes);

  std::string path_;
  Claim claim_;
  OutputFile file_;
  /// What the file had, from the first byte that is yet to be matched. It is closed at the end.
  std::ifstream old_;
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

/// For `wanted`, whatever its number: a record may have only some of a study's games.
inline constexpr std::int64_t kFirstInRecord = 0;

/// Replays each game, or only the one with the number `wanted`, and hands it to `receive`. An
/// illegal action, or a result that differs from the recorded one, is an error that names its line.
absl::Status read_record(const std::string& path, std::optional<std::int64_t> wanted,
                         const std::function<void(const RecordedGame&)>& receive);

}  // namespace vedette
