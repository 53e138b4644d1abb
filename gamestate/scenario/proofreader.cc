#include "gamestate/scenario/proofreader.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include <algorithm>

namespace vedette {
namespace {

struct Token {
  enum class Kind : std::uint8_t { end, sign, word, text, unclosed_text };

  Kind kind = Kind::end;
  std::string_view letters;
  int line = 0;

  bool is(std::string_view signs) const {
    return kind == Kind::sign && signs.find(letters[0]) != std::string_view::npos;
  }
};

/// Signs, text in quotes, and whatever runs between those. Comments are dropped.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  Token next() {
    take(rest_.find_first_not_of(" \t\r"));
    if (rest_.starts_with('#')) take(rest_.find('\n'));
    if (rest_.empty()) return {Token::Kind::end, {}, line_};
    const int line = line_;
    if (rest_[0] == '"' || rest_[0] == '\'') return quoted();
    const std::size_t length = rest_.find_first_of("[]{},=\n#\"'");
    if (length == 0) return {Token::Kind::sign, take(1), line};
    const std::string_view word = take(length);
    return {Token::Kind::word, word.substr(0, word.find_last_not_of(" \t\r") + 1), line};
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
  }

  Token quoted() {
    const int line = line_;
    const char quote = rest_[0];
    const bool is_long = rest_.starts_with(std::string(3, quote));
    const std::string closing(is_long ? 3 : 1, quote);
    std::size_t at = closing.size();
    while (at < rest_.size() && !rest_.substr(at).starts_with(closing) &&
           (is_long || rest_[at] != '\n')) {
      at += quote == '"' && rest_[at] == '\\' ? 2 : 1;
    }
    if (at >= rest_.size() || rest_[at] == '\n')
      return {Token::Kind::unclosed_text, take(at), line};
    // Long text may itself end in quotes.
    return {Token::Kind::text, take(is_long ? rest_.find_first_not_of(quote, at) : at + 1), line};
  }

  std::string_view rest_;
  int line_ = 1;
};

bool has_curly_quotes(std::string_view text) {
  return std::ranges::any_of(std::array{"“", "”", "‘", "’"}, [&](const char* curly) {
    return text.find(curly) != std::string_view::npos;
  });
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, absl::ascii_isdigit);
}

/// Follows the grammar as far as the line at which the parser gave up.
class Proofreader {
 public:
  explicit Proofreader(int line) : line_(line) {}

  std::optional<Remark> read(std::string_view text) {
    for (Tokens tokens(text);;) {
      const Token token = tokens.next();
      if (token.line > line_) return std::nullopt;
      const Token ahead = Tokens(tokens).next();
      std::optional<Remark> slip = slip_at(token, ahead);
      const bool runs_on = token.kind == Token::Kind::unclosed_text;
      // An unclosed list looks at first like one with an odd item.
      if (is_inside("[") && ahead.is("=") && token.line == line_) slip = unclosed_list();
      if (slip && (token.line == line_ || runs_on)) return slip;
      if (token.kind == Token::Kind::end) return std::nullopt;
      move_past(token);
    }
  }

 private:
  enum class Due : std::uint8_t { key, equals, value, comma };

  bool is_inside(std::string_view bracket) const {
    return !open_.empty() && open_.back().is(bracket);
  }

  Remark unclosed_list() const {
    return {open_.back().line, "the list that starts here is not closed; add a ] at its end"};
  }

