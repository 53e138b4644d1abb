// The AI picks one way to win and sees it through, nine times in ten. Each file says what is right.
#include "tests/conformance/sketches.h"

namespace vedette::testing {
namespace {

class WaysToWin : public OnSketches {};

TEST_P(WaysToWin, TakesTheLargerWinOnlyWhenItIsSafe) {
  expect_mostly("larger-win", "sit", scores(1));
  expect_mostly("smaller-win", "sit", scores(0.7));
}

TEST_P(WaysToWin, IgnoresAWayToWinThatItCannotFinish) {
  expect_mostly("one-way-of-two", "sit", scores(1));
}

TEST_P(WaysToWin, TakesBothOfOnePairAndNotOneOfEach) {
  expect_mostly("two-pairs", "sit", scores(1));
}

TEST_P(WaysToWin, SendsTheHorseToTheFurtherPost) {
  expect_mostly("horse-to-the-far-post", "sit", scores(1));
}

TEST_P(WaysToWin, TakesItsPrizeBeforeItLeaves) {
  expect_mostly("take-and-leave", "sit", scores(1));
}

TEST_P(WaysToWin, LeavesAGarrisonBehind) { expect_mostly("hold-and-leave", "sit", scores(1)); }

TEST_P(WaysToWin, TakesTheOpenWayAndNotTheBarredOne) {
  expect_mostly("prize-or-exit", "sit", scores(1));
}

TEST_P(WaysToWin, StaysForAPrizeThatIsWorthMoreThanLeaving) {
  expect_mostly("prize-outweighs-exit", "sit", scores(1));
}

TEST_P(WaysToWin, GetsMoreAwayForTheLargerWin) { expect_mostly("more-away", "sit", scores(1)); }

TEST_P(WaysToWin, GivesItsOneOrderToThoseWhoAreSoonestAway) {
  expect_mostly("one-order", "sit", scores(1));
}

TEST_P(WaysToWin, GoesByTheFordThatIsNotGuarded) { expect_mostly("other-ford", "sit", scores(1)); }

TEST_P(WaysToWin, GoesToTheExitThatIsNotGuarded) { expect_mostly("other-exit", "sit", scores(1)); }

TEST_P(WaysToWin, DoesNotWaitAtTheEdgeOfAWood) {
  if (GetParam() == "book") GTEST_SKIP() << "its woods are closed to foot";
  expect_mostly("into-the-wood", "sit",
                [](const Played& game) { return game.score == 1 && game.scenes.back().turn <= 2; });
}

TEST_P(WaysToWin, FindsTheEasyWayAtTheEndOfALongList) {
  expect_mostly("tenth-way", "sit", scores(1));
}

INSTANTIATE_TEST_SUITE_P(All, WaysToWin, every_rule_set(), rule_set_of_test);

}  // namespace
}  // namespace vedette::testing
