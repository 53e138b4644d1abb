// Variants of a scenario on common dice: how they differ, and which would be fair.
#pragma once

#include "libai/study/game_source.h"
#include "libai/study/variants.h"

namespace vedette {

struct Measure {
  /// For JSON and CSV.
  std::string_view key;
  std::string_view title;
  /// It lies between 0 and 1, and is shown as a percentage.
  bool is_share;
};

/// The first is blue's score, with the luck subtracted.
inline constexpr std::array<Measure, 6> kMeasures{{{"score", "Score", true},
                                                   {"draws", "Games drawn", true},
                                                   {"broken", "A side breaks", true},
                                                   {"turns", "Turns played", false},
                                                   {"losses", "Units lost", false},
                                                   {"lead_changes", "Lead changes", false}}};

struct Compared {
  Variant variant;
  /// It is the scenario as written, so it differs by nothing at all.
  bool is_base = false;
  /// Of each measure: its mean, and its mean difference from the base, game by game.
  std::array<Estimate, kMeasures.size()> means;
  std::array<Estimate, kMeasures.size()> differences;
};

struct Comparison {
  /// Of each variant.
  std::int64_t games = 0;
  Compared base;
  std::vector<Compared> variants;
};

/// A precision applies to each difference in score.
absl::StatusOr<Comparison> compare(GameSource& source, const Setting& setting,
                                   const std::vector<Variant>& variants);

/// A mean, or with `sign` a difference, and its interval, in the measure's own unit.
std::string as_measured(const Measure& measure, const Estimate& estimate, bool sign);

}  // namespace vedette
