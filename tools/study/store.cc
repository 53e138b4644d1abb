#include "tools/study/store.h"

#include <fcntl.h>
#include <sqlite3.h>

#include <bit>
#include <system_error>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/fingerprint.h"
#include "tools/common/errors.h"

namespace vedette {
namespace {

constexpr std::string_view kTables = R"(
  CREATE TABLE IF NOT EXISTS study (identity TEXT NOT NULL, request TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS series (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE IF NOT EXISTS games (
    series INTEGER NOT NULL REFERENCES series, game INTEGER NOT NULL,
    score REAL NOT NULL, luck REAL NOT NULL, trial BLOB NOT NULL, PRIMARY KEY (series, game));
  CREATE TABLE IF NOT EXISTS networks (name TEXT PRIMARY KEY, weights BLOB NOT NULL);)";

template <class Word>
void put_word(std::string& bytes, Word word) {
  for (unsigned i = 0; i < sizeof(Word); ++i) bytes.push_back(static_cast<char>(word >> 8 * i));
}

template <class Word>
Word take_word(std::string_view& bytes) {
  Word word = 0;
  for (unsigned i = 0; i < sizeof(Word); ++i) {
    word |= Word{static_cast<unsigned char>(bytes[i])} << 8 * i;
  }
  bytes.remove_prefix(sizeof(Word));
  return word;
}

absl::Status without_locks(const std::string& path) {
  return absl::UnavailableError(printable(path) +
                                " is on a file system that has no locks, which a study needs; keep "
                                "it on another, and copy it afterwards");
}

/// SQLite has locks of its own, and takes the lack of them for a busy file.
absl::Status check_locks(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct flock lock {};
  lock.l_type = F_RDLCK;
  if (fcntl(file.number(), F_GETLK, &lock) != 0)
    return means_no_locks(errno) ? without_locks(path) : absl::OkStatus();
  if (lock.l_type == F_UNLCK) return absl::OkStatus();
  return absl::UnavailableError(
      absl::StrFormat("%s is in use by another run (process %d)", printable(path), lock.l_pid));
}

}  // namespace

std::string packed(const Trial& trial) {
  std::string body;
  for (const double figure : {trial.score, trial.luck, trial.early_luck}) {
    put_word(body, std::bit_cast<std::uint64_t>(figure));
  }
  for (const Action action : trial.actions) put_word(body, static_cast<std::uint32_t>(action));
  std::string seal;
  put_word(seal, fingerprint(body));
  return seal + body;
}

std::optional<Trial> unpacked(std::string_view bytes) {
  if (bytes.size() < 32 || bytes.size() % 4 != 0) return std::nullopt;
  const auto seal = take_word<std::uint64_t>(bytes);
  if (seal != fingerprint(bytes)) return std::nullopt;
  Trial trial;
  for (double* figure : {&trial.score, &trial.luck, &trial.early_luck}) {
    *figure = std::bit_cast<double>(take_word<std::uint64_t>(bytes));
  }
  while (!bytes.empty()) trial.actions.push_back(Action{take_word<std::uint32_t>(bytes)});
  return trial;
}

/// One use of a prepared statement. The SQL must be a literal, and the values must outlive this.
class Store::Statement {
 public:
  Statement(Store& store, std::string_view sql, const auto&... values) : store_(store) {
    sqlite3_stmt*& prepared = store.statements_[sql];
    if (prepared == nullptr) {
      code_ = sqlite3_prepare_v2(store.database_, sql.data(), sql.size(), &prepared, nullptr);
    }
    statement_ = prepared;
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
  }
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() { sqlite3_reset(statement_); }

  /// Whether there is another row. If not, `status` says whether all went well.
  bool next() { return statement_ != nullptr && (code_ = sqlite3_step(statement_)) == SQLITE_ROW; }
  absl::Status status() const { return code_ == SQLITE_DONE ? absl::OkStatus() : store_.failure(); }
  absl::Status run() {
    next();
    return status();
  }

  std::int64_t number(int column) const { return sqlite3_column_int64(statement_, column); }
  double real(int column) const { return sqlite3_column_double(statement_, column); }
  std::string bytes(int column) const {
    const auto* const start = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {start, start + sqlite3_column_bytes(statement_, column)};
  }
  absl::StatusOr<Trial> trial(int column) const {
    if (std::optional<Trial> trial = unpacked(bytes(column))) return *std::move(trial);
    return bad_input("%s: one of its games is damaged", printable(store_.path_));
  }

