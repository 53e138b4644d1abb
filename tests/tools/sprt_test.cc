#include "tools/selfplay/sprt.h"

#include <gtest/gtest.h>

#include <cmath>

#include "gamestate/core/random.h"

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

}  // namespace
}  // namespace vedette
