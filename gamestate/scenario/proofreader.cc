#include "gamestate/scenario/proofreader.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include <algorithm>

namespace vedette {
namespace {

constexpr std::size_t kNoSuch = std::string::npos;
constexpr const char* kSigns = "[]{},=\n\"";

/// Where the text in quotes that opens at `start` ends, if it does.
std::size_t end_of_quotes(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string closing(text.substr(start, 3) == std::string(3, quote) ? 3 : 1, quote);
  for (std::size_t at = start + closing.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(closing))
      return std::min(text.find_first_not_of(quote, at), text.size());
    if (text[at] == '\n' && closing.size() == 1) break;
    if (text[at] == '\\' && quote == '"') ++at;
  }
  return kNoSuch;
}

/// With spaces for comments and `"` for all that is in quotes, so that every sign that is left is
/// TOML's own. It stops short at quotes that are not closed, as the parser does.
std::string skeleton_of(std::string_view text) {
  std::string bones(text);
  for (std::size_t at = 0; (at = text.find_first_of("#\"'", at)) != kNoSuch;) {
    const bool is_comment = text[at] == '#';
    const std::size_t end =
        is_comment ? std::min(text.find('\n', at), text.size()) : end_of_quotes(text, at);
    if (end == kNoSuch) return bones.substr(0, at);
    for (; at < end; ++at) bones[at] = is_comment ? ' ' : '"';
  }
  return bones;
}

int line_at(std::string_view text, std::size_t at) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
}

/// The parser counts characters, and not bytes.
std::size_t offset_of(std::string_view text, int line, int column) {
  std::size_t at = text.starts_with("\ufeff") ? 3 : 0;
  for (; at < text.size() && line > 1; ++at) line -= text[at] == '\n' ? 1 : 0;
  for (; at < text.size() && text[at] != '\n'; ++at) {
    if ((text[at] & 0xc0) != 0x80 && --column <= 0) break;
  }
  return at;
}

/// The innermost that is still open at the end.
std::size_t open_bracket_in(std::string_view bones) {
  int depth = 0;
  for (std::size_t at = bones.size(); at-- > 0;) {
    depth += bones[at] == ']' || bones[at] == '}' ? 1 : 0;
    if ((bones[at] == '[' || bones[at] == '{') && depth-- == 0) return at;
  }
  return kNoSuch;
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, absl::ascii_isdigit);
}

/// Whatever runs between two signs.
struct Stretch {
  Stretch(const std::string& bones, std::size_t at)
      : start(at == 0 ? 0 : bones.find_last_of(kSigns, at - 1) + 1),
        end(std::min(bones.find_first_of(kSigns, at), bones.size())),
        word(absl::StripAsciiWhitespace(bones.substr(start, end - start))),
        before(start == 0 ? '\n' : bones[start - 1]),
        after(end == bones.size() ? '\n' : bones[end]) {}

  std::size_t start;
  std::size_t end;
  std::string word;
  char before;
  char after;
};

std::optional<std::string> slip_in_characters(const std::string& line) {
  for (const char* curly : {"“", "”", "‘", "’"}) {
    if (absl::StrContains(line, curly))
      return R"(this line has curly quotes; change them to straight "ones")";
  }
  if (!absl::StrContains(line, "\u00a0")) return std::nullopt;
  return "this line has a no-break space, as in text from a web page; type a plain one";
}

std::optional<std::string> slip_in_value(const std::string& word) {
  if (word.starts_with('.') && is_digits(word.substr(1)))
    return "a number needs a digit before its point; write 0" + word;
  if (double number = 0; word.empty() || word == "true" || word == "false" ||
                         absl::SimpleAtod(word, &number) || word != printable(word))
    return std::nullopt;
  if (find_name(word, {"true", "false", "yes", "no"}))
    return "write true or false, in small letters, in place of " + word;
  if (absl::StrContains(word, " ") && absl::ascii_isdigit(word[0]) && !share_in(word))
    return in_quotes(word) +
           " is no number; add the missing comma or, if it is text, put it in quotes";
  return "text needs quotes; write " + in_quotes(word);
}

