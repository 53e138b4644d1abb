#include "gamestate/scenario/document.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <toml++/toml.h>

#include <algorithm>
#include <stdexcept>

#include "gamestate/core/status.h"

namespace vedette {
namespace {

constexpr std::string_view kATable = "a table of keys and values";

/// Never leaves this file.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

const toml::node& node_of(const void* node) { return *static_cast<const toml::node*>(node); }

std::string at_line(std::string_view origin, int line, std::string_view remark) {
  return absl::StrFormat("%s:%d: %s", printable(origin), std::max(line, 1), remark);
}

std::string_view line_numbered(std::string_view text, int number) {
  while (--number > 0 && text.find('\n') != std::string_view::npos)
    text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

/// toml++ limits the nesting of brackets, but not of dotted keys, which only a line's length can.
absl::Status check_size(std::string_view text, std::string_view origin) {
  if (text.size() > kLargestDocument) {
    return bad_input("%s: the file is larger than the limit of %d MB", printable(origin),
                     kLargestDocument >> 20);
  }
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t length = std::min(text.find('\n'), text.size());
    if (length > kLongestLine) {
      return bad_input(
          "%s",
          at_line(origin, number,
                  absl::StrFormat("the line is longer than the limit of %d bytes", kLongestLine)));
    }
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return absl::OkStatus();
}

/// In the terms of whoever saved the file.
std::string explained(const toml::parse_error& error, std::string_view line) {
  const std::string cause = printable(error.description());
  if (cause.find("utf-8") != std::string::npos)
    return "the file is not in UTF-8 (it may be in Windows-1252); save it as UTF-8";
  for (const std::string_view curly : {"“", "”", "‘", "’"}) {
    if (line.find(curly) != std::string_view::npos)
      return cause + "; this line has curly quotes, where TOML needs straight \"ones\"";
  }
  return cause +
         (cause.find("value type") != std::string::npos ? "; text needs straight \"quotes\"" : "");
}

void check_format(const Entry& top) {
  const std::optional<Entry> format = top.find("format");
  if (format && format->integer(1, 1'000'000) > kScenarioFormat) {
    format->fail(absl::StrFormat("this file needs a newer Vedette; this one reads format %d",
                                 kScenarioFormat));
  }
}

}  // namespace

int Entry::line() const { return static_cast<int>(node_of(node_).source().begin.line); }

void Entry::fail(std::string_view cause) const { fail_at(line(), cause); }

void Entry::fail_at(int line, std::string_view cause) const {
  throw Refusal(at_line(origin_, line, cause));
}

std::string Entry::located(std::string_view remark) const {
  return at_line(origin_, line(), remark);
}

void Entry::expected(std::string_view what) const {
  fail(absl::StrFormat("%s must be %s", in_quotes(key_), what));
}

Entry::Kind Entry::kind() const {
  switch (node_of(node_).type()) {
    case toml::node_type::table: return Kind::table;
    case toml::node_type::array: return Kind::list;
    case toml::node_type::string: return Kind::text;
    case toml::node_type::boolean: return Kind::flag;
    case toml::node_type::integer: return Kind::integer;
    default: return Kind::other;
  }
}

std::string Entry::raw_text() const {
  const auto* value = node_of(node_).as_string();
  if (value == nullptr) expected("text in double quotes");
  return value->get();
}

std::string Entry::text() const {
  std::string value = absl::StrReplaceAll(raw_text(), {{"\t", " "}});
  if (printable(value) != value) expected("one line of text, without control characters");
  return value;
}

std::string Entry::paragraph() const {
  std::string value =
      absl::StrJoin(absl::StrSplit(raw_text(), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty()), " ");
  if (printable(value) != value) expected("text without control characters");
  return value;
}

int Entry::integer(int low, int high) const {
  const auto* value = node_of(node_).as_integer();
  if (node_of(node_).is_string()) expected("a whole number, without quotes");
  if (value == nullptr || value->get() < low || value->get() > high) {
    expected(absl::StrFormat("a whole number from %d to %d", low, high));
  }
  return static_cast<int>(value->get());
}

double Entry::number() const {
  const std::optional<double> value = node_of(node_).value<double>();
  if (!value) expected("a number");
  return *value;
}

bool Entry::flag() const {
  const auto* value = node_of(node_).as_boolean();
  if (value == nullptr) expected("true or false, without quotes");
  return value->get();
}

int Entry::choice(Names names) const {
  const std::string word = raw_text();
  const std::optional<int> index = find_name(word, names);
  if (!index) fail(unknown_name(printable(key_), word, names));
  return *index;
}

std::vector<Entry::Row> Entry::rows() const {
  const std::vector<std::string> lines = absl::StrSplit(raw_text(), '\n');
  // Count back from the closing quotes: TOML drops a line break that follows the opening ones.
  int number = static_cast<int>(node_of(node_).source().end.line - lines.size());
  std::vector<Row> result;
  for (std::string cells : lines) {
    ++number;
    std::erase_if(cells, [](char cell) { return absl::ascii_isspace(cell); });
    if (cells.empty()) continue;
    const int where = std::max(number, line());
    if (!std::all_of(cells.begin(), cells.end(), absl::ascii_isgraph)) {
      fail_at(where, absl::StrFormat("the row %s has a character that is no map symbol",
                                     in_quotes(cells)));
    }
    if (!result.empty() && cells.size() != result.front().cells.size()) {
      fail_at(where, absl::StrFormat("the map is ragged: this row has %d cells, the first has %d",
                                     cells.size(), result.front().cells.size()));
    }
    result.push_back({std::move(cells), where});
  }
  if (result.empty()) expected("a map, with a row of cells on each line");
  return result;
}

std::vector<Entry> Entry::list() const {
  const auto* array = node_of(node_).as_array();
  if (array == nullptr) expected("a list in [square brackets]");
  std::vector<Entry> items;
  for (const toml::node& item : *array) items.push_back({&item, key_, origin_});
  return items;
}

std::vector<Entry> Entry::members() const {
  if (!is_table()) expected(kATable);
  std::vector<Entry> items;
  for (const auto& [key, value] : *node_of(node_).as_table()) {
    items.push_back({&value, std::string(key.str()), origin_});
  }
  std::stable_sort(items.begin(), items.end(),
                   [](const Entry& a, const Entry& b) { return a.line() < b.line(); });
  return items;
}

void Entry::allow(Names keys) const {
  std::vector<bool> seen(keys.size());
  for (const Entry& member : members()) {
    const std::optional<int> index = find_name(member.key_, keys);
    if (!index) member.fail(unknown_name("key", member.key_, keys));
    if (seen[*index]) member.fail(in_quotes(keys[*index]) + " is given twice");
    seen[*index] = true;
  }
}

std::optional<Entry> Entry::find(std::string_view key) const {
  if (!is_table()) expected(kATable);
  const std::string wanted = canonical(key);
  for (const auto& [name, value] : *node_of(node_).as_table()) {
    if (canonical(name.str()) == wanted) return Entry(&value, std::string(name.str()), origin_);
  }
  return std::nullopt;
}

Entry Entry::at(std::string_view key) const {
  std::optional<Entry> member = find(key);
  if (!member) fail("the key " + in_quotes(key) + " is missing");
  return *std::move(member);
}

std::vector<Entry> Entry::list(std::string_view key) const {
  const std::optional<Entry> member = find(key);
  return member ? member->list() : std::vector<Entry>();
}

std::string Entry::text(std::string_view key, std::string_view fallback) const {
  const std::optional<Entry> member = find(key);
  return member ? member->text() : std::string(fallback);
}

int Entry::integer(std::string_view key, int low, int high, int fallback) const {
  const std::optional<Entry> member = find(key);
  return member ? member->integer(low, high) : fallback;
}

bool Entry::flag(std::string_view key, bool fallback) const {
  const std::optional<Entry> member = find(key);
  return member ? member->flag() : fallback;
}

absl::Status read_document(std::string_view text, std::string_view origin,
                           const EntryReader& reader, const EntryReader& saved_game) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
      text.substr(0, 2).find('\0') != std::string_view::npos) {
    return bad_input("%s", at_line(origin, 1, "the file is in UTF-16; save it as UTF-8"));
  }
  VEDETTE_TRY(check_size(text, origin));
  try {
    toml::table table = toml::parse(text);
    std::optional<toml::table> aside;
    if (toml::table* const found = table[kSavedGameTable].as_table()) {
      aside.emplace(std::move(*found));
      table.erase(kSavedGameTable);
    }
    const Entry top(static_cast<const toml::node*>(&table), "the file", origin);
    check_format(top);
    reader(top);
    if (aside && saved_game) {
      saved_game({static_cast<const toml::node*>(&*aside), std::string(kSavedGameTable), origin});
    }
    return absl::OkStatus();
  } catch (const toml::parse_error& error) {
    const auto line = static_cast<int>(error.source().begin.line);
    return bad_input("%s", at_line(origin, line, explained(error, line_numbered(text, line))));
  } catch (const Refusal& refusal) {
    return absl::InvalidArgumentError(refusal.what());
  }
}

std::string toml_string(std::string_view text) {
  return '"' + absl::StrReplaceAll(std::string(text), {{"\\", "\\\\"}, {"\"", "\\\""}}) + '"';
}

}  // namespace vedette
