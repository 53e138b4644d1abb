#include "gamestate/scenario/map_rows.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include <algorithm>

namespace vedette {
namespace {

using MapLines = std::vector<Entry::Line>;

constexpr std::string_view kGaps = " \t\r";
/// What stands between cells, if it is not a space.
constexpr std::string_view kDividers = ",;\t";
constexpr int kLeastRows = 4;

std::string without(std::string text, std::string_view signs) {
  std::erase_if(text, [&](char sign) { return signs.find(sign) != std::string_view::npos; });
  return text;
}

bool is_bare(const Entry::Line& line) {
  return line.text.find_first_not_of(kGaps) == std::string::npos;
}

bool names_the_files(const Entry::Line& line) {
  const std::string letters = absl::AsciiStrToLower(without(line.text, " \t\r,;\""));
  return letters.size() >= kLeastRows &&
         std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters);
}

/// Takes the number, and the gap that follows it, from the start of the text.
bool take_label(std::string& text, const std::string& number) {
  std::size_t at = text.find_first_not_of(kGaps);
  if (text.compare(at, number.size(), number) != 0) return false;
  at = std::min(text.find_first_not_of(' ', at + number.size()), text.size());
  text.erase(0,
             at + (at < text.size() && kDividers.find(text[at]) != std::string_view::npos ? 1 : 0));
  return true;
}

/// Only if every row starts with its number, counted from that end; or ends with it, if `mirrored`.
bool take_labels(MapLines& lines, bool from_the_top, bool mirrored) {
  MapLines rows = lines;
  std::erase_if(rows, is_bare);
  const int count = std::ssize(rows);
  for (int i = 0; i < count; ++i) {
    std::string number = std::to_string(from_the_top ? i + 1 : count - i);
    std::string& text = rows[i].text;
    if (mirrored) std::ranges::reverse(number);
    if (mirrored) std::ranges::reverse(text);
    if (!take_label(text, number)) return false;
    if (mirrored) std::ranges::reverse(text);
  }
  if (count >= kLeastRows) lines = rows;
  return count >= kLeastRows;
}

void drop_labels(MapLines& lines) {
  std::erase_if(lines, names_the_files);
  for (const bool mirrored : {false, true}) take_labels(lines, false, mirrored);
  if (take_labels(lines, true, false)) {
    throw Refusal({lines.front().number,
                   "the rows are numbered from the top, but rank 1 is the bottom row; number them "
                   "from the bottom, or leave the numbers out"});
  }
}

std::vector<std::string> fields_of(const Entry::Line& line, char divider) {
  std::vector<std::string> fields = absl::StrSplit(line.text, divider);
  for (std::string& field : fields) field = without(field, " \t\r\"");
  return fields;
}

/// Tabs may also be mere spacing.
std::optional<char> divider_of(const MapLines& lines) {
  for (const char divider : kDividers) {
    const auto has_it = [&](const Entry::Line& line) {
      return line.text.find(divider) != std::string::npos;
    };
    const auto is_spacing = [&](const Entry::Line& line) {
      return divider == '\t' &&
             std::ranges::any_of(fields_of(line, divider),
                                 [](const std::string& field) { return field.size() > 1; });
    };
    if (std::ranges::any_of(lines, has_it) && std::ranges::none_of(lines, is_spacing))
      return divider;
  }
  return std::nullopt;
}

/// A line with nothing on it may be a row whose tabs an editor has trimmed.
void check_no_row_is_lost(const MapLines& rows) {
  const auto step = [&](std::size_t i) { return rows[i].number - rows[i - 1].number; };
  for (std::size_t i = 2; i < rows.size(); ++i) {
    if (step(i) == step(1)) continue;
    throw Refusal(
        {rows[step(i) > step(1) ? i - 1 : 0].number + 1,
         "this empty line may or may not be a row of the map; fill in its cells, or delete it"});
  }
}

/// An empty cell becomes a space.
MapLines rows_of_sheet(const MapLines& lines, char divider) {
  MapLines rows;
  for (const Entry::Line& line : lines) {
    const std::vector<std::string> fields = fields_of(line, divider);
    if (is_bare(line) && fields.size() < kLeastRows) continue;
    Entry::Line& row = rows.emplace_back(Entry::Line{"", line.number});
    for (const std::string& field : fields) {
      if (field.size() > 1)
        throw Refusal({line.number,
                       absl::StrFormat("the cell %s must have only one symbol", in_quotes(field))});
      row.text += field.empty() ? " " : field;
    }
  }
  if (divider == '\t') check_no_row_is_lost(rows);
  return rows;
}

/// Where blank ground is spelt out and the rows then agree, what is empty at their ends is only
/// margin.
void drop_margins(MapLines& rows, char blank) {
  std::vector<std::size_t> widths;
  for (const Entry::Line& row : rows) {
    if (!is_bare(row)) widths.push_back(without(row.text, " ").size());
  }
  const bool is_spelt = std::ranges::any_of(
      rows, [&](const Entry::Line& row) { return row.text.find(blank) != std::string::npos; });
  if (!is_spelt || std::ranges::min(widths) != std::ranges::max(widths)) return;
  const auto has_gap = [](const Entry::Line& row) {
    return absl::StripAsciiWhitespace(row.text).find(' ') != absl::string_view::npos;
  };
  if (std::ranges::any_of(rows, has_gap)) return;
  for (Entry::Line& row : rows) {
    if (!is_bare(row) || row.text.size() > widths[0])
      row.text = is_bare(row) ? std::string(widths[0], ' ') : without(row.text, " ");
  }
}

}  // namespace

std::vector<Entry::Line> rows_of(const Entry& layer, char blank) {
  MapLines rows = layer.lines();
  // What indents the closing quotes is no row.
  const auto tabs = [](const Entry::Line& line) { return std::ranges::count(line.text, '\t'); };
  if (is_bare(rows.back()) && tabs(rows.back()) != tabs(rows.front())) rows.pop_back();
  drop_labels(rows);
  if (const std::optional<char> divider = divider_of(rows)) {
    rows = rows_of_sheet(rows, *divider);
    drop_margins(rows, blank);
  } else {
    std::erase_if(rows, is_bare);
    for (Entry::Line& row : rows) row.text = without(row.text, kGaps);
  }
  if (rows.empty())
    layer.fail(in_quotes(layer.key()) + " must be a map, with a row of cells on each line");
  for (Entry::Line& row : rows) {
    std::ranges::replace(row.text, ' ', blank);
    if (!std::ranges::all_of(row.text, absl::ascii_isgraph)) {
      throw Refusal({row.number, absl::StrFormat("the row %s has a character that is no map symbol",
                                                 in_quotes(row.text))});
    }
    if (row.text.size() != rows.front().text.size()) {
      throw Refusal(
          {row.number, absl::StrFormat("the map is ragged: this row has %d cells, the first has %d",
                                       row.text.size(), rows.front().text.size())});
    }
  }
  return rows;
}

}  // namespace vedette
