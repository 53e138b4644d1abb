#include <absl/strings/str_split.h>
#include <gtest/gtest.h>

#include "libai/advice/explanation.h"
#include "libai/rules/rule_sets.h"
#include "tests/hm/tabletop.h"
#include "tests/support/hm_battle.h"

namespace vedette::testing {
namespace {

std::vector<std::string> reasons(const std::vector<std::string>& orders) {
  const std::unique_ptr<Battle> battle = must(read_hm(R"(
    map.terrain = ".....\n.....\n.....\n.....\n....."
    map.objectives = [{ at = "a2" }]
    red.units = [{ type = "infantry-muskets", at = "c4", name = "49th" }]
    blue.units = [
      { type = "infantry-muskets", at = "c2" },
      { type = "cavalry", at = "e4" },
      { type = "wagons", at = "a1" },
    ]
    position.points = 3)"));
  const std::unique_ptr<Battle> ahead = battle->clone();
  std::vector<Action> plan;
  for (const std::string& order : orders)
    ahead->apply(plan.emplace_back(must(parse_action(*ahead, order))));
  return explain(*battle, plan).reasons;
}

TEST(Reasons, SayWhatEachOrderAchieves) {
  EXPECT_EQ(reasons({"fire c2", "a1-a2/N"}),
            (std::vector<std::string>{"can fire: 33% to hit 49th on c4, to wear the enemy down",
                                      "takes the objective on a2"}));
}

// Four dice at power 3 score two hits or more 11 times in 16. Defensive fire at power 2 kills the
// infantry first one time in 9, which leaves 1 in 4: 64% in all. Otherwise the flank attack drives
// it back.
TEST(Reasons, GiveTheOddsOfTheWholeAttackAgainstTheBestReaction) {
  EXPECT_EQ(reasons({"e4-d4/W", "c2-c3/N"}).front(),
            "takes 49th on c4 in the flank: 64% to destroy it, 36% to force it back, on the way to "
            "the objective on a2");
}

TEST(Reasons, ReadAsPlainEnglish) {
  for (const auto& [words, order, reason] :
       {std::tuple{"blue infantry c2", "c2-c3/N", "closes to within 4 steps of the enemy"},
        {"blue infantry c2", "c2-c1/N", "draws off to 6 steps from the enemy"},
        {"blue infantry c2", "c2/S", "changes front, 5 steps from the enemy"},
        {"blue infantry c2 S", "c2/N", "changes front, 5 steps from the enemy"},
        {"blue infantry c2 hits=1; blue general c2", "rally c2",
         "recovers, and has 2 hits left, to stay in the fight"},
        {"blue infantry c2 militia; blue general c1", "Gc1-c2", "joins a unit with 1 hit left"}}) {
    const Tabletop table(absl::StrCat("red infantry c7; ", words));
    EXPECT_EQ(explain(table.battle(), {must(parse_action(table.battle(), order))}).reasons.at(0),
              reason);
  }
}

TEST(Plans, SayWhatAPlayerWouldSee) {
  for (const auto& [before, orders, plan] :
       {std::tuple{"", "a2-a4/N; h2-h4/N", "Occupy the woods with 2 units of foot."},
        {"", "swap d1 d2", "Regroup 1 unit of foot."},
        {"a2-a4/N; end; points 2", "a7-a5/S", "Engage the enemy with 1 unit of foot."}}) {
    const std::unique_ptr<Battle> battle = must(load_battle("chessboard"));
    must(battle->begin_orders(Side::blue, 4));
    const auto play = [](Battle& on, const char* words) {
      std::vector<Action> actions;
      for (const auto word : absl::StrSplit(words, "; ", absl::SkipEmpty()))
        on.apply(actions.emplace_back(must(parse_action(on, std::string(word)))));
      return actions;
    };
    play(*battle, before);
    EXPECT_EQ(explain(*battle, play(*battle->clone(), orders)).plan, plan);
  }
}

}  // namespace
}  // namespace vedette::testing
