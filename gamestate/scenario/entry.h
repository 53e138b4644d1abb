// A value of a scenario file, whether it was read from one or made by the program.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "gamestate/core/text.h"

namespace vedette {

/// Something wrong or doubtful in a file.
struct Remark {
  /// From 1; or 0, if it concerns no line.
  int line = 0;
  std::string cause;

  /// "ORIGIN:LINE: cause".
  std::string located(std::string_view origin) const;
};

/// Abandons a reading, so that a reader need only say what it expects. It is caught before it can
/// leave the library.
struct Refusal : std::runtime_error {
  explicit Refusal(Remark why) : std::runtime_error(why.cause), remark(std::move(why)) {}
  Remark remark;
};

struct UnknownKey : Refusal {
  UnknownKey(Remark why, std::string unknown) : Refusal(std::move(why)), key(std::move(unknown)) {}
  std::string key;
};

/// In bytes. They are limits on what is meant, and not on how it is typed, so that whatever was
/// read can be written and read again.
inline constexpr std::size_t kLongestName = 16'000;
inline constexpr std::size_t kLongestParagraph = std::size_t{4} << 20;

/// Runs `reading`, and returns what it was refused for, if it was.
std::optional<Remark> refusal_in(const std::function<void()>& reading);

/// Whatever is asked of it that it is not throws a `Refusal`, with its line.
class Entry {
 public:
  enum class Kind : std::uint8_t { table, list, text, flag, integer, real, other };

  struct Line {
    std::string text;
    /// In the file.
    int number = 0;
  };

  Entry() = default;
  explicit Entry(Kind kind) : kind_(kind) {}
  explicit Entry(std::string_view text) : kind_(Kind::text), text_(text) {}
  explicit Entry(const char* text) : Entry(std::string_view(text)) {}
  explicit Entry(bool flag) : kind_(Kind::flag), number_(flag ? 1 : 0) {}
  explicit Entry(std::integral auto whole) : kind_(Kind::integer), number_(whole) {}
  explicit Entry(double real) : kind_(Kind::real), number_(real) {}

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_for_length(std::size_t limit) const;
  int line() const { return line_; }
  const std::string& key() const { return key_; }
  Kind kind() const { return kind_; }
  bool is_table() const { return kind_ == Kind::table; }

  /// Just as it is in the file, and so not safe to show.
  const std::string& raw_text() const;
  /// One line of printable text.
  std::string text() const;
  /// Text that may run over several lines, joined into one.
  std::string paragraph() const;
  int integer(int low, int high) const;
  /// What a d6 must reach: 4, "4+" or "4-6".
  int score() const;
  double number() const;
  /// 0.25, "1/4" or "25%".
  double share() const;
  bool flag() const;
  /// The index of the value among `names`.
  int choice(Names names) const;
  /// Of its raw text.
  std::vector<Line> lines() const;
  const std::vector<Entry>& list() const;
  /// The same, but one value by itself will do.
  absl::Span<const Entry> one_or_more(std::size_t limit = SIZE_MAX) const;

  // For tables. Keys match however they were typed.
  const std::vector<Entry>& members() const;
  /// Fails on any key but these.
  void allow(Names keys) const;
  const Entry* find(std::string_view key) const;
  const Entry& at(std::string_view key) const;

  // Each of these gives the fallback, or nothing, if the table lacks the key.
  absl::Span<const Entry> list(std::string_view key) const;
  std::string text(std::string_view key, std::string_view fallback) const;
  int integer(std::string_view key, int low, int high, int fallback) const;
  bool flag(std::string_view key, bool fallback = false) const;
  template <class Enum>
  Enum choice(std::string_view key, Names names, Enum fallback) const {
    const Entry* entry = find(key);
    return entry != nullptr ? static_cast<Enum>(entry->choice(names)) : fallback;
  }

  // Making one.
  void locate(std::string_view key, int line, int last_line);
  /// To the end of a list, or of a table if it has its key.
  Entry& add(Entry item);
  /// In place of any that has that key.
  template <class Value>
  Entry& set(std::string_view key, const Value& value) {
    return put(key, Entry(value));
  }
  /// Leaves the key out if it has its usual value.
  template <class Value>
  void set_unless(std::string_view key, const Value& value, const Value& usual = {}) {
    if (value != usual) set(key, value);
  }
  void erase(std::string_view key);
  /// A member to be changed. One that is not there is added, as an empty table or list.
  Entry& open(std::string_view key, Kind kind = Kind::table);
  /// The members of a table or the items of a list, to be changed.
  std::vector<Entry>& parts() { return items_; }
  /// Has it written over several lines: a table as a section, a list with an item to a line.
  Entry& spread(bool wanted = true);
  bool is_spread() const { return spread_; }

 private:
  [[noreturn]] void expected(std::string_view what) const;
  Entry& put(std::string_view key, Entry value);

  Kind kind_ = Kind::table;
  bool spread_ = false;
  int line_ = 0;
  int last_line_ = 0;
  std::string key_;
  std::string text_;
  double number_ = 0;
  std::vector<Entry> items_;
};

/// What "0.25", "0,25", "1/4", "¼" or "25%" comes to, if the text is such.
std::optional<double> share_in(std::string_view text);

/// The number, flag or text that a typed word spells.
Entry value_of(const std::string& word);

}  // namespace vedette
