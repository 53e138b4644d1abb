// Variants of a scenario on common dice: how they differ, and which would be fair.
#pragma once

#include "libai/study/game_source.h"
#include "libai/study/variants.h"

namespace vedette {

struct Measure {
  /// For JSON and CSV.
  std::string_view key;
  std::string_view title;
  /// A score and a count of games lie between 0 and 1, and are shown as percentages.
  enum class Kind : std::uint8_t { score, count, amount } kind;

  bool is_share() const { return kind != Kind::amount; }
};

/// The first is blue's score, with the luck subtracted.
inline constexpr std::array<Measure, 6> kMeasures{
    {{"score", "Score", Measure::Kind::score},
     {"draws", "Games drawn", Measure::Kind::count},
     {"broken", "A side breaks", Measure::Kind::count},
     {"turns", "Turns played", Measure::Kind::amount},
     {"losses", "Units lost", Measure::Kind::amount},
     {"lead_changes", "Lead changes", Measure::Kind::amount}}};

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

/// The scenario as written, and then each variant that is another.
std::vector<std::shared_ptr<const Battle>> battles_among(const Setting& setting,
                                                         const std::vector<Variant>& variants);

/// The player learns them all together. A precision applies to each difference in score.
absl::StatusOr<Comparison> compare(GameSource& source, const Setting& setting,
                                   const std::vector<Variant>& variants);

/// A mean, or with `sign` a difference, and its interval, in the measure's own unit.
std::string as_measured(const Measure& measure, const Estimate& estimate, bool sign);

}  // namespace vedette
