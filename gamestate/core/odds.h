#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace vedette {

/// The exact odds of one shot, combat or test.
struct Odds {
  struct Line {
    std::string text;
    double probability = 0;
  };

  /// Adds to the line with that text, or starts one.
  static void add(std::vector<Line>& lines, const std::string& text, double probability) {
    for (Line& line : lines) {
      if (line.text != text) continue;
      line.probability += probability;
      return;
    }
    lines.push_back({text, probability});
  }

  /// Lines that are equally likely keep their order.
  static void put_likeliest_first(std::vector<Line>& lines) {
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Line& a, const Line& b) { return a.probability > b.probability; });
  }

  /// The working, in sentences.
  std::vector<std::string> notes;
  /// By the result names that scripts rely on.
  std::vector<Line> summary;
  /// Every way in which it can end. They sum to one.
  std::vector<Line> outcomes;
};

}  // namespace vedette
