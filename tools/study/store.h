// The games of a study, in SQLite. docs/balance.md describes the tables.
#pragma once

#include <absl/status/statusor.h>

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "libai/study/trial.h"
#include "tools/common/claim.h"

struct sqlite3;
struct sqlite3_stmt;

namespace vedette {

/// Only format 3 has weights. Format 1 has other action codes for some H&M battles, and no checks.
/// Format 2 has checks of a fixed length. A release whose AI plays differently takes a new format.
inline constexpr int kStoreFormat = 3;

/// A trial as bytes, the same on any machine, and back. Damaged bytes give nothing.
std::string packed(const Trial& trial);
std::optional<Trial> unpacked(std::string_view bytes);

struct StudyHeading {
  /// Lines of "what: which". Studies that agree in all of them may share their games.
  std::string identity;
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
  /// Only to be read. The heading is empty if its run was killed before it wrote one.
  static absl::StatusOr<std::unique_ptr<Store>> open_existing(const std::string& path);

  explicit Store(std::string path) : path_(std::move(path)) {}
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  const StudyHeading& heading() const { return heading_; }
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
  /// Adds the games of another file of the same study.
  absl::Status absorb(Store& other);

 private:
  class Statement;

  absl::Status absorb_weights(Store& other);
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
  StudyHeading heading_;
  sqlite3* database_ = nullptr;
  bool writes_ = false;
  /// By their SQL.
  std::map<std::string_view, sqlite3_stmt*> statements_;
};

/// Whether the identities differ, but only in the release that plays the games.
bool is_of_another_release(const std::string& held, const std::string& wanted);
int format_of(const std::string& identity);

/// Nothing if the identities agree; otherwise an error that names `place` and what differs.
absl::Status check_same_study(const std::string& place, const std::string& held,
                              const std::string& wanted);

}  // namespace vedette
