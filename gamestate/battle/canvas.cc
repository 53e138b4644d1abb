#include "gamestate/battle/canvas.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

namespace vedette {
namespace {

constexpr int kMargin = 3;

}  // namespace

Canvas::Canvas(Tiling tiling, int files, int ranks)
    : squares_(tiling == Tiling::squares),
      ranks_(ranks),
      lines_(squares_ ? 3 * ranks + 2 : 4 * ranks + 4,
             std::vector<std::string>(kMargin + 8 * files + 2, " ")) {
  for (int rank = 0; rank < ranks; ++rank) {
    for (int file = 0; file < files; ++file) outline({file, rank});
    write({0, rank}, squares_ ? 1 : 2, -kMargin, absl::StrFormat("%2d", rank + 1));
  }
  for (int file = 0; file < files; ++file) {
    lines_[0][kMargin + (squares_ ? 8 : 7) * file + 4] =
        std::string(1, static_cast<char>('a' + file));
  }
}

std::string& Canvas::glyph(Square at, int line, int column) {
  const int row = ranks_ - 1 - at.rank;
  if (squares_) return lines_[1 + 3 * row + line][kMargin + 8 * at.file + column];
  return lines_[1 + 4 * row + (at.file % 2 == 0 ? 2 : 0) + line][kMargin + 7 * at.file + column];
}

void Canvas::write(Square at, int line, int column, std::string_view text) {
  --column;
  for (const char byte : text) {
    const bool continues = (byte & 0xc0) == 0x80;
    if (!continues) glyph(at, line, ++column).clear();
    glyph(at, line, column) += byte;
  }
}

void Canvas::outline(Square at) {
  if (squares_) {
    for (const int line : {0, 3}) write(at, line, 0, "+-------+");
    for (const int line : {1, 2}) write(at, line, 0, "|       |");
    return;
  }
  write(at, 0, 2, "_____");
  write(at, 1, 1, "/     \\");
  write(at, 2, 0, "/       \\");
  write(at, 3, 0, "\\       /");
  write(at, 4, 1, "\\_____/");
}

void Canvas::fill(Square at, char letter) {
  for (const int line : {2, squares_ ? 1 : 3}) write(at, line, 1, std::string(kWidth, letter));
}

void Canvas::put_ground(Square at, const std::string& text) {
  write(at, squares_ ? 2 : 3, !squares_ && text.size() + 1 < kWidth ? 2 : 1, text);
}

void Canvas::put_unit(Square at, const std::string& symbol, const std::string& array) {
  write(at, 1, squares_ ? 1 : 2, squares_ ? symbol + array : symbol);
  if (!squares_) write(at, 2, 1, array);
}

void Canvas::put_general(Square at, const std::string& symbol) {
  int column = squares_ ? 4 : 6;
  while (squares_ && column < 7 && glyph(at, 1, column) != " " && glyph(at, 1, column) != symbol)
    ++column;
  write(at, 1, column, symbol);
}

std::string Canvas::text() const {
  std::string text;
  for (const std::vector<std::string>& glyphs : lines_) {
    std::string line;
    for (const std::string& glyph : glyphs) line += glyph;
    absl::StripTrailingAsciiWhitespace(&line);
    text += line + '\n';
  }
  return text;
}

}  // namespace vedette
