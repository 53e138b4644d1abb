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
    /// It can happen along with the others. Those that cannot sum to one.
    bool overlaps = false;
  };

  /// What befalls one side, on average.
  struct Toll {
    double hits = 0;
    double driven_back = 0;
    double units_lost = 0;
    double generals_lost = 0;

    /// In units, roughly. It only picks the reaction that a forecast supposes.
    double weight() const { return units_lost + generals_lost + 0.25 * hits + 0.15 * driven_back; }
  };

  /// Adds to the line with that text, or starts one.
  static void add(std::vector<Line>& lines, const std::string& text, double probability,
                  bool overlaps = false) {
    for (Line& line : lines) {
      if (line.text != text) continue;
      line.probability += probability;
      return;
    }
    lines.push_back({text, probability, overlaps});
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

  /// Adds all that follows one way in which the fighting can begin, which has that chance.
  void mix_in(const Odds& part, double chance) {
    for (const Line& line : part.summary)
      add(summary, line.text, chance * line.probability, line.overlaps);
    for (const Line& line : part.outcomes) add(outcomes, line.text, chance * line.probability);
    for (const auto figure :
         {&Toll::hits, &Toll::driven_back, &Toll::units_lost, &Toll::generals_lost}) {
      on_attacker.*figure += chance * part.on_attacker.*figure;
      on_defender.*figure += chance * part.on_defender.*figure;
    }
  }

  bool suits_defender_more_than(const Odds& other) const {
    constexpr double kRounding = 1e-9;
    return on_attacker.weight() - on_defender.weight() >
           other.on_attacker.weight() - other.on_defender.weight() + kRounding;
  }

  /// The working, in sentences.
  std::vector<std::string> notes;
  /// By the result names that scripts rely on.
  std::vector<Line> summary;
  /// Every way in which it can end. They sum to one.
  std::vector<Line> outcomes;
  /// The reaction that the odds suppose, if the defender has a choice: "turn to face west".
  std::string reaction;
  Toll on_attacker;
  Toll on_defender;
};

}  // namespace vedette
