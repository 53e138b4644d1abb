// Blunders that a beginner would see. Each file says what is right.
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/scenario/files.h"
#include "libai/advice/explanation.h"
#include "libai/best_orders.h"
#include "libai/match/harness.h"
#include "libai/rules/equipment.h"
#include "tests/conformance/bare_field.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

std::string judgement_case(const std::string& name) {
  return must(read_file(data_path("judgement/" + name + ".toml"), 1 << 16));
}

MatchPlan blue_against(const std::string& text, const char* red,
                       const char* blue = "best:nodes=300") {
  return {.scenarios = {must(read_battle(text, "test"))},
          .a = must(parse_player(blue)),
          .b = must(parse_player(red)),
          .paired = false};
}

TEST(Judgement, MeetsAThreatToWinAtOnceAtAnyBudget) {
  const std::string few = judgement_case("block-the-way");
  std::string others;
  for (const char* at : {"f1", "g1", "h1", "i1", "j1", "f2", "g2", "h2", "i2"})
    others += absl::StrFormat(R"(, { type = "foot", at = "%s" })", at);
  const std::string many = absl::StrReplaceAll(
      few, {{". . . .", ". . . . . . . . . ."}, {R"(at = "a1" })", R"(at = "a1" })" + others}});
  for (const std::string& text : {few, many}) {
    for (const std::int64_t nodes : {0, 100, 1000}) {
      Position position = must(Position::parse(text));
      must(position.begin_orders(3));
      EXPECT_THAT(
          must(best_orders(position, {.nodes = nodes})).orders,
          ::testing::Contains(::testing::Field(&Decision::text, ::testing::StartsWith("a1-a2"))))
          << nodes;
    }
  }
}

std::vector<std::string> cells_reached(const std::string& name, std::optional<int> points) {
  Position position = must(Position::parse(judgement_case(name)));
  if (points) must(position.begin_orders(*points));
  std::vector<std::string> cells;
  for (const Decision& order : must(best_orders(position, {.nodes = 300})).orders)
    cells.push_back(order.text.substr(0, order.text.find('/')));
  return cells;
}

TEST(Judgement, StandsOnWhatTheEnemyWouldWinBy) {
  EXPECT_THAT(cells_reached("man-the-flag", std::nullopt), ::testing::Contains("g3-f3"));
  EXPECT_THAT(cells_reached("last-turn-in-a-crowd", std::nullopt), ::testing::Contains("b8-b7"));
  EXPECT_THAT(cells_reached("stop-up-the-exit", 2), ::testing::Contains("b8-a8"));
}

TEST(Judgement, DoesNotClaimToHoldWhatNobodyStandsOn) {
  const std::unique_ptr<Battle> battle = must(read_battle(judgement_case("man-the-flag"), "test"));
  EXPECT_THAT(explain(*battle, {battle->actions().front()}).plan,
              ::testing::StartsWith("Cover the flag"));
}

std::string reason_for(const std::string& text, const char* order) {
  Table table(must(read_battle(text, "test")));
  const Battle& battle = table.to_orders(Side::blue, 1).battle();
  return explain(battle, {must(parse_action(battle, order))}).reasons.front();
}

TEST(Judgement, SaysWhatTheOddsOfAChargeSuppose) {
  const Keys keys{.blue_units = R"({ type = HORSE, at = "c2" })",
                  .red_units = R"({ type = FOOT, at = "c4", facing = "N" })"};
  EXPECT_THAT(reason_for(scenario_for("1846", keys), "charge c2 c4"),
              ::testing::ContainsRegex("^attacker wins .*if the defender chooses to form square"));
}

TEST(Judgement, SaysThatAMoveCapturesAGeneral) {
  const std::string text = R"(
    rules = "push"
    map = { terrain = "....\n....\n....\n....\n....\n....\n....\n....\n...." }
    blue = { units = [{ type = "cavalry", at = "c1" }] }
    red = { generals = ["c3"], units = [{ type = "infantry", at = "a9" }] }
  )";
  EXPECT_THAT(reason_for(text, "c1-c3/N"), ::testing::StartsWith("captures a general"));
}

TEST(Judgement, FindsNoMeritInFootThatHasNeverFiredUnderFeatherstone) {
  const auto value_with = [](const char* foot) {
    const auto battle =
        must(read_battle(scenario_for("featherstone", {.foot = {{foot, R"(at = "a4")"}}}), "test"));
    return judge_for(*battle)->value(*battle);
  };
  EXPECT_EQ(value_with(R"(at = "a1")"), value_with(R"(at = "a1", has_fired = true)"));
}

