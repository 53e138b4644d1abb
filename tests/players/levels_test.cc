// Node budgets make these games the same on every run. bench/strength.sh measures the margins.
#include <gtest/gtest.h>

#include "libai/match/harness.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

double mean_over_games(std::string_view a, std::string_view b,
                       double (*measure)(const GameResult&)) {
  const MatchPlan plan{.scenarios = {must(load_battle("chessboard"))},
                       .a = must(parse_player(a)),
                       .b = must(parse_player(b)),
                       .games = 40};
  double sum = 0;
  must(play_match(plan, [&](const GameResult& game) {
    sum += measure(game);
    return true;
  }));
  return sum / static_cast<double>(plan.games);
}

TEST(Levels, RiseFromPlausibleToStrong) {
  const auto score = [](const GameResult& game) { return game.score_of_a(); };
  EXPECT_GE(mean_over_games("recruit", "random", score), 0.9);
  EXPECT_GE(mean_over_games("veteran", "recruit", score), 0.8);
}

TEST(Levels, ThinkNoHarderWhenGivenMoreTime) {
  EXPECT_EQ(must(parse_player("recruit:time=10s")).limits.nodes,
            must(parse_player("recruit")).limits.nodes);
  EXPECT_EQ(must(parse_player("marshal:time=10s")).limits.nodes, std::nullopt);
}

/// By about a turn and a quarter, over many games.
TEST(Styles, TheRashFinishSoonerThanTheCautious) {
  const auto turns = [](const GameResult& game) { return static_cast<double>(game.turns); };
  EXPECT_LT(mean_over_games("regular:style=rash", "regular:style=rash", turns) + 0.5,
            mean_over_games("regular:style=cautious", "regular:style=cautious", turns));
}

}  // namespace
}  // namespace vedette::testing
