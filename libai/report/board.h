// The battlefield as inline SVG, in squares or hexes.
#pragma once

#include "gamestate/battle/battle.h"
#include "libai/report/markup.h"

namespace vedette::report {

/// Starts as the bare ground, and is painted over in the order of the calls.
class BoardPicture {
 public:
  explicit BoardPicture(const Chart& chart);

  /// One figure for each place, as in `Chart::ground`. `most` gets the deepest colour.
  BoardPicture& heat(const std::vector<double>& figures, double most, Side side);
  BoardPicture& troops(const Battle& battle);
  /// Of the objectives and the zones.
  BoardPicture& names();
  BoardPicture& arrow(const Gesture& gesture, Side side);

  Markup draw(std::string_view label) const;

 private:
  struct Point {
    double x;
    double y;
  };

  Point centre(Square place) const;
  std::string outline(Square place) const;
  void paint_ground();
  void paint_features();
  void paint_unit(const Chart::Unit& unit, const Scene::Unit& standing, bool has_facing);

  const Chart& chart_;
  double width_;
  double height_;
  Markup art_;
};

/// What the symbols mean.
Markup board_key();
/// What the colours of that chart mean.
Markup ground_key(const Chart& chart);

}  // namespace vedette::report
