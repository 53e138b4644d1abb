// Under every rule set the AI knows what the battle is about, and can say so.

#include <gmock/gmock.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/mission/atlas.h"
#include "libai/advice/explanation.h"
#include "libai/battles/battle_order.h"
#include "libai/match/harness.h"
#include "tests/conformance/bare_field.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The mill is three cells from blue, and a dozen by the only way over the water.
constexpr std::string_view kLongWayRound = R"(rules = RULES
turns = 24
options = { first = "blue", wins_ties = "red" }
[map]
terrain = """
........
........
........
........
........
........
........
........
........
.~~~~~~~
........
........
........"""
objectives = [{ name = "the mill", at = "g5", points = 3 }]
[blue]
units = [{ type = FOOT, at = "g2", name = "Guards" }]
[red]
units = [{ type = FOOT, at = "h13", waits_until = 24, facing = "N" }]
)";

class Generalship : public ::testing::TestWithParam<std::string> {
 protected:
  static std::string text_for(std::string_view sketch) {
    return under(GetParam(), std::string(sketch));
  }

  static MatchPlan plan_of(const std::string& text, const char* blue, const char* red) {
    return {.scenarios = {must(read_battle(text, "test"))},
            .a = must(parse_player(blue)),
            .b = must(parse_player(red)),
            .paired = false};
  }

  /// Of four games.
  static double blue_wins(const std::string& text, const char* blue, const char* red) {
    const MatchPlan plan = plan_of(text, blue, red);
    double wins = 0;
    for (int game = 0; game < 4; ++game) wins += play_game(plan, game).blue_score;
    return wins;
  }

  /// Shows `visit` each turn's orders, in a game on a made-up mission.
  static void for_each_turn(
      int seed, const char* player,
      const std::function<void(const Battle&, const std::vector<Action>&)>& visit) {
    std::unique_ptr<Battle> start;
    std::vector<Action> orders;
    play_game(plan_of(made_up_mission(GetParam(), seed), player, player), 0,
              [&](const Battle& battle, const Verdict& verdict) {
                if (!battle.moment().ordering) return;
                if (orders.empty()) start = battle.clone();
                orders.push_back(verdict.action);
                if (!same_orders(battle, *after(battle, {verdict.action})))
                  visit(*start, std::exchange(orders, {}));
              });
  }
};

TEST_P(Generalship, GoesTheLongWayRoundToThePrize) {
  for (const char* player : {"march", "best:nodes=100", "recruit"}) {
    EXPECT_EQ(blue_wins(text_for(kLongWayRound), player, "sit"), 4) << player;
  }
  EXPECT_EQ(blue_wins(text_for(kLongWayRound), "sit", "sit"), 0);
}

TEST_P(Generalship, SendsAwayAtOnceThoseWhomARearguardMustSave) {
  constexpr int kRelieved = 10;
  const std::string text = scenario_for(
      GetParam(),
      {.objectives = R"({ name = "the knoll", at = "e4", owner = "blue", until = 10 })",
       .blue = R"(exits = "a1-c1"
wins_if = [{ holds = "the knoll", exited = 2, at_end = true }])",
       .blue_units = R"({ type = FOOT, at = "b3", facing = "S" }, { type = FOOT, at = "e4" })",
       .turns = 30,
       .foot = {{R"(at = "a3", facing = "S")", R"(at = "h8")"}}});
  std::vector<Whereabouts> units;
  play_game(plan_of(text, "march", "sit"), 0,
            [&](const Battle& battle, const Verdict& /*verdict*/) {
              if (battle.moment().turn >= kRelieved) return;
              const Scene scene = battle.scene();
              units.clear();
              for (const Scene::Unit& unit : scene.units) units.push_back(unit.whereabouts);
            });
  using enum Whereabouts;
  EXPECT_THAT(units, ::testing::ElementsAre(left, left, on_field, on_field));
}