 private:
  void bind(int place, std::int64_t value) { sqlite3_bind_int64(statement_, place, value); }
  void bind(int place, double value) { sqlite3_bind_double(statement_, place, value); }
  void bind(int place, const std::string& text) {
    sqlite3_bind_text(statement_, place, text.data(), text.size(), nullptr);
  }
  void bind(int place, absl::Span<const char> blob) {
    sqlite3_bind_blob(statement_, place, blob.data(), blob.size(), nullptr);
  }

  Store& store_;
  sqlite3_stmt* statement_ = nullptr;
  int code_ = SQLITE_OK;
};

Store::~Store() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
  // A file at rest needs no log beside it, so it can be read where nothing may be written.
  if (writes_) execute("PRAGMA journal_mode = DELETE").IgnoreError();
  sqlite3_close(database_);
  if (std::error_code ignored; !aside_.empty()) remove_all(aside_, ignored);
}

absl::Status Store::failure() const {
  const int code = sqlite3_errcode(database_);
  const std::string place = printable(path_);
  if (means_no_locks(sqlite3_system_errno(database_))) return without_locks(path_);
  if (code == SQLITE_BUSY) return absl::UnavailableError(place + " is in use by another run");
  std::string cause = sqlite3_errmsg(database_);
  if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT || code == SQLITE_ERROR) {
    return bad_input("%s is damaged, or is not a Vedette study: %s", place, printable(cause));
  }
  if (const int error = sqlite3_system_errno(database_); error != 0 && code != SQLITE_FULL) {
    cause = std::generic_category().message(error);
  }
  return absl::UnavailableError(place + ": cannot be written: " + cause);
}

absl::Status Store::execute(const std::string& sql) {
  const int code = sqlite3_exec(database_, sql.c_str(), nullptr, nullptr, nullptr);
  return code == SQLITE_OK ? absl::OkStatus() : failure();
}

absl::Status Store::claim() {
  absl::StatusOr<Claim> claim = Claim::on(path_);
  VEDETTE_TRY(claim.status());
  return claim_.emplace(*std::move(claim)).caveat().empty() ? absl::OkStatus()
                                                            : without_locks(path_);
}

/// To take in the log of a run that was killed, SQLite must write.
absl::Status Store::copy_aside() {
  std::error_code error;
  std::string folder = std::filesystem::temp_directory_path(error) / "vedette-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) return unwritable(folder, last_system_error());
  aside_ = folder;
  for (const std::string ending : {"", "-wal", "-journal"}) {
    if (!ending.empty() && !std::filesystem::exists(path_ + ending, error)) continue;
    const std::filesystem::path copy = aside_ / ("copy" + ending);
    if (std::filesystem::copy_file(path_ + ending, copy, error))
      permissions(copy, std::filesystem::perms::owner_all, error);
    if (error)
      return bad_input("%s: cannot be read: %s", printable(path_ + ending), error.message());
  }
  return absl::OkStatus();
}

absl::Status Store::connect(int flags) {
  // Without the prefix, a folder whose name began with "file:" would be read as a URI.
  const std::string path = "." / (aside_.empty() ? std::filesystem::path(path_) : aside_ / "copy");
  if (sqlite3_open_v2(path.c_str(), &database_, flags, nullptr) != SQLITE_OK) return failure();
  VEDETTE_TRY(check_locks(path));
  // Holding the lock keeps a second run out, and lets the log work on a network's disks.
  VEDETTE_TRY(execute("PRAGMA locking_mode = EXCLUSIVE"));
  Statement version(*this, "PRAGMA user_version");
  if (!version.next()) return failure();
  if (version.number(0) > kStudyFormat) {
    return bad_input("%s needs a newer Vedette; this one reads format %d", printable(path_),
                     kStudyFormat);
  }
  return absl::OkStatus();
}

bool Store::has_table(const std::string& name) {
  return Statement(*this, "SELECT 1 FROM sqlite_master WHERE name = ?", name).next();
}

