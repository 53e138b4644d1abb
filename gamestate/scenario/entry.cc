#include "gamestate/scenario/entry.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cmath>

namespace vedette {

std::string Remark::located(std::string_view origin) const {
  if (line == 0) return absl::StrFormat("%s: %s", printable(origin), cause);
  return absl::StrFormat("%s:%d: %s", printable(origin), line, cause);
}

std::optional<Remark> refusal_in(const std::function<void()>& reading) {
  try {
    reading();
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal.remark;
  }
}

void Entry::fail(std::string_view cause) const { throw Refusal({line_, std::string(cause)}); }

void Entry::fail_for_length(std::size_t limit) const {
  fail(absl::StrFormat("%s lists more than the limit of %d", in_quotes(key_), limit));
}

void Entry::expected(std::string_view what) const {
  fail(absl::StrFormat("%s must be %s", in_quotes(key_), what));
}

const std::string& Entry::raw_text() const {
  if (kind_ != Kind::text) expected("text in double quotes");
  return text_;
}

std::string Entry::text() const {
  std::string value = absl::StrReplaceAll(raw_text(), {{"\t", " "}});
  if (printable(value) != value) expected("one line of text, without control characters");
  if (value.size() > kLongestName)
    expected(absl::StrFormat("no longer than the limit of %d bytes", kLongestName));
  return value;
}

std::string Entry::paragraph() const {
  std::string value =
      absl::StrJoin(absl::StrSplit(raw_text(), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty()), " ");
  if (printable(value) != value) expected("text without control characters");
  if (value.size() > kLongestParagraph)
    expected(absl::StrFormat("no longer than the limit of %d MB", kLongestParagraph >> 20));
  return value;
}

int Entry::integer(int low, int high) const {
  double value = number_;
  const bool is_number = kind_ == Kind::integer || kind_ == Kind::real ||
                         (kind_ == Kind::text && absl::SimpleAtod(text_, &value));
  if (!is_number || value != std::floor(value) || value < low || value > high) {
    expected(absl::StrFormat("a whole number from %d to %d", low, high));
  }
  return static_cast<int>(value);
}

int Entry::score() const {
  const std::string word = kind_ == Kind::text ? canonical(text_) : "";
  for (int face = 1; face <= 6; ++face) {
    for (const char* upwards : {"+", "-+", "-6", "-to-6", "-or-more", "-or-better"}) {
      if (word == std::to_string(face) + upwards) return face;
    }
  }
  return integer(1, 6);
}

double Entry::number() const {
  if (kind_ != Kind::integer && kind_ != Kind::real) expected("a number");
  return number_;
}

double Entry::share() const {
  const bool is_number = kind_ == Kind::integer || kind_ == Kind::real;
  const double value = is_number ? number_ : share_in(text_).value_or(0);
  const bool sensible = value > 0 && value <= 1;
  if (!sensible) expected(R"(a share above 0 and at most 1, like 0.5, "1/3" or "40%")");
  return value;
}

bool Entry::flag() const {
  if (kind_ == Kind::flag) return number_ != 0;
  const Entry word = value_of(text_);
  if (word.kind_ != Kind::flag) expected(line_ > 0 ? "true or false" : "yes or no");
  return word.flag();
}

int Entry::choice(Names names) const {
  const std::string word = kind_ == Kind::integer ? absl::StrFormat("%g", number_) : raw_text();
  const std::optional<int> index = find_name(word, names);
  if (!index) fail(unknown_name(printable(key_), word, names));
  return *index;
}

std::vector<Entry::Line> Entry::lines() const {
  const std::vector<std::string> texts = absl::StrSplit(raw_text(), '\n');
  // Count back from the closing quotes: TOML drops a line break that follows the opening ones.
  int number = last_line_ - static_cast<int>(texts.size());
  std::vector<Line> lines;
  lines.reserve(texts.size());
  for (const std::string& text : texts) lines.push_back({text, std::max(++number, line_)});
  return lines;
}

const std::vector<Entry>& Entry::list() const {
  if (kind_ != Kind::list) expected("a list in [square brackets]");
  return items_;
}

absl::Span<const Entry> Entry::one_or_more(std::size_t limit) const {
  if (kind_ == Kind::list && items_.size() > limit) fail_for_length(limit);
  return kind_ == Kind::list ? absl::MakeSpan(items_) : absl::MakeSpan(this, 1);
}

const std::vector<Entry>& Entry::members() const {
  if (!is_table()) expected("a table of keys and values");
  return items_;
}

void Entry::allow(Names keys) const {
  std::vector<bool> seen(keys.size());
  for (const Entry& member : members()) {
    const std::optional<int> index = find_name(member.key_, keys);
    if (!index)
      throw UnknownKey({member.line_, unknown_name("key", member.key_, keys)}, member.key_);
    if (seen[*index]) member.fail(in_quotes(keys[*index]) + " is given twice");
    seen[*index] = true;
  }
}

const Entry* Entry::find(std::string_view key) const {
  if (members().empty()) return nullptr;
  const std::string wanted = canonical(key);
  for (const Entry& member : items_) {
    if (spells(member.key_, wanted)) return &member;
  }
  return nullptr;
}

const Entry& Entry::at(std::string_view key) const {
  const Entry* member = find(key);
  if (member == nullptr) fail("the key " + in_quotes(key) + " is missing");
  return *member;
}

absl::Span<const Entry> Entry::list(std::string_view key) const {
  const Entry* member = find(key);
  return member != nullptr ? member->list() : absl::Span<const Entry>();
}

std::string Entry::text(std::string_view key, std::string_view fallback) const {
  const Entry* member = find(key);
  return member != nullptr ? member->text() : std::string(fallback);
}

int Entry::integer(std::string_view key, int low, int high, int fallback) const {
  const Entry* member = find(key);
  return member != nullptr ? member->integer(low, high) : fallback;
}

bool Entry::flag(std::string_view key, bool fallback) const {
  const Entry* member = find(key);
  return member != nullptr ? member->flag() : fallback;
}

void Entry::locate(std::string_view key, int line, int last_line) {
  key_ = key;
  line_ = std::max(line, 1);
  last_line_ = last_line;
}

Entry& Entry::add(Entry item) {
  items_.push_back(std::move(item));
  return *this;
}

Entry& Entry::put(std::string_view key, Entry value) {
  value.key_ = key;
  if (value.kind_ == Kind::list) {
    for (Entry& item : value.items_) item.key_ = key;
  }
  const Entry* old = find(key);
  if (old == nullptr) return add(std::move(value));
  items_[old - items_.data()] = std::move(value);
  return *this;
}

void Entry::erase(std::string_view key) {
  if (const Entry* old = find(key)) items_.erase(items_.begin() + (old - items_.data()));
}

Entry& Entry::open(std::string_view key, Kind kind) {
  if (find(key) == nullptr) put(key, Entry(kind));
  Entry& member = items_[find(key) - items_.data()];
  if (kind == Kind::list && member.kind_ != Kind::list) put(key, Entry(kind).add(member));
  return member;
}

Entry& Entry::spread(bool wanted) {
  spread_ = wanted;
  return *this;
}

std::optional<double> share_in(std::string_view text) {
  const std::string plain = absl::StrReplaceAll(canonical(text), {{",", "."},
                                                                  {"%", "/100"},
                                                                  {"-%", "/100"},
                                                                  {"-/", "/"},
                                                                  {"/-", "/"},
                                                                  {"-/-", "/"},
                                                                  {"half", "1/2"},
                                                                  {"½", "1/2"},
                                                                  {"⅓", "1/3"},
                                                                  {"⅔", "2/3"},
                                                                  {"¼", "1/4"},
                                                                  {"¾", "3/4"}});
  const std::vector<std::string> parts = absl::StrSplit(plain, '/');
  double above = 0;
  double below = 1;
  // The canonical form has lost any minus sign.
  const bool sound = text.find('-') == std::string_view::npos && parts.size() <= 2 &&
                     absl::SimpleAtod(parts[0], &above) &&
                     (parts.size() == 1 || absl::SimpleAtod(parts[1], &below));
  return sound && below > 0 && std::isfinite(above) ? std::optional(above / below) : std::nullopt;
}

Entry value_of(const std::string& word) {
  if (int whole = 0; absl::SimpleAtoi(word, &whole)) return Entry(whole);
  if (double real = 0; absl::SimpleAtod(word, &real) && std::isfinite(real)) return Entry(real);
  if (find_name(word, {"true", "yes"})) return Entry(true);
  if (find_name(word, {"false", "no"})) return Entry(false);
  return Entry(word);
}

}  // namespace vedette
