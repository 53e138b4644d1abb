#include "libai/service/session/homework.h"

#include <gtest/gtest.h>

#include "libai/learning/tuning.h"
#include "libai/service/session/review.h"
#include "libai/service/session/saved_game.h"
#include "tests/support/check.h"

namespace vedette::session {
namespace {

Session skirmish_against(const std::string& red) {
  return testing::must(
      Session::begin(testing::must(load_battle("skirmish")), {{{"human", red}}, false, 7}));
}

TEST(Homework, IsForTheTopLevelsAndThoseWhoAsk) {
  for (const char* keen : {"veteran", "marshal:style=rash"})
    EXPECT_GE(skirmish_against(keen).homework().value().games, 800) << keen;
  for (const char* idle : {"human", "regular", "best", "greedy", "marshal:tune=0"})
    EXPECT_FALSE(skirmish_against(idle).homework()) << idle;
  EXPECT_EQ(skirmish_against("recruit:tune=50").homework().value().games, 50);
}

TEST(Homework, EndsAsATuningDoesAndChangesHintsButNoSave) {
  Session game = skirmish_against("veteran:tune=200");
  Homework homework(game.homework().value());
  EXPECT_EQ(testing::must(homework.advance()).games, 32);
  EXPECT_EQ(homework.weights(), nullptr);
  while (!testing::must(homework.advance()).is_done()) {
  }
  EXPECT_TRUE(homework.weights()->pieces.flat() ==
              testing::must(tune(homework.tuning(), Effort())).weights->pieces.flat());

  while (game.wait() != Wait::decision) testing::must(game.advance());
  const std::string save = write_save(game);
  const double hinted = testing::must(game.hint()).win_probability;
  const double reviewed = review_of(game).chances.front();
  game.set_weights(homework.weights());
  EXPECT_NE(testing::must(game.hint()).win_probability, hinted);
  EXPECT_NE(review_of(game).chances.front(), reviewed);
  EXPECT_EQ(write_save(game), save);
}

}  // namespace
}  // namespace vedette::session
