#include "tools/selfplay/sprt.h"

#include <gtest/gtest.h>

#include <cmath>

#include "gamestate/core/random.h"
#include "tools/selfplay/confidence_sequence.h"

namespace vedette {
namespace {

TEST(Sprt, IsSoundWhenOneSideWinsEverything) {
  Sprt wins(0.5, 0.55);
  Sprt losses(0.5, 0.55);
  for (int pair = 1; pair <= 31; ++pair) {
    EXPECT_EQ(wins.finding(), Sprt::Finding::undecided);
    wins.add_pair(2);
    losses.add_pair(0);
    EXPECT_NEAR(wins.log_likelihood_ratio(), pair * std::log(0.55 / 0.5), 1e-5);
  }
  EXPECT_EQ(wins.finding(), Sprt::Finding::high);
  EXPECT_EQ(losses.finding(), Sprt::Finding::low);
}

TEST(Sprt, DecidesWhenEveryPairIsLevel) {
  Sprt level(0.5, 0.55);
  for (int pair = 0; pair < 40; ++pair) level.add_pair(1);
  EXPECT_EQ(level.finding(), Sprt::Finding::low);
}

TEST(Sprt, ErrsAboutOneTimeInTwenty) {
  Random random(1);
  for (const auto& [truth, wrong] :
       {std::pair{0.5, Sprt::Finding::high}, {0.6, Sprt::Finding::low}}) {
    int errors = 0;
    for (int match = 0; match < 400; ++match) {
      Sprt sprt(0.5, 0.6);
      while (sprt.finding() == Sprt::Finding::undecided) {
        sprt.add_pair((random.chance(truth) ? 1 : 0) + (random.chance(truth) ? 1 : 0));
      }
      errors += sprt.finding() == wrong ? 1 : 0;
    }
    EXPECT_NEAR(errors, 18, 13);
  }
}

TEST(Sprt, StopsWithAnIntervalThatHoldsWhereWilsonsDoesNot) {
  constexpr int kMatches = 500;
  Random random(1);
  int worst_for_wilson = kMatches;
  for (const double truth : {0.4, 0.5, 0.55, 0.6, 0.7, 0.97}) {
    int covered = 0;
    int covered_by_wilson = 0;
    double width = 0;
    for (int match = 0; match < kMatches; ++match) {
      Sprt sprt(0.5, 0.6);
      ConfidenceSequence sequence;
      Tally tally;
      for (int pair = 0; sprt.finding() == Sprt::Finding::undecided; ++pair) {
        const std::array<double, 2> scores{1.0 * random.chance(truth), 1.0 * random.chance(truth)};
        for (const double score : scores) tally.add(pair, score);
        sprt.add_pair(scores[0] + scores[1]);
        sequence.add((scores[0] + scores[1]) / 2);
      }
      const auto [low, high] = sequence.interval();
      covered += low <= truth && truth <= high ? 1 : 0;
      covered_by_wilson += tally.interval().low <= truth && truth <= tally.interval().high ? 1 : 0;
      width += (high - low) / (tally.interval().high - tally.interval().low);
    }
    EXPECT_GE(covered, 0.95 * kMatches) << truth;
    EXPECT_LT(width / kMatches, 2) << truth;
    worst_for_wilson = std::min(worst_for_wilson, covered_by_wilson);
  }
  EXPECT_LT(worst_for_wilson, 0.93 * kMatches);
}

}  // namespace
}  // namespace vedette
