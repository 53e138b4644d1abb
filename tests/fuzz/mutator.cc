#include "tests/fuzz/mutator.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "gamestate/scenario/files.h"
#include "tests/support/check.h"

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

Mutator::Mutator(std::vector<std::string> samples) {
  samples.push_back(must(read_file(data_path("fuzz/rare-settings.txt"), 1 << 20)));
  for (const std::string& text : samples) {
    for (const Piece word : words_in(text)) words_.push_back(text.substr(word.at, word.size));
    for (const Piece line : lines_in(text)) lines_.push_back(text.substr(line.at, line.size));
    learn_settings(text);
  }
  make_unique(words_);
  make_unique(lines_);
  for (auto& [key, values] : values_) make_unique(values);
  for (auto& [key, keys] : companions_) make_unique(keys);
}

void Mutator::learn_settings(const std::string& text) {
  constexpr std::size_t kNear = 5;
  const std::vector<Setting> settings = settings_in(text);
  for (std::size_t i = 0; i < settings.size(); ++i) {
    const auto& [key, value] = settings[i];
    values_[key].push_back(text.substr(value.at, value.size));
    for (std::size_t j = i - std::min(i, kNear); j < std::min(settings.size(), i + kNear + 1); ++j)
      companions_[key].push_back(settings[j].key);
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
  if (kind < 0.7) {
    change_setting(text, random);
  } else if (kind < 0.85) {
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
  // By key first, or `type` and `at` would take nearly every turn.
  std::map<std::string, std::vector<Piece>> places;
  for (const Setting& setting : settings_in(text)) {
    if (values_.contains(setting.key)) places[setting.key].push_back(setting.value);
  }
  if (places.empty()) return change_word(text, random);
  const auto& [key, values] = *std::next(places.begin(), random.below(places.size()));
  const Piece value = random.pick(values);
  if (random.chance(0.5)) {
    const bool number = absl::ascii_isdigit(text[value.at]) && random.chance(0.7);
    text.replace(value.at, value.size,
                 number ? random.pick(kAwkwardNumbers) : random.pick(values_.at(key)));
    return;
  }
  const std::size_t at = value.at - key.size();
  const std::string& other = random.pick(companions_.at(key));
  const bool own_line = at == 0 || text[at - 1] == '\n';
  const char* const gap = own_line ? "\n" : (key.back() == '=' ? " " : ", ");
  text.insert(at, other + random.pick(values_.at(other)) + gap);
}

}  // namespace vedette::testing
