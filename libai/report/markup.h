// HTML and SVG in which users' text stays text.
#pragma once

#include <absl/strings/str_format.h>

#include <string>
#include <vector>

namespace vedette::report {

/// HTML or SVG. A plain string becomes one only by being escaped.
class Markup {
 public:
  Markup() = default;
  Markup(std::string_view text);                                       // NOLINT(google-explicit-*)
  Markup(const std::string& text) : Markup(std::string_view(text)) {}  // NOLINT(google-explicit-*)
  Markup(const char* text) : Markup(std::string_view(text)) {}         // NOLINT(google-explicit-*)

  /// `pattern` is our own markup, with a `%s` for each text or markup, and `%d` or `%g` for
  /// numbers.
  template <class... Args>
  static Markup of(const char* pattern, const Args&... args) {
    return filled(pattern, {absl::FormatArg(safe(args))...});
  }

  Markup& operator+=(const Markup& more) {
    source_ += more.source_;
    return *this;
  }
  friend Markup operator+(Markup a, const Markup& b) { return a += b; }
  const std::string& source() const { return source_; }

 private:
  static Markup filled(const char* pattern, absl::Span<const absl::FormatArg> args);

  template <class Value>
  static auto safe(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      return value;
    } else {
      return Markup(value).source_;
    }
  }

  std::string source_;
};

using Row = std::vector<Markup>;

/// The first `words` columns are set to the left, and the rest, figures, to the right.
Markup table(const Row& headings, const std::vector<Row>& rows, std::size_t words = 1);
Markup heading(const Markup& text);
Markup paragraph(const Markup& text);
/// In small print.
Markup note(const Markup& text);
Markup bullets(const std::vector<std::string>& items, std::string_view style = "");
Markup figure(const Markup& picture, const Markup& caption);
/// Side by side, as many as fit when each is at least `width` pixels wide.
Markup gallery(const Row& items, int width);

/// A whole file, which needs no other.
std::string page(std::string_view title, std::string_view subtitle, const Markup& body);

}  // namespace vedette::report
