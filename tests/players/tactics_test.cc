// Each position is solved by exact search, which then marks the player's orders.
#include <gtest/gtest.h>

#include "evaluators/hm/hand_evaluator.h"
#include "gamestate/battle/battle.h"
#include "libai/best_orders.h"
#include "libai/search/expectimax.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

using Rules = hm::Rules<hm::Small>;

class Tactics : public ::testing::TestWithParam<const char*> {
 protected:
  static const BattleOf<Rules>& sized(const Position& position) {
    return dynamic_cast<const BattleOf<Rules>&>(position.battle());
  }

  /// Blue's true score after these orders. Every line ends with the game, so no evaluator is asked.
  double solve(const std::vector<Decision>& orders) const {
    Position position = start;
    for (const Decision& order : orders) must(position.play(order.text));
    const Rules& rules = sized(position).game();
    return Expectimax(rules, hm::HandEvaluator(rules), 1 << 20).value(sized(position).state(), 64);
  }

  Position start = must(Position::load(data_path("tactics/" + std::string(GetParam()) + ".toml")));
};

TEST_P(Tactics, IsSolved) {
  const double perfect = solve({});
  EXPECT_GT(perfect, solve({{"end"}}) + 0.15) << "the position has nothing to find";
  EXPECT_NEAR(solve(must(best_orders(start, {.nodes = 20'000})).orders), perfect, 0.01);
}

INSTANTIATE_TEST_SUITE_P(Best, Tactics,
                         ::testing::Values("pin-and-flank", "blocked-retreat", "general-saved",
                                           "last-turn-objective", "finish-it", "beaten-zone"));
INSTANTIATE_TEST_SUITE_P(Missions, Tactics,
                         ::testing::Values("run-for-the-exit", "bar-the-exit", "beat-the-deadline",
                                           "tie-is-lost"));

}  // namespace
}  // namespace vedette::testing
