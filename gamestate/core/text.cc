#include "gamestate/core/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <numeric>
#include <tuple>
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

/// A slip of the fingers, or a part of the name.
bool is_near(const std::string& typed, const std::string& name) {
  const std::size_t edits = edit_distance(typed, name);
  const bool is_part = typed.size() >= 3 ? name.find(typed) != std::string::npos
                                         : !typed.empty() && name.starts_with(typed);
  return is_part || (name.size() >= 4 && typed.starts_with(name)) ||
         3 * edits <= std::max(typed.size(), name.size()) + 1 ||
         (edits == 2 && std::ranges::is_permutation(typed, name));
}

struct Character {
  /// 0 if the bytes are not UTF-8.
  std::size_t length = 0;
  char32_t code = 0;
};

Character first_of(std::string_view text) {
  namespace utf = boost::locale::utf;
  const char* next = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
  if (code == utf::illegal || code == utf::incomplete) return {};
  return {static_cast<std::size_t>(next - text.data()), code};
}

/// The length of the printable character that starts `text`, or 0 if there is none.
std::size_t printable_length(std::string_view text) {
  const auto [length, code] = first_of(text);
  return code < 0x20 || (code >= 0x7f && code < 0xa0) ? 0 : length;
}

/// The length of the space or dash that starts `text`. Word processors put in their own.
std::size_t gap_length(std::string_view text) {
  if (absl::ascii_isascii(text[0]))
    return text[0] == '_' || text[0] == '-' || absl::ascii_isspace(text[0]) ? 1 : 0;
  const auto [length, code] = first_of(text);
  const bool space = code == 0xa0 || code == 0x2009 || code == 0x202f;
  const bool dash = (code >= 0x2010 && code <= 0x2015) || code == 0x2212;
  return space || dash ? length : 0;
}

/// Hands over the letters of a word's canonical form for as long as `take` returns true, so that
/// a comparison can stop at the first that differs.
bool spell(std::string_view word, const auto& take) {
  for (bool gap = false, begun = false; !word.empty();) {
    const std::size_t length = gap_length(word);
    if (length == 0 && !((!gap || take('-')) && take(absl::ascii_tolower(word[0])))) return false;
    begun = begun || length == 0;
    gap = begun && length > 0;
    word.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return true;
}

}  // namespace

std::string canonical(std::string_view word) {
  std::string result;
  spell(word, [&](char letter) {
    result += letter;
    return true;
  });
  return result;
}

bool spells(std::string_view word, std::string_view wanted) {
  std::size_t next = 0;
  const auto agrees = [&](char letter) { return next < wanted.size() && wanted[next++] == letter; };
  return spell(word, agrees) && next == wanted.size();
}

std::string squeezed(std::string_view text) {
  return absl::StrReplaceAll(canonical(text), {{"-", ""}, {"→", ""}, {"×", "x"}});
}

std::optional<int> find_name(std::string_view word, Names names) {
  const std::string wanted = canonical(word);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (spells(names[i], wanted)) return static_cast<int>(i);
  }
  return std::nullopt;
}

std::string_view nearest_name(std::string_view word, Names names) {
  const std::string typed = canonical(word.substr(0, kLongestQuote));
  const auto remoteness = [&](std::string_view name) {
    const std::string spelt = canonical(name);
    return std::tuple(!spelt.starts_with(typed), !is_near(typed, spelt),
                      edit_distance(typed, spelt));
  };
  return *std::min_element(names.begin(), names.end(),
                           [&](auto a, auto b) { return remoteness(a) < remoteness(b); });
}

std::string unknown_name(std::string_view what, std::string_view word, Names names) {
  std::string message = absl::StrFormat("unknown %s %s", what, in_quotes(word));
  if (names.empty()) return message;
  const std::string_view nearest = nearest_name(word, names);
  if (is_near(canonical(word.substr(0, kLongestQuote)), canonical(nearest)))
    absl::StrAppend(&message, "; did you mean ", in_quotes(nearest), "?");
  message += " (valid: ";
  for (const std::string_view& name : names) {
    absl::StrAppend(&message, printable(name), &name == &names.back() ? ")" : ", ");
  }
  return message;
}

std::size_t length_of_utf8(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const Character next = first_of(text.substr(length));
    if (next.code == 0) break;
    length += next.length;
  }
  return length;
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

std::string listed(std::vector<std::string> parts, std::string_view before_last) {
  if (parts.size() < 2) return absl::StrJoin(parts, "");
  const std::string last = std::move(parts.back());
  parts.pop_back();
  return absl::StrJoin(parts, ", ").append(before_last) + last;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = absl::ascii_toupper(text[0]);
  return text;
}

std::string percent(double probability) {
  constexpr double kRounding = 1e-12;
  if (probability > kRounding && probability <= 0.005) return "under 1%";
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
