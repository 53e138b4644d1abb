// Charts, as inline SVG.
#pragma once

#include <optional>

#include "gamestate/core/side.h"
#include "libai/report/markup.h"
#include "libai/study/estimate.h"

namespace vedette::report {

inline constexpr BySide<const char*> kSideColours{{"#2a62a8", "#c0392f"}};
inline constexpr const char* kInk = "#23272e";
inline constexpr const char* kGrey = "#b9b5a8";

/// `label` is for a reader who cannot see it.
Markup svg(double width, double height, std::string_view label, const Markup& content);

/// Estimates with their intervals, one above another on one scale.
struct IntervalPlot {
  struct Line {
    std::string label;
    Estimate estimate;
    /// Its figures in words.
    std::string figures;
    const char* colour = kInk;
  };

  std::string axis;
  std::vector<Line> lines;
  /// The scale always takes in this value, which is ruled, and `band` on either side, shaded.
  double mark = 0.5;
  double band = 0;
  /// The scale is shown multiplied by this.
  double unit = 100;

  Markup draw() const;
};

/// An empty plot of an army's scores, with the fair ones shaded.
IntervalPlot score_plot(const std::string& army);
IntervalPlot::Line score_line(std::string label, const Estimate& score, const char* colour = kInk);

/// Columns numbered from `first`, each a stack of shares.
struct StackPlot {
  std::string title;
  std::vector<const char*> colours;
  /// From the bottom up.
  std::vector<std::vector<double>> columns;
  int first = 1;
  double width = 500;
  double height = 200;

  Markup draw() const;
};

/// A small square of colour, and what it stands for.
Markup swatch(const char* colour, const Markup& meaning);
/// A share, as a figure and a short bar, for a table.
Markup meter(double share, const char* colour);

}  // namespace vedette::report