/// `within` is the bracket that is open there, or a space.
std::optional<std::string> slip_on_a_line(const std::string& bones, const Stretch& at,
                                          char within) {
  if (within != '[' && (at.before == ',' || at.after == ',')) {
    const std::size_t comma = at.before == ',' ? at.start - 1 : at.end;
    const std::string whole = Stretch(bones, comma).word;
    const std::string part = Stretch(bones, comma + 1).word;
    if (is_digits(whole) && is_digits(part))
      return absl::StrFormat("a number takes a point, and no comma; write %s.%s", whole, part);
  }
  if (at.before == '=' || within == '[') {
    if (std::optional<std::string> slip = slip_in_value(at.word)) return slip;
  }
  if (at.after != '\n') return std::nullopt;
  if (within == '{') {
    return "a unit, or anything else in { }, must be all on one line; join the next line to this "
           "one, or add the missing }";
  }
  if (at.before == '=' && at.word.empty())
    return "the value is missing; it must start on the line of its =";
  if (at.before != '\n' || within != ' ' || at.word.empty()) return std::nullopt;
  return in_quotes(at.word) +
         " has no =; write a key and its value as in turns = 8, or put # before a remark";
}

}  // namespace

void check_depth_and_count(std::string_view text) {
  constexpr int kDeepest = 64;
  constexpr int kMostValues = 2'000'000;
  const std::string bones = skeleton_of(text);
  std::vector<int> depths_of_brackets{0};
  int depth = 0;
  int values = 0;
  for (std::size_t at = 0; at < bones.size(); ++at) {
    const char sign = bones[at];
    if (sign == '.') ++depth;
    if (sign == '[' || sign == '{') depths_of_brackets.push_back(++depth);
    if ((sign == ']' || sign == '}') && depths_of_brackets.size() > 1)
      depths_of_brackets.pop_back();
    if (sign == ',' || sign == '\n') depth = depths_of_brackets.back();
    if (depth > kDeepest)
      throw Refusal({line_at(text, at),
                     absl::StrFormat("keys and brackets are nested more than %d deep", kDeepest)});
    if ((sign == '.' || sign == ',' || sign == '=' || sign == '[') && ++values > kMostValues)
      throw Refusal({line_at(text, at), "the file has too many values"});
  }
}

std::optional<Remark> slip_in(std::string_view text, int line, int column) {
  const std::string bones = skeleton_of(text);
  const std::size_t at = std::min(offset_of(text, line, column), bones.size());
  line = line_at(text, at);
  const std::size_t first = offset_of(text, line, 1);
  const std::string whole = bones + std::string(text.substr(bones.size()));
  if (auto slip = slip_in_characters(whole.substr(first, whole.find('\n', first) - first)))
    return Remark{line, *std::move(slip)};
  if (at == bones.size() && at < text.size())
    return Remark{line, "the text that starts here has no closing quotes; add them at its end"};

  const Stretch stretch(bones, at);
  const std::size_t bracket = open_bracket_in(std::string_view(bones).substr(0, at));
  const bool in_heading = bracket != kNoSuch && Stretch(bones, bracket).before == '\n' &&
                          open_bracket_in(std::string_view(bones).substr(0, bracket)) == kNoSuch;
  if (in_heading) return std::nullopt;
  const char within = bracket == kNoSuch ? ' ' : bones[bracket];
  if (within == '[' && (stretch.after == '=' || bones.find_first_not_of(" \t\r\n", at) == kNoSuch))
    return Remark{line_at(text, bracket),
                  "the list that starts here is not closed; add a ] at its end"};
  const std::size_t last = at == 0 ? kNoSuch : bones.find_last_not_of(" \t\r\n", at - 1);
  const bool follows_an_item =
      last != kNoSuch && (bones[last] == '"' || bones[last] == ']' || bones[last] == '}');
  if (within != ' ' && follows_an_item && !absl::ascii_isspace(bones[at]) && bones[at] != '\0')
    return Remark{line_at(text, last), "a comma is missing; put one between any two items"};
  if (auto slip = slip_on_a_line(bones, stretch, within)) return Remark{line, *std::move(slip)};
  return std::nullopt;
}

}  // namespace vedette
