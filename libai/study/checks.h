// A study's check on itself: can a side do clearly better than the AI did with it?
#pragma once

#include "libai/study/game_source.h"
#include "libai/study/sequential.h"

namespace vedette {

/// Another way to play one side, against the study's own player.
struct Check {
  static constexpr std::string_view kTraining = "training";

  /// "sit", "march", the name of a plan, "more-thought" or "training".
  std::string way;
  Side side{};
  /// That side's, with the luck subtracted.
  Sample scores;
  /// Over its score in the hands of the study's player.
  Estimate gain{0, -1, 1};
  GainTest::Finding finding = GainTest::Finding::open;
  /// The largest gain that its games do not rule out.
  double could_miss = 1;

  /// Whether it shows that the AI misplays the side.
  bool refutes() const { return finding == GainTest::Finding::misplay; }
  /// More thought helps any side of any battle somewhat, so it is held to a standard of its own.
  bool is_more_thought() const;
  /// If the way is one of the study's player's own plans.
  std::optional<mission::Intent> plan() const;
};

/// A check that is under way.
struct Challenger {
  Check check;
  PlayerSpec player;
  LuckFilter filter;

  /// The part of a gain that does not count.
  double allowance() const;
  /// Returns its side's score.
  double enter(const Trial& trial);
};

std::vector<Challenger> challengers_of(const Setting& setting);
/// With no challenger, the study's player has both sides. All have the same dice.
Series series_for(const Setting& setting, const Challenger* challenger);

/// The plans are tried before the main games, since the player can take up one that is better.
enum class Ways : std::uint8_t { plans, others };

/// Each way plays until its test has a finding, or the study's extent allows no more.
absl::StatusOr<std::vector<Check>> play_checks(GameSource& source, const Setting& setting,
                                               Ways ways);

/// The best of those for that side that refute the study, if any does.
const Check* refutation_for(const std::vector<Check>& checks, Side side);

/// "marching straight for the goal".
std::string_view describe(const Check& check);

}  // namespace vedette
