// A grid of squares or hexes in plain text, and the places in each where things are written.
//      _____
//     /FOO G\      +-------+
//    /↗3 lin \     |INF↑2G |
//    \ WW=+1 /     |WW=+1  |
//     \_____/      +-------+
#pragma once

#include <string>
#include <vector>

#include "gamestate/grid/tiling.h"

namespace vedette {

class Canvas {
 public:
  /// Of the room in a cell.
  static constexpr std::size_t kWidth = 7;

  Canvas(Tiling tiling, int files, int ranks);

  void fill(Square at, char letter);
  void put_ground(Square at, const std::string& text);
  void put_unit(Square at, const std::string& symbol, const std::string& array);
  void put_general(Square at, const std::string& symbol);
  std::string text() const;

 private:
  void outline(Square at);
  /// From the cell's top left corner.
  std::string& glyph(Square at, int line, int column);
  void write(Square at, int line, int column, std::string_view text);

  bool squares_;
  int ranks_;
  /// Each string is one character, of however many bytes.
  std::vector<std::vector<std::string>> lines_;
};

}  // namespace vedette
