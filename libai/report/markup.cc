#include "libai/report/markup.h"

#include <absl/strings/str_replace.h>

#include <stdexcept>

#include "gamestate/core/text.h"

namespace vedette::report {
namespace {

constexpr const char* kPage = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #23272e; background: #fdfcf8; margin: 0 auto;
  max-width: 1040px; padding: 24px 20px 60px; overflow-wrap: break-word }
h1, h2, .verdict { font-family: Georgia, serif; line-height: 1.25 }
h1 { font-size: 2.1em; margin: 0 }
h2 { margin: 1.7em 0 .5em; padding-bottom: .2em; border-bottom: 1px solid #d9d4c5 }
.verdict { font-size: 1.45em; margin: .9em 0 .2em }
.note, figcaption, .subtitle { color: #5b616b }
.note, figcaption { font-size: .875em }
.subtitle { margin: .2em 0 }
figcaption b { color: #23272e }
ul { padding-left: 1.2em }
.warnings { list-style: none; padding: 0 }
.warnings li { background: #fdf1d6; border-left: 4px solid #d99a1c; margin: 6px 0; padding: 6px 12px }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100%%; font-size: .9em; font-variant-numeric: tabular-nums }
th, td { padding: 4px 10px; border-bottom: 1px solid #e8e4d8; text-align: left }
th { color: #5b616b; font-weight: 600; vertical-align: bottom }
.figure { text-align: right; white-space: nowrap }
.gallery { display: grid; gap: 20px; margin: 14px 0 }
figure { margin: 0 }
svg { max-width: 100%%; height: auto; vertical-align: middle }
code { font: .9em ui-monospace, monospace; background: #f0ede2; padding: 0 3px; border-radius: 3px }
a { color: #2a62a8 }
.map svg { display: block; width: 100%%; max-height: 170mm; margin: 12px 0 }
@media print {
  body { font-size: 10.5pt; padding: 0; background: none; print-color-adjust: exact }
  tr, figure, li { break-inside: avoid }
  h2, h3 { break-after: avoid }
  .sheet { break-before: page }
}
</style></head><body>
<h1>%s</h1><p class="subtitle">%s</p>
%s
</body></html>
)";

}  // namespace

Markup::Markup(std::string_view text)
    : source_(absl::StrReplaceAll(
          printable(text),
          {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})) {}

Markup Markup::filled(const char* pattern, absl::Span<const absl::FormatArg> args) {
  Markup markup;
  if (!absl::FormatUntyped(&markup.source_, absl::UntypedFormatSpec(pattern), args)) {
    throw std::logic_error(std::string("this pattern does not fit its values: ") + pattern);
  }
  return markup;
}

Markup table(const Row& headings, const std::vector<Row>& rows, std::size_t words) {
  const auto line = [&](const char* tag, const Row& row) {
    Markup cells;
    for (std::size_t i = 0; i < row.size(); ++i) {
      cells +=
          Markup::of(i < words ? "<%s>%s</%s>" : R"(<%s class="figure">%s</%s>)", tag, row[i], tag);
    }
    return Markup::of("<tr>%s</tr>\n", cells);
  };
  Markup lines = line("th", headings);
  for (const Row& row : rows) lines += line("td", row);
  return Markup::of("<div class=\"scroll\"><table>%s</table></div>\n", lines);
}

Markup heading(const Markup& text) { return Markup::of("<h2>%s</h2>\n", text); }
Markup paragraph(const Markup& text) { return Markup::of("<p>%s</p>\n", text); }
Markup note(const Markup& text) { return Markup::of("<p class=\"note\">%s</p>\n", text); }

Markup bullets(const std::vector<std::string>& items, std::string_view style) {
  Markup lines;
  for (const std::string& item : items) lines += Markup::of("<li>%s</li>\n", item);
  return Markup::of("<ul class=\"%s\">%s</ul>\n", style, lines);
}

Markup figure(const Markup& picture, const Markup& caption) {
  return Markup::of("<figure>%s<figcaption>%s</figcaption></figure>\n", picture, caption);
}

Markup gallery(const Row& items, int width) {
  Markup all;
  for (const Markup& item : items) all += item;
  return Markup::of(R"html(<div class="gallery" style="grid-template-columns: )html"
                    R"html(repeat(auto-fill, minmax(min(%dpx, 100%%), 1fr))">%s</div>)html",
                    width, all);
}

std::string page(std::string_view title, std::string_view subtitle, const Markup& body) {
  return Markup::of(kPage, title, title, subtitle, body).source();
}

}  // namespace vedette::report