  std::optional<Remark> slip_at(const Token& token, const Token& ahead) const {
    using enum Token::Kind;
    const auto here = [&](std::string cause) { return Remark{token.line, std::move(cause)}; };
    const bool ends_line = token.is("\n") || token.kind == end;
    if ((token.kind == word || token.kind == unclosed_text) &&
        has_curly_quotes(token.letters.substr(0, token.letters.find('\n')))) {
      return here(R"(this line has curly quotes; change them to straight "ones")");
    }
    if (token.kind == word && token.letters.find("\u00a0") != std::string_view::npos)
      return here("this line has a no-break space, as in text from a web page; type a plain one");
    if (token.kind == unclosed_text)
      return here("the text that starts here has no closing quotes; add them at its end");
    if (ends_line && is_inside("{")) {
      return here(
          "a unit, or anything else in { }, must be all on one line; join the next line to this "
          "one, or add the missing }");
    }
    if (is_inside("[") && token.kind == end) return unclosed_list();
    if (ends_line && due_ == Due::equals && !in_heading_) {
      return here(absl::StrFormat(
          "%s has no =; write a key and its value as in turns = 8, or put # before a remark",
          in_quotes(last_.letters)));
    }
    if (ends_line && due_ == Due::value && open_.empty())
      return here("the value is missing; it must start on the line of its =");
    if (due_ == Due::comma && token.is(",") && !is_inside("[") && is_digits(last_.letters) &&
        is_digits(ahead.letters)) {
      return here(absl::StrFormat("a number takes a point, and no comma; write %s.%s",
                                  last_.letters, ahead.letters));
    }
    if (due_ == Due::comma && !open_.empty() &&
        (token.kind == text || token.kind == word || token.is("{["))) {
      return Remark{last_.line, "a comma is missing; put one between any two items"};
    }
    return token.kind == word && due_ == Due::value ? slip_in_value(token) : std::nullopt;
  }

  static std::optional<Remark> slip_in_value(const Token& token) {
    const std::string word(token.letters);
    const std::string lower = absl::AsciiStrToLower(word);
    if (word.starts_with('.') && is_digits(token.letters.substr(1)))
      return Remark{token.line, "a number needs a digit before its point; write 0" + word};
    if (double number = 0; word == "true" || word == "false" || absl::SimpleAtod(word, &number))
      return std::nullopt;
    if (find_name(lower, {"true", "false", "yes", "no"}))
      return Remark{token.line, "write true or false, in small letters, in place of " + word};
    if (word.find(' ') != std::string::npos && absl::ascii_isdigit(word[0]) && !share_in(word)) {
      return Remark{
          token.line,
          absl::StrFormat(
              "%s is no number; add the missing comma or, if it is text, put it in quotes",
              in_quotes(word))};
    }
    return Remark{token.line, "text needs quotes; write " + in_quotes(word)};
  }

  void move_past(const Token& token) {
    if (token.is("\n")) {
      in_heading_ = false;
      if (open_.empty()) due_ = Due::key;
      return;
    }
    last_ = token;
    in_heading_ = in_heading_ || (token.is("[") && due_ == Due::key);
    if (in_heading_) return;
    if (token.is("[{")) open_.push_back(token);
    if (token.is("]}") && !open_.empty()) open_.pop_back();
    if (token.is("[{,")) {
      due_ = is_inside("[") ? Due::value : Due::key;
    } else if (token.is("=")) {
      due_ = Due::value;
    } else {
      due_ = due_ <= Due::equals && token.kind != Token::Kind::sign ? Due::equals : Due::comma;
    }
  }

  int line_;
  Due due_ = Due::key;
  bool in_heading_ = false;
  std::vector<Token> open_;
  Token last_;
};

}  // namespace

void check_depth_and_count(std::string_view text) {
  constexpr std::int64_t kDeepest = 64;
  constexpr std::int64_t kMostValues = 2'000'000;
  std::vector<std::int64_t> depths_of_brackets{0};
  std::int64_t depth = 0;
  std::int64_t values = 0;
  Tokens tokens(text);
  for (Token token; (token = tokens.next()).kind != Token::Kind::end;) {
    const std::int64_t dots =
        token.kind == Token::Kind::word ? std::ranges::count(token.letters, '.') : 0;
    depth += dots;
    values += dots + (token.is(",=[") ? 1 : 0);
    if (token.is("[{")) depths_of_brackets.push_back(++depth);
    if (token.is("]}") && depths_of_brackets.size() > 1) depths_of_brackets.pop_back();
    if (token.is(",\n")) depth = depths_of_brackets.back();
    if (depth > kDeepest)
      throw Refusal({token.line,
                     absl::StrFormat("keys and brackets are nested more than %d deep", kDeepest)});
    if (values > kMostValues) throw Refusal({token.line, "the file has too many values"});
  }
}

std::optional<Remark> slip_in(std::string_view text, int line) {
  return Proofreader(line).read(text);
}

}  // namespace vedette
