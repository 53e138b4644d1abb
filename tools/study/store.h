// The games of a study, in SQLite. docs/balance.md describes the tables.
#pragma once

#include <absl/status/statusor.h>

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "libai/study/label.h"
#include "tools/common/claim.h"

struct sqlite3;
struct sqlite3_stmt;

namespace vedette {

/// A trial as bytes, the same on any machine, and back. Damaged bytes give nothing.
std::string packed(const Trial& trial);
std::optional<Trial> unpacked(std::string_view bytes);

struct StudyHeading {
  Label label;
  /// All that it takes to run the study again, as it was last asked for.
  std::string request;
};

struct SeriesSummary {
  std::string name;
  std::int64_t games = 0;
  /// Blue's mean, with the luck subtracted.
  double score = 0;
};

/// One process has the file to itself, and one thread at a time may use it.
class Store {
 public:
  /// Makes the file if there is none, and refuses one that holds another study.
  static absl::StatusOr<std::unique_ptr<Store>> open(const std::string& path,
                                                     const StudyHeading& heading);
  /// Only to be read.
  static absl::StatusOr<std::unique_ptr<Store>> open_existing(const std::string& path);

  explicit Store(std::string path) : path_(std::move(path)) {}
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  /// Nothing, if its run was killed before it wrote one.
  const std::optional<StudyHeading>& heading() const { return heading_; }
  absl::StatusOr<std::int64_t> count();
  absl::StatusOr<std::optional<Trial>> find(const std::string& series, std::int64_t game);
  /// One more than the highest number of a game in the series.
  absl::StatusOr<std::int64_t> end_of(const std::string& series);
  absl::StatusOr<std::vector<SeriesSummary>> summary();
  /// The game is with the operating system when this returns.
  absl::Status keep(const std::string& series, std::int64_t game, const Trial& trial);
  /// The bytes of a file of weights.
  absl::StatusOr<std::optional<std::string>> find_weights(const std::string& name);
  absl::Status keep_weights(const std::string& name, const std::string& bytes);
  /// Adds the games of another file of the same study. Requires a heading in each.
  absl::Status absorb(Store& other);

 private:
  class Statement;

  absl::Status absorb_weights(Store& other);
  bool has_table(const std::string& name);
  absl::Status claim();
  absl::Status copy_aside();
  absl::Status connect(int flags);
  absl::Status execute(const std::string& sql);
  absl::Status read_heading();
  absl::Status failure() const;

  std::string path_;
  std::optional<Claim> claim_;
  /// A folder with a copy to read in its place, if it has needed one.
  std::filesystem::path aside_;
  std::optional<StudyHeading> heading_;
  sqlite3* database_ = nullptr;
  bool writes_ = false;
  /// By their SQL.
  std::map<std::string_view, sqlite3_stmt*> statements_;
};

}  // namespace vedette
