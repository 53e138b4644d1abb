// What `balance`, `compare`, `openings` and `merge` share: a directory, shards, ranks and progress.
#pragma once

#include "libai/service/balance_json.h"
#include "tools/cli/command_line.h"
#include "tools/cli/console.h"
#include "tools/cli/study_progress.h"
#include "tools/study/lab.h"

namespace vedette::cli {

/// How a study is run. None of it changes the figures.
struct RunOptions {
  std::optional<int> threads;
  std::string out;
  std::string shard;
  bool json = false;
  Force force = Force::no;
};

struct StudyOptions {
  std::string scenario;
  std::string player = "best";
  std::optional<std::int64_t> games;
  std::optional<double> precision;
  std::uint64_t seed = 1;
  bool no_tune = false;
  bool tune = false;
  std::optional<std::string> tune_time;
  RunOptions run;

  /// `games_of` finishes "How many games...".
  void declare(Options options, const std::string& games_of, const std::string& usual_precision);
};

/// Joins the other ranks under mpirun, and silences all but the leader. What `work` returns there
/// is dropped, so a rank with an error of its own must `agree` it with the rest.
absl::Status on_every_rank(const RunOptions& options,
                           const std::function<absl::Status(const Cluster&)>& work);

/// Under mpirun each rank has one thread, unless the user said otherwise.
int threads_for(const Cluster& cluster, std::optional<int> asked);

absl::Status remark_on_resuming(Store& store, const std::string& folder);

/// One study, from its request to its files. The request is all that decides the figures, and is
/// kept with the games, so that `merge` can finish the study without being told anything.
class LongRun {
 public:
  using Study = absl::Status (*)(LongRun& run);

  struct Defaults {
    /// For a player that names no budget.
    std::int64_t nodes;
    /// If the user gave neither that nor a number of games.
    double precision;
  };

  /// `own` holds the command's own choices, which must match in a study that is resumed, and
  /// `extras` those that need not.
  static absl::StatusOr<Json> request_of(std::string_view command, const StudyOptions& options,
                                         Defaults defaults, Json own, Json extras);
  static absl::Status conduct(const Cluster& cluster, const absl::StatusOr<Json>& request,
                              const RunOptions& options, Study study);

  const Setting& setting() const { return setting_; }
  /// Null for a key that came after the release which made the request.
  Json own(const char* key) const { return request_.at("own").value(key, Json()); }
  Json extra(const char* key) const { return request_.at("extras").value(key, Json()); }
  bool wants_json() const { return options_.json; }
  Force force() const { return options_.force; }

  /// Claims the directory, so a study first checks all that it was told. The `battles` are those
  /// that it is to tune to.
  absl::StatusOr<Lab*> open(const std::vector<std::shared_ptr<const Battle>>& battles);
  /// Once it is open: its games were played by another release, so none can be added.
  bool is_closed() const { return closed_; }
  /// The same battle, as the study's games were played.
  std::shared_ptr<const Battle> as_recorded(std::shared_ptr<const Battle> battle) const;
  /// For a closed study that cannot be worked out again.
  absl::Status list_games();
  /// A shard has only some of the games, and other ranks leave the report to the leader.
  bool reports() const { return cluster_.leads() && shard_.count == 1; }
  bool keeps_files() const { return reports() && !options_.out.empty(); }
  std::string path_of(std::string_view name) const;
  absl::Status write(std::string_view name, std::string_view bytes) const;
  /// Before anything is printed.
  void clear_progress() { progress_.clear(); }

 private:
  LongRun(const Cluster& cluster, const RunOptions& options)
      : cluster_(cluster), options_(options) {}

  absl::Status prepare(const absl::StatusOr<Json>& request);
  Label label() const;
  absl::Status time_the_tuning(const std::vector<std::shared_ptr<const Battle>>& battles);
  absl::Status open_store(const std::vector<std::shared_ptr<const Battle>>& battles);
  absl::Status open_closed_store(const Label& held);
  absl::Status sign_off(const absl::Status& status, double seconds);

  const Cluster& cluster_;
  const RunOptions& options_;
  Json request_;
  Setting setting_;
  Shard shard_;
  bool opened_ = false;
  bool closed_ = false;
  int format_ = kStudyFormat;
  bool is_unfinished_ = false;
  std::unique_ptr<Store> store_;
  std::optional<Lab> lab_;
  StudyProgress progress_;
};

// Each is in the file of its command.
absl::Status balance_study(LongRun& run);
absl::Status compare_study(LongRun& run);
absl::Status openings_study(LongRun& run);

}  // namespace vedette::cli
