// A scenario file as a tree of values that know their lines, for every rule set's reader.
#pragma once

#include <absl/status/statusor.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gamestate/core/text.h"

namespace vedette {

inline constexpr int kScenarioFormat = 1;
inline constexpr std::size_t kLargestDocument = std::size_t{4} << 20;
inline constexpr std::size_t kLongestLine = 16'000;
/// A saved game is a scenario file with one more table, of this name.
inline constexpr std::string_view kSavedGameTable = "saved_game";

class Entry;
using EntryReader = std::function<void(const Entry&)>;

/// Whatever is wrong with a value abandons the reading, and `read_document` returns it as
/// "FILE:LINE: cause". So a reader need only say what it expects.
class Entry {
 public:
  /// One line of a map: a character for each cell.
  struct Row {
    std::string cells;
    int line = 0;
  };

  enum class Kind : std::uint8_t { table, list, text, flag, integer, other };

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_at(int line, std::string_view cause) const;
  /// "FILE:LINE: remark", for a warning.
  std::string located(std::string_view remark) const;

  const std::string& key() const { return key_; }
  Kind kind() const;
  bool is_table() const { return kind() == Kind::table; }

  /// Just as it is in the file, and so not safe to show.
  std::string raw_text() const;
  /// One line of printable text.
  std::string text() const;
  /// Text that may run over several lines, joined into one.
  std::string paragraph() const;
  int integer(int low, int high) const;
  double number() const;
  bool flag() const;
  /// The index of the value among `names`.
  int choice(Names names) const;
  /// The rows of a map from the top, all of one length. Blank lines and spaces are left out.
  std::vector<Row> rows() const;
  std::vector<Entry> list() const;

  // For tables. Keys match however they were typed.
  std::vector<Entry> members() const;
  /// Fails on any key but these.
  void allow(Names keys) const;
  std::optional<Entry> find(std::string_view key) const;
  Entry at(std::string_view key) const;

  // Each of these gives the fallback, or nothing, if the table lacks the key.
  std::vector<Entry> list(std::string_view key) const;
  std::string text(std::string_view key, std::string_view fallback) const;
  int integer(std::string_view key, int low, int high, int fallback) const;
  bool flag(std::string_view key, bool fallback) const;
  template <class Enum>
  Enum choice(std::string_view key, Names names, Enum fallback) const {
    const std::optional<Entry> entry = find(key);
    return entry ? static_cast<Enum>(entry->choice(names)) : fallback;
  }

 private:
  friend absl::Status read_document(std::string_view text, std::string_view origin,
                                    const EntryReader& reader, const EntryReader& saved_game);

  Entry(const void* node, std::string key, std::string_view origin)
      : node_(node), key_(std::move(key)), origin_(origin) {}

  [[noreturn]] void expected(std::string_view what) const;
  int line() const;

  /// A TOML node. It is untyped here so that only one file has to compile the parser's headers.
  const void* node_;
  std::string key_;
  std::string_view origin_;
};

/// Parses `text`, checks its format version and hands its top table to `reader`. Entries last only
/// for that call. `origin` names the file in messages. The table of a saved game is kept from
/// `reader`, and goes afterwards to `saved_game`, if there are both.
absl::Status read_document(std::string_view text, std::string_view origin,
                           const EntryReader& reader, const EntryReader& saved_game = nullptr);

/// A TOML string that reads back as `text`, which must be printable.
std::string toml_string(std::string_view text);

}  // namespace vedette
