#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "gamestate/core/text.h"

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

  /// From the ways in which each named result comes about. Those with none are left out.
  static Odds from_ways(absl::Span<const std::uint64_t> ways, Names results) {
    const double total = std::accumulate(ways.begin(), ways.end(), 0.0);
    Odds odds;
    for (std::size_t i = 0; i < ways.size(); ++i) {
      if (ways[i] > 0) add(odds.summary, std::string(results[i]), ways[i] / total);
    }
    odds.outcomes = odds.summary;
    return odds;
  }

  /// Of one of the summary's results.
  double chance_of(std::string_view result) const {
    for (const Line& line : summary) {
      if (line.text == result) return line.probability;
    }
    return 0;
  }

  /// The working, in sentences.
  std::vector<std::string> notes;
  /// By the result names that scripts rely on.
  std::vector<Line> summary;
  /// Every way in which it can end. They sum to one.
  std::vector<Line> outcomes;
};

}  // namespace vedette