TEST(Judgement, TakesASureShot) {
  const Position position = must(Position::parse(judgement_case("sure-shot-1846")));
  for (const std::int64_t nodes : {100, 1000})
    EXPECT_EQ(must(best_orders(position, {.nodes = nodes})).orders.front().text, "c4xe7");
}

TEST(Judgement, ThinksOfSpringingAnAmbushThoughNoUnitIsInSight) {
  Position position = must(Position::parse(R"(
    rules = "ecw"
    map = { terrain = ". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . ." }
    blue = { blinds = ["c2"], units = [{ type = "foot", hidden = true }] }
    red = { units = [{ type = "foot", at = "c6" }] }
  )"));
  must(position.begin_orders(2));
  const Advice advice = must(best_orders(position, {.nodes = 300}));
  ASSERT_THAT(advice.alternatives, ::testing::SizeIs(1));
  EXPECT_THAT((std::array{advice.orders.front().text, advice.alternatives[0].orders.front()}),
              ::testing::UnorderedElementsAre("end", "reveal c2"));
}

TEST(Judgement, BringsAGeneralToHisArmy) {
  const MatchPlan plan = blue_against(judgement_case("far-general"), "sit");
  for (int game = 0; game < 4; ++game) {
    int joined = INT32_MAX;
    play_game(plan, game, [&](const Battle& battle, const Verdict& /*verdict*/) {
      const Scene scene = battle.scene();
      if (scene.turn < joined &&
          std::ranges::count(scene.units, scene.generals.front().at, &Scene::Unit::at) > 0)
        joined = scene.turn;
    });
    EXPECT_LE(joined, 7) << game;
  }
}

TEST(Judgement, CarriesOutAPlainMission) {
  for (const auto& [name, red] : {std::pair{"gun-on-the-bridge", "sit"},
                                  {"past-the-battery", "sit"},
                                  {"race", "march"},
                                  {"guns-out-of-sight", "sit"}}) {
    const MatchPlan plan = blue_against(judgement_case(name), red);
    double wins = 0;
    for (int game = 0; game < 10; ++game) wins += play_game(plan, game).blue_score;
    EXPECT_GE(wins, 7) << name;
  }
}

TEST(Judgement, NeverMakesAPrizeOfItsOwnBaggage) {
  play_game(
      blue_against(must(scenario_text("naseby")), "sit", "regular"), 0,
      [](const Battle& battle, const Verdict& verdict) {
        if (battle.actor() != Actor::blue || !battle.moment().ordering) return;
        EXPECT_THAT(
            explain(battle, {verdict.action}).plan,
            ::testing::Not(::testing::ContainsRegex("([Tt]ake|towards|[Ff]ight for) the baggage")));
      });
}

/// Counts the orders that do nothing but make a unit ready, and those of them that came to nothing
/// though no roll had come between.
struct Readiness {
  void see(const Battle& battle, Action action) {
    if (battle.actor() == Actor::dice) return ready.clear();
    const Gesture gesture = battle.gesture(action);
    const std::string text = battle.text(action);
    if (text.starts_with("fire ") || text.starts_with("hold ")) {
      ready.push_back(*gesture.from);
      ++paid;
    } else if (!battle.moment().ordering && gesture.kind == Gesture::Kind::pass) {
      for (const Square at : std::exchange(ready, {})) {
        const ActionList open = battle.actions();
        wasted +=
            std::ranges::any_of(open, [&](Action shot) { return battle.gesture(shot).from == at; })
                ? 1
                : 0;
      }
    }
  }

  std::vector<Square> ready;
  int paid = 0;
  int wasted = 0;
};

TEST(Judgement, EveryLevelTakesTheShotThatItPaidFor) {
  Readiness readiness;
  for (const char* level : {"recruit", "regular", "veteran"}) {
    for (int seed = 0; seed < 14; ++seed) {
      play_game(blue_against(made_up_battle(seed % 2 == 0 ? "hm" : "ecw", seed), level, level), 0,
                [&](const Battle& battle, const Verdict& verdict) {
                  readiness.see(battle, verdict.action);
                });
    }
  }
  EXPECT_GT(readiness.paid, 100);
  EXPECT_LE(readiness.wasted, readiness.paid / 50);
}

}  // namespace
}  // namespace vedette::testing