absl::Status Store::read_heading() {
  Statement row(*this, "SELECT identity, request FROM study");
  if (!row.next()) return row.status();
  heading_ = {Label::of(row.bytes(0)), row.bytes(1)};
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<Store>> Store::open_existing(const std::string& path) {
  auto store = std::make_unique<Store>(path);
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  if (access(path.c_str(), W_OK) == 0 && access(folder.c_str(), W_OK) == 0) {
    VEDETTE_TRY(store->claim());
  } else {
    VEDETTE_TRY(check_locks(path));
    VEDETTE_TRY(store->copy_aside());
  }
  VEDETTE_TRY(store->connect(SQLITE_OPEN_READWRITE));
  const bool is_blank =
      Statement(*store, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM sqlite_master)").next();
  if (!is_blank) VEDETTE_TRY(store->read_heading());
  return store;
}

absl::StatusOr<std::unique_ptr<Store>> Store::open(const std::string& path,
                                                   const StudyHeading& heading) {
  auto store = std::make_unique<Store>(path);
  VEDETTE_TRY(store->claim());
  VEDETTE_TRY(store->connect(SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE));
  VEDETTE_TRY(store->execute(absl::StrFormat(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; %s", kTables)));
  VEDETTE_TRY(store->read_heading());
  if (store->heading_) VEDETTE_TRY(check_same_study(path, store->heading_->label, heading.label));
  const std::string label = heading.label.text();
  VEDETTE_TRY(store->execute("DELETE FROM study"));
  VEDETTE_TRY(Statement(*store, "INSERT INTO study VALUES (?, ?)", label, heading.request).run());
  VEDETTE_TRY(
      store->execute(absl::StrFormat("PRAGMA user_version = %d; COMMIT", heading.label.format)));
  store->heading_ = heading;
  store->writes_ = true;
  return store;
}

absl::StatusOr<std::int64_t> Store::count() {
  Statement row(*this, "SELECT count(*) FROM games");
  if (!row.next()) return failure();
  return row.number(0);
}

absl::StatusOr<std::optional<Trial>> Store::find(const std::string& series, std::int64_t game) {
  Statement row(*this,
                "SELECT trial FROM games JOIN series ON series = id WHERE name = ? AND game = ?",
                series, game);
  if (!row.next()) {
    VEDETTE_TRY(row.status());
    return std::optional<Trial>();
  }
  absl::StatusOr<Trial> trial = row.trial(0);
  VEDETTE_TRY(trial.status());
  return std::optional(*std::move(trial));
}

absl::StatusOr<std::int64_t> Store::end_of(const std::string& series) {
  Statement row(*this, "SELECT max(game) + 1 FROM games JOIN series ON series = id WHERE name = ?",
                series);
  if (!row.next()) return failure();
  return row.number(0);
}

absl::StatusOr<std::vector<SeriesSummary>> Store::summary() {
  Statement row(
      *this,
      "SELECT name, count(*), avg(score - luck) FROM games JOIN series ON series = id GROUP BY id");
  std::vector<SeriesSummary> all;
  while (row.next()) all.push_back({row.bytes(0), row.number(1), row.real(2)});
  VEDETTE_TRY(row.status());
  return all;
}

absl::Status Store::keep(const std::string& series, std::int64_t game, const Trial& trial) {
  const std::string bytes = packed(trial);
  VEDETTE_TRY(Statement(*this, "INSERT OR IGNORE INTO series (name) VALUES (?)", series).run());
  return Statement(*this,
                   "INSERT OR IGNORE INTO games SELECT id, ?, ?, ?, ? FROM series WHERE name = ?",
                   game, trial.score, trial.luck, absl::MakeConstSpan(bytes), series)
      .run();
}

absl::StatusOr<std::optional<std::string>> Store::find_weights(const std::string& name) {
  if (!has_table("networks")) return std::optional<std::string>();
  Statement row(*this, "SELECT weights FROM networks WHERE name = ?", name);
  if (row.next()) return std::optional(row.bytes(0));
  VEDETTE_TRY(row.status());
  return std::optional<std::string>();
}

absl::Status Store::keep_weights(const std::string& name, const std::string& bytes) {
  return Statement(*this, "INSERT OR IGNORE INTO networks VALUES (?, ?)", name,
                   absl::MakeConstSpan(bytes))
      .run();
}

absl::Status Store::absorb_weights(Store& other) {
  if (!other.has_table("networks")) return absl::OkStatus();
  Statement row(other, "SELECT name, weights FROM networks");
  while (row.next()) VEDETTE_TRY(keep_weights(row.bytes(0), row.bytes(1)));
  return row.status();
}

absl::Status Store::absorb(Store& other) {
  constexpr int kGamesACommit = 1000;
  VEDETTE_TRY(check_same_study(other.path_, other.heading_.value().label, heading_.value().label));
  VEDETTE_TRY(absorb_weights(other));
  VEDETTE_TRY(execute("BEGIN"));
  Statement row(other, "SELECT name, game, trial FROM games JOIN series ON series = id");
  for (std::int64_t copied = 1; row.next(); ++copied) {
    const absl::StatusOr<Trial> trial = row.trial(2);
    VEDETTE_TRY(trial.status());
    VEDETTE_TRY(keep(row.bytes(0), row.number(1), *trial));
    if (copied % kGamesACommit == 0) VEDETTE_TRY(execute("COMMIT; BEGIN"));
  }
  VEDETTE_TRY(row.status());
  return execute("COMMIT");
}

}  // namespace vedette
