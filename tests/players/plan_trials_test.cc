#include "libai/learning/plan_trials.h"

#include <gtest/gtest.h>

#include "libai/best_orders.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "libai/study/trial.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

using mission::Intent;
using Intents = BySide<Intent>;

/// After 3,000 games, in each of which blue storms and red holds with a chance of one in ten.
Intents chosen_if(double storming_gains, double holding_gains, std::uint64_t seed) {
  PlanTrials trials({});
  Random random(seed);
  for (int game = 1; game <= 3000; ++game) {
    Intents played = trials.chosen();
    for (const auto& [side, other] :
         {std::pair{Side::blue, Intent::storm}, {Side::red, Intent::hold}}) {
      if (random.chance(0.1)) played[side] = played[side] == other ? Intent::natural : other;
    }
    const double score = 0.2 + 0.6 * random.fraction() +
                         (played[Side::blue] == Intent::storm ? storming_gains : 0) -
                         (played[Side::red] == Intent::hold ? holding_gains : 0);
    trials.add({played, static_cast<float>(score)});
    if (game % 32 == 0) trials.choose();
  }
  return trials.chosen();
}

TEST(PlanTrials, GiveEachSideThePlanThatGainsTenPoints) {
  for (int seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(chosen_if(0.1, -0.1, seed), (Intents{{Intent::storm, Intent::natural}})) << seed;
    EXPECT_EQ(chosen_if(0.1, 0.1, seed), (Intents{{Intent::storm, Intent::hold}})) << seed;
  }
}

TEST(PlanTrials, SeldomLeaveTheNaturalPlanForOneThatGainsNothing) {
  int left = 0;
  for (int seed = 0; seed < 100; ++seed) left += chosen_if(0, 0, seed) == Intents() ? 0 : 1;
  EXPECT_LE(left, 5);
}

TEST(PlansInWeights, AreStoredAndFollowedUnlessThePlayerIsGivenAnother) {
  const std::unique_ptr<Battle> battle = must(load_battle("convoy"));
  const RuleSet& rules = rule_set_of(*battle);
  const SharedWeights shipped = must(weights_for(rules, ""));
  network::Weights stormy = *shipped;
  stormy.intents[Side::blue] = Intent::storm;
  const auto stored = std::make_shared<const network::Weights>(
      must(network::decode(network::encode(stormy, rules.layout), rules.layout, "")));
  EXPECT_EQ(stored->intents, stormy.intents);

  const auto game_of = [&](const char* blue, const SharedWeights& weights) {
    PlayerSpec player = must(parse_player(blue));
    player.weights = weights;
    const PlayerSpec red = must(parse_player("script"));
    return play_trial(*battle, {.players = {{&player, &red}}, .keeps_actions = true}, 1).actions;
  };
  const std::vector<Action> natural = game_of("best:nodes=100", shipped);
  EXPECT_NE(game_of("best:nodes=100", stored), natural);
  EXPECT_EQ(game_of("best:nodes=100", stored), game_of("best:nodes=100,plan=storm", shipped));
  EXPECT_EQ(game_of("best:nodes=100,plan=natural", stored), natural);
}

}  // namespace
}  // namespace vedette::testing
