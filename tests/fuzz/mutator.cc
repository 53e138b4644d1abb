#include "tests/fuzz/mutator.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

namespace vedette::testing {
namespace {

constexpr std::array kAwkwardNumbers{"0",  "-1",  "1",   "2",   "3",     "4",          "5",
                                     "7",  "12",  "16",  "26",  "31",    "48",         "64",
                                     "99", "127", "255", "1e9", "65536", "4294967296", "nan"};

void make_unique(std::vector<std::string>& list) {
  std::sort(list.begin(), list.end());
  list.erase(std::unique(list.begin(), list.end()), list.end());
}

/// The length of the TOML or JSON value at the start of `text`.
std::size_t value_length(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const char letter = text[length];
    quoted ^= letter == '"';
    if (quoted) continue;
    depth += static_cast<int>(letter == '[' || letter == '{');
    if (depth == 0 && std::string_view(",]}\n").find(letter) != std::string_view::npos) break;
    depth -= static_cast<int>(letter == ']' || letter == '}');
  }
  return length;
}

}  // namespace

Mutator::Mutator(const std::vector<std::string>& samples) {
  for (const std::string& text : samples) {
    for (const Piece word : words_in(text)) words_.push_back(text.substr(word.at, word.size));
    for (const Piece line : lines_in(text)) lines_.push_back(text.substr(line.at, line.size));
    for (const auto& [key, value] : settings_in(text))
      values_[key].push_back(text.substr(value.at, value.size));
  }
  make_unique(words_);
  make_unique(lines_);
  for (auto& [key, values] : values_) {
    keys_.push_back(key);
    make_unique(values);
  }
}

std::vector<Mutator::Piece> Mutator::words_in(const std::string& text) {
  std::vector<Piece> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!absl::ascii_isalnum(text[at]) && text[at] != '_') continue;
    if (words.empty() || words.back().at + words.back().size != at) words.push_back({at, 0});
    ++words.back().size;
  }
  return words;
}

std::vector<Mutator::Piece> Mutator::lines_in(const std::string& text) {
  std::vector<Piece> lines;
  for (std::size_t at = 0; at < text.size(); at += lines.back().size) {
    lines.push_back({at, std::min(text.find('\n', at), text.size() - 1) + 1 - at});
  }
  return lines;
}

/// Each key keeps what parts it from its value: `hits = `, `"op":` or `class=`.
std::vector<Mutator::Setting> Mutator::settings_in(const std::string& text) {
  std::vector<Setting> settings;
  for (const auto [at, size] : words_in(text)) {
    const std::string_view rest = std::string_view(text).substr(at + size);
    if (rest.starts_with(" = ")) {
      settings.push_back(
          {text.substr(at, size + 3), {at + size + 3, value_length(rest.substr(3))}});
    } else if (at > 0 && rest.starts_with("\":")) {
      settings.push_back(
          {text.substr(at - 1, size + 3), {at + size + 2, value_length(rest.substr(2))}});
    } else if (rest.starts_with("=")) {
      settings.push_back(
          {text.substr(at, size + 1), {at + size + 1, std::min(rest.find(' '), rest.size()) - 1}});
    }
  }
  return settings;
}

std::string Mutator::mutate(std::string text, Random& random) const {
  const double kind = random.fraction();
  if (kind < 0.5 && !keys_.empty()) {
    change_setting(text, random);
  } else if (kind < 0.8) {
    change_word(text, random);
  } else {
    change_line(text, random);
  }
  return text;
}

void Mutator::change_word(std::string& text, Random& random) const {
  const std::vector<Piece> words = words_in(text);
  if (words.empty()) return;
  const Piece word = random.pick(words);
  const Piece other = random.pick(words);
  std::string fresh = random.chance(0.5) ? random.pick(words_) : text.substr(other.at, other.size);
  if (absl::ascii_isdigit(text[word.at])) fresh = random.pick(kAwkwardNumbers);
  text.replace(word.at, word.size, fresh);
}

void Mutator::change_line(std::string& text, Random& random) const {
  const std::vector<Piece> lines = lines_in(text);
  if (lines.empty()) return;
  const Piece line = random.pick(lines);
  switch (random.below(3)) {
    case 0: text.erase(line.at, line.size); break;
    case 1: text.insert(line.at, text.substr(line.at, line.size)); break;
    default: text.insert(line.at, random.pick(lines_));
  }
}

/// Gives a key another value, or puts another key before it.
void Mutator::change_setting(std::string& text, Random& random) const {
  const std::vector<Setting> settings = settings_in(text);
  if (settings.empty()) return;
  const auto& [key, value] = random.pick(settings);
  if (values_.contains(key) && random.chance(0.6)) {
    const bool number = absl::ascii_isdigit(text[value.at]) && random.chance(0.5);
    text.replace(value.at, value.size,
                 number ? random.pick(kAwkwardNumbers) : random.pick(values_.at(key)));
    return;
  }
  const std::size_t at = value.at - key.size();
  const std::string& other = random.pick(keys_);
  const bool own_line = at == 0 || text[at - 1] == '\n';
  const char* const gap = own_line ? "\n" : (key.back() == '=' ? " " : ", ");
  text.insert(at, other + random.pick(values_.at(other)) + gap);
}

}  // namespace vedette::testing