TEST(Conduct, SeldomTakesLastTurnsMoveStraightBack) {
  const PlayerSpec player = must(parse_player("best:nodes=200"));
  const MatchPlan plan{.scenarios = {must(load_battle("chessboard"))}, .a = player, .b = player};
  int moves = 0;
  std::int64_t taken_back = 0;
  for (int game = 0; game < 12; ++game) {
    std::vector<std::tuple<Actor, int, Square, Square>> made;
    play_game(plan, game, [&](const Battle& battle, const Verdict& verdict) {
      const Gesture order = battle.gesture(verdict.action);
      const Moment now = battle.moment();
      if (!now.ordering || order.kind != Gesture::Kind::move || order.from == order.to) return;
      ++moves;
      taken_back += std::ranges::count(
          made, std::tuple(battle.actor(), now.turn - 1, *order.to, *order.from));
      made.emplace_back(battle.actor(), now.turn, *order.from, *order.to);
    });
  }
  EXPECT_GT(moves, 400);
  EXPECT_LT(taken_back, moves / 60);
}

TEST(Routes, GoRoundWhatTheRulesBarAndNotOnlyWhatTheFileCloses) {
  const std::unique_ptr<Battle> battle = must(read_battle(R"(rules = "ecw"
[map]
terrain = """
.......
.......
WWWWWW.
.......
......."""
[blue]
units = [{ type = "guns", at = "a2" }, { type = "foot", at = "b2" }]
[red]
units = [{ type = "foot", at = "a5" }]
)",
                                                          "test"));
  const Scenario& scenario = battle->scenario();
  const mission::Forces forces(scenario, 0);
  const auto steps_for = [&](int rank) {
    return forces.atlas().steps_for(rank, scenario.map.index({0, 1}), scenario.map.index({0, 3}));
  };
  EXPECT_EQ(steps_for(0), 13);
  EXPECT_EQ(steps_for(1), 2);
}

TEST_P(Generalship, SaysWhereItIsGoing) {
  const MatchPlan plan = plan_of(text_for(kLongWayRound), "march", "sit");
  std::vector<std::string> plans;
  play_game(plan, 0, [&](const Battle& battle, const Verdict& verdict) {
    if (battle.actor() != Actor::blue || !battle.moment().ordering ||
        battle.gesture(verdict.action).kind != Gesture::Kind::move)
      return;
    const Explanation explanation = explain(battle, {verdict.action});
    EXPECT_THAT(explanation.reasons.at(0), HasSubstr("the mill"));
    plans.push_back(explanation.plan);
  });
  EXPECT_EQ(plans.front(), "Send Guards towards the mill.");
  EXPECT_EQ(plans.back(), "Take the mill with Guards.");
}

TEST_P(Generalship, GivesEveryOrderAReasonThatFitsTheHour) {
  for (int seed = 0; seed < 6; ++seed) {
    for_each_turn(seed, "script", [](const Battle& battle, const std::vector<Action>& orders) {
      const Explanation explanation = explain(battle, orders);
      EXPECT_TRUE(explanation.plan.ends_with('.')) << explanation.plan;
      for (const std::string& reason : explanation.reasons) {
        EXPECT_NE(reason, "");
        if (battle.moment().turn == battle.scenario().turns) {
          EXPECT_THAT(reason, Not(HasSubstr("next turn")));
        }
      }
    });
  }
}

TEST_P(Generalship, IsLearntOnMissionsThatAreNotOverBeforeTheyBegin) {
  for (int seed = 0; seed < 60; ++seed) {
    EXPECT_NE(set_up(generate_mission(recipe_for(GetParam()), seed))->actor(), Actor::nobody)
        << seed;
  }
}

TEST_P(Generalship, IsLearntWithNoLargerArmiesThanTheRulesHold) {
  const Recipe recipe = recipe_for(GetParam()).for_seed(1);
  Random random(1);
  EXPECT_EQ(std::ssize(any_army(recipe, Scenario(*recipe.vocabulary), 100, random)),
            recipe.vocabulary->most_units);
}

TEST_P(Generalship, ASideThatSitsOrdersNobodyToMove) {
  for (int seed = 0; seed < 6; ++seed) {
    for_each_turn(seed, "sit", [](const Battle& battle, const std::vector<Action>& orders) {
      if (battle.moment().deploying) return;
      const Scene before = battle.scene();
      const Scene then = after(battle, {orders.begin(), orders.end() - 1})->scene();
      for (std::size_t i = 0; i < before.units.size(); ++i)
        EXPECT_EQ(before.units[i].at, then.units[i].at);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Rules, Generalship, ::testing::Values("hm", "ecw", "1846", "featherstone"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace vedette::testing
