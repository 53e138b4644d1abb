#include "gamestate/core/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace vedette {
namespace {

constexpr std::size_t kLongestQuote = 60;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

/// The length of the printable UTF-8 character that starts `text`, or 0 if there is none.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  const unsigned lead = byte(0);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
  if (text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  const bool c1_control = lead == 0xc2 && byte(1) < 0xa0;
  const bool overlong = (lead == 0xe0 && byte(1) < 0xa0) || (lead == 0xf0 && byte(1) < 0x90);
  const bool surrogate = lead == 0xed && byte(1) >= 0xa0;
  const bool beyond_unicode = lead == 0xf4 && byte(1) >= 0x90;
  return c1_control || overlong || surrogate || beyond_unicode ? 0 : length;
}

}  // namespace

std::string canonical(std::string_view word) {
  std::string result;
  bool gap = false;
  for (const char letter : word) {
    if (letter == '_' || letter == '-' || absl::ascii_isspace(letter)) {
      gap = !result.empty();
      continue;
    }
    if (gap) result += '-';
    gap = false;
    result += absl::ascii_tolower(letter);
  }
  return result;
}

std::string squeezed(std::string_view text) {
  std::string result = canonical(text);
  std::erase(result, '-');
  return result;
}

std::optional<int> find_name(std::string_view word, Names names) {
  const std::string wanted = canonical(word);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (canonical(names[i]) == wanted) return static_cast<int>(i);
  }
  return std::nullopt;
}

std::string_view nearest_name(std::string_view word, Names names) {
  const std::string typed = canonical(word.substr(0, kLongestQuote));
  const auto remoteness = [&](std::string_view name) {
    const std::string spelt = canonical(name);
    return std::pair(!spelt.starts_with(typed), edit_distance(typed, spelt));
  };
  return *std::min_element(names.begin(), names.end(),
                           [&](auto a, auto b) { return remoteness(a) < remoteness(b); });
}

std::string unknown_name(std::string_view what, std::string_view word, Names names) {
  std::string message = absl::StrFormat("unknown %s %s", what, in_quotes(word));
  if (names.empty()) return message;
  absl::StrAppend(&message, "; did you mean ", in_quotes(nearest_name(word, names)), "? (valid: ");
  for (const std::string_view& name : names) {
    absl::StrAppend(&message, printable(name), &name == &names.back() ? ")" : ", ");
  }
  return message;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) absl::StrAppendFormat(&result, "\\x%02x", static_cast<unsigned char>(text[0]));
    result += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = 0;
  while (length < std::min(text.size(), kLongestQuote)) {
    length += std::max<std::size_t>(printable_length(text.substr(length)), 1);
  }
  return absl::StrCat("\"", printable(text.substr(0, length)), length < text.size() ? "..." : "",
                      "\"");
}

std::string counted(long long count, std::string_view noun) {
  return absl::StrFormat("%d %s%s", count, noun, count == 1 ? "" : "s");
}

std::string counted(long long count, std::string_view one, std::string_view many) {
  return absl::StrFormat("%d %s", count, count == 1 ? one : many);
}

std::string percent(double probability) {
  constexpr double kRounding = 1e-12;
  if (probability > kRounding && probability < 0.005) return "under 1%";
  if (probability < 1 - kRounding && probability >= 0.995) return "over 99%";
  return absl::StrFormat("%.0f%%", 100 * probability);
}

std::string wrapped_key(const std::set<std::string>& items) {
  constexpr std::size_t kKeyWidth = 78;
  std::string text;
  std::size_t line_start = 0;
  for (const std::string& item : items) {
    if (text.size() > line_start && text.size() - line_start + item.size() > kKeyWidth) {
      text += '\n';
      line_start = text.size();
    }
    text += "   " + item;
  }
  return text + '\n';
}

}  // namespace vedette
