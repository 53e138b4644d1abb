// The scenario language means the same under every rule set.
#include "tests/conformance/bare_field.h"

namespace vedette::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Language : public OnABareField {
 protected:
  static bool has_activation_dice() { return GetParam() == "hm" || GetParam() == "ecw"; }
};

TEST_P(Language, AnObjectiveIsHeldAsItsControlSays) {
  const auto holder = [](const char* control) {
    return table({.objectives = absl::StrFormat(R"({ at = "a4-h4", control = "%s" })", control),
                  .blue_units = R"({ type = FOOT, at = "a4" }, { type = FOOT, at = "b4" })",
                  .red_units = R"({ type = FOOT, at = "h4" })"})
        .holder();
  };
  EXPECT_EQ(holder("majority"), Side::blue);
  EXPECT_EQ(holder("sole"), std::nullopt);
  EXPECT_EQ(holder("last"), std::nullopt);
}

TEST_P(Language, OnlyTheLastToStandThereKeepsItOnLeaving) {
  for (const std::string control : {"last", "sole", "majority"}) {
    Table game = table({.objectives = R"({ at = "a1", control = ")" + control + "\" }"});
    EXPECT_EQ(game.holder(), Side::blue);
    EXPECT_EQ(game.to_orders(Side::blue, 1).play("a1-a2/N").holder().has_value(),
              control == "last");
  }
}

TEST_P(Language, AConditionIsTestedAtTheEndOfEachTurn) {
  const auto result = [](const std::string& more) {
    return table({.objectives = R"({ name = "The hill", at = "a1", control = "sole", points = 0 })",
                  .blue = R"(wins_if = [{ holds = ["the hill"])" + more + " }]"})
        .result();
  };
  EXPECT_EQ(result(""), "Turn 1 of 4: victory for Blue, by holding The hill");
  EXPECT_EQ(result(", for_turns = 3"),
            "Turn 3 of 4: victory for Blue, by holding The hill for 3 turns running");
  EXPECT_EQ(result(", at_end = true"),
            "Turn 4 of 4: victory for Blue, by holding The hill at the end");
  EXPECT_THAT(result(", destroyed = 1"), HasSubstr("Turn 4 of 4: a draw"));
}

TEST_P(Language, AConditionLapsesAfterItsTurn) {
  for (const int turn : {2, 3}) {
    Table game = table({.options = R"(otherwise = "red")",
                        .objectives = R"({ at = "a2", control = "sole" })",
                        .blue = R"(wins_if = [{ holds = "a2", by_turn = 2 }])"});
    game.to_orders(Side::blue, turn).play("a1-a2/N");
    EXPECT_THAT(game.result(),
                HasSubstr(turn == 2 ? "victory for Blue"
                                    : "victory for Red, by keeping Blue from holding"));
  }
}

TEST_P(Language, TheTieBreakDecidesIfBothSidesMeetACondition) {
  Keys keys{.objectives = R"({ at = "a1", control = "sole" }, { at = "h8", control = "sole" })",
            .blue = R"(wins_if = { holds = "a1" })",
            .red = R"(wins_if = { holds = "h8" })"};
  EXPECT_THAT(table(keys).result(), HasSubstr("Turn 1 of 4: a draw"));
  keys.options = R"(wins_ties = "red")";
  EXPECT_THAT(table(keys).result(), HasSubstr("victory for Red"));
}

TEST_P(Language, NamedUnitsMustFallOrSurvive) {
  const auto result = [](const char* own_fate) {
    return table({.blue = R"(wins_if = { destroyed = ["Guns"], survives = ["Guards"] })",
                  .blue_units = absl::StrFormat(
                      R"({ type = FOOT, name = "Guards", %s, expendable = true })", own_fate),
                  .red_units =
                      R"({ type = FOOT, name = "Guns", destroyed = true, expendable = true })"})
        .result();
  };
  EXPECT_THAT(result(R"(at = "c1")"), HasSubstr("Blue, by eliminating Guns and not losing Guards"));
  EXPECT_THAT(result("destroyed = true"), HasSubstr("a draw"));
}

TEST_P(Language, UnitsLeaveByAnExit) {
  Table game = table({.blue = "exits = \"a1-b1\"\nwins_if = { exited = 1 }",
                      .blue_units = R"({ type = FOOT, at = "c1" })"});
  EXPECT_EQ(game.to_orders(Side::blue, 1).options("exit"), "exit a1");
  EXPECT_THAT(game.refusal("exit c1"), HasSubstr("(S8)"));
  EXPECT_EQ(game.play("exit a1").battle().scene().units[0].whereabouts, Whereabouts::left);
  EXPECT_EQ(game.result(), "Turn 1 of 4: victory for Blue, by getting 1 unit away");
}

TEST_P(Language, ADieMayEndTheBattle) {
  Table game = table({.options = "ends = { from = 2, on = 5 }"});
  EXPECT_DOUBLE_EQ(game.to_choice("battle-ends").chance("battle-ends"), 1.0 / 3);
  EXPECT_EQ(game.battle().moment().turn, 2);
  EXPECT_THAT(game.play("battle-goes-on").to_choice("battle-ends").play("battle-ends").result(),
              HasSubstr("Turn 3 of 4: a draw"));
}

TEST_P(Language, ABrokenSideLosesFightsOnOrIsExhausted) {
  const auto broken = [](const std::string& fate) {
    return table({.blue = "break_point = 0.5\nwhen_broken = \"" + fate + "\"",
                  .blue_units = R"({ type = FOOT, destroyed = true })"});
  };
  EXPECT_THAT(broken("loses").result(), HasSubstr("Turn 1 of 4"));
  EXPECT_TRUE(broken("fights-on").to_orders(Side::blue, 2).can("a1-a2/N"));
  Table tired = broken("exhausted");
  EXPECT_THAT(tired.to_orders(Side::blue, 2).refusal("a1-a2/N"), HasSubstr("exhausted"));
  EXPECT_TRUE(tired.commands("a1"));
  EXPECT_THAT(tired.result(), HasSubstr("Turn 4 of 4"));
}

TEST_P(Language, TheBattleEndsWhenBothSidesAreExhausted) {
  const std::string tired = "break_point = 0.5\nwhen_broken = \"exhausted\"";
  const std::string lost = "{ type = FOOT, destroyed = true }";
  EXPECT_THAT(table({.blue = tired, .blue_units = lost, .red = tired, .red_units = lost}).result(),
              HasSubstr("Turn 1 of 4: a draw"));
}

TEST_P(Language, AnExpendableUnitCountsForNothing) {
  Table game = table({.blue = "break_point = 0.1",
                      .blue_units = "{ type = FOOT, destroyed = true, expendable = true }"});
  EXPECT_THAT(game.result(), HasSubstr("Turn 4 of 4: a draw"));
  EXPECT_EQ(game.battle().scene().points[Side::red], 0);
}

TEST_P(Language, ALatecomerEntersWhereItsOwnerOrTheDiceSay) {
  Table chosen = table({.blue_units = R"({ type = FOOT, enters = "a1-d1", arrives = 2 })"});
  EXPECT_EQ(chosen.to_choice("enter").options(), "enter b1, enter c1, enter d1");
  EXPECT_EQ(chosen.battle().actor(), Actor::blue);
  EXPECT_EQ(name_of(chosen.play("enter c1").battle().scene().units[1].at), "c1");
  Table random =
      table({.blue_units = R"({ type = FOOT, enters = "a1-d1", entry = "random", arrives = 2 })"});
  EXPECT_DOUBLE_EQ(random.to_choice("enter").chance("enter d1"), 1.0 / 3);
}

TEST_P(Language, OnlySoManyArriveInATurn) {
  Table game = table(
      {.blue = "arrivals_a_turn = 1",
       .blue_units =
           R"({ type = FOOT, at = "c1", arrives = 2 }, { type = FOOT, at = "d1", arrives = 2 })"});
  EXPECT_TRUE(game.to_orders(Side::blue, 2).commands("c1"));
  EXPECT_FALSE(game.commands("d1"));
  EXPECT_TRUE(game.to_orders(Side::blue, 3).commands("d1"));
}

TEST_P(Language, AGeneralMayComeLate) {
  const Keys keys{.blue = R"(generals = [{ at = "a1", name = "Ney", arrives = 3 }])"};
  if (GetParam() == "featherstone" || GetParam() == "book") {
    EXPECT_THAT(refusal(keys), HasSubstr("these rules have no generals"));
    return;
  }
  Table game = table(keys);
  EXPECT_THAT(game.to_orders(Side::blue, 2).battle().scene().generals, IsEmpty());
  EXPECT_EQ(game.to_orders(Side::blue, 3).battle().scene().generals.at(0).name, "Ney");
}

TEST_P(Language, AUnitWaitsForItsTurnOrTheEnemy) {
  const std::string sleeper = R"({ type = FOOT, at = "c4", waits_until = 3 })";
  Table game = table({.blue_units = sleeper});
  EXPECT_THAT(game.to_orders(Side::blue, 2).refusal("c4-c5/N"), HasSubstr("(S16)"));
  EXPECT_TRUE(game.to_orders(Side::blue, 3).commands("c4"));
  Table alarm = table({.blue_units = sleeper, .red_units = R"({ type = FOOT, at = "c7" })"});
  EXPECT_FALSE(alarm.to_orders(Side::blue, 1).commands("c4"));
  alarm.to_orders(Side::red, 1).play("c7-c6/S");
  EXPECT_TRUE(alarm.to_orders(Side::blue, 2).commands("c4"));
}

TEST_P(Language, ATetherKeepsAUnitNearItsPost) {
  Table game = table({.blue_units = R"({ type = FOOT, at = "c2", tether = { within = 1 } })"});
  game.to_orders(Side::blue, 1).play("c2-c3/N");
  EXPECT_THAT(game.to_orders(Side::blue, 2).refusal("c3-c4/N"), HasSubstr("(S17)"));
}

TEST_P(Language, ASideOrdersOnlySoManyUnits) {
  Table game = table(
      {.blue = std::string("most_orders = 1\n") + (has_activation_dice() ? "extra_points = 3" : ""),
       .blue_units = R"({ type = FOOT, at = "c1" })"});
  EXPECT_THAT(game.to_orders(Side::blue, 1).play("a1-a2/N").refusal("c1-c2/N"), HasSubstr("(S18)"));
  EXPECT_TRUE(game.to_orders(Side::blue, 2).can("c1-c2/N"));
}

TEST_P(Language, ExtraPointsAreAddedToTheActivationDice) {
  const Keys keys{.blue = "extra_points = -2"};
  if (!has_activation_dice()) {
    EXPECT_THAT(refusal(keys), HasSubstr("test:10: these rules have no activation dice"));
    return;
  }
  const bool hm = GetParam() == "hm";
  EXPECT_DOUBLE_EQ(table(keys).chance(hm ? "points 0" : "counters 0"), hm ? 5.0 / 6 : 2.0 / 3);
}

TEST_P(Language, AnArmyDeploysInItsZone) {
  Table game = table({.blue = R"(deployment = "a1-c2")", .blue_units = "{ type = FOOT }"});
  EXPECT_THAT(game.refusal("place a1-d1/N"), HasSubstr("outside the side's zone"));
  EXPECT_TRUE(game.play("place a1-c1/S, end").to_orders(Side::blue, 1).commands("c1"));
}

TEST_P(Language, PeopleSeeTheScenariosOwnNames) {
  const Table game = table({.blue_units = R"({ type = "highlanders", at = "c1" })",
                            .tables = "[types.highlanders]\nlike = FOOT"});
  EXPECT_EQ(game.battle().chart().units[1].name, "blue highlanders");
}

TEST_P(Language, AWrongKeyGetsItsFileLineAndCause) {
  const std::vector<std::pair<Keys, const char*>> faults{
      {{.options = "ends = { from = 2 }"}, R"(test:5: the key "on" is missing)"},
      {{.objectives = R"({ at = "c3-d4" }, { at = "d4" })"},
       "test:8: there is already an objective on d4"},
      {{.objectives = R"({ at = "c3", control = "sole", owner = "red" })"},
       "test:8: this \"control\" goes by who stands"},
      {{.blue = R"(wins_if = { holds = "The hill" })"}, "test:10: unknown objective"},
      {{.blue = "wins_if = { exited = 1 }"}, R"(test:10: "exited" needs "exits")"},
      {{.blue = "wins_if = { destroyed = 2 }"}, "test:10: Red has only 1 unit"},
      {{.blue = "wins_if = { at_end = true }"}, "test:10: a way to win needs"},
      {{.blue = R"(when_broken = "sulks")"}, "test:10: unknown when_broken"},
      {{.blue_units = R"({ type = FOOT, at = "c1", enters = "c1" })"},
       R"(test:11: "enters" stands in place of "at")"},
      {{.blue_units = R"({ type = FOOT, at = "c1", tether = { to = "c5", within = 1 } })"},
       "test:11: it starts 4 steps from its post"},
      {{.tables = "[terrain.fort]\nlike = \"town\"\nletter = \"W\""},
       "test:17: \"W\" already stands for woods"},
  };
  for (const auto& [keys, cause] : faults) EXPECT_THAT(refusal(keys), HasSubstr(cause));
}

TEST_P(Language, WarnsOfWhatCannotBeDone) {
  const std::string post = R"({ type = FOOT, at = "c1", arrives = 5 })";
  EXPECT_THAT(warnings({.blue_units = post}), Contains(HasSubstr("arrives after the last turn")));
  EXPECT_THAT(warnings({.objectives = R"({ at = "g8", until = 1 })"}),
              Contains(HasSubstr("Blue cannot reach the objective on g8 by turn 1")));
  EXPECT_THAT(warnings({.objectives = R"({ at = "g8", until = 1, only_for = "red" })"}), IsEmpty());
  EXPECT_THAT(warnings({.blue = "exits = \"g8\"\nwins_if = { exited = 1, by_turn = 2 }"}),
              Contains(HasSubstr("can reach an exit")));
}

INSTANTIATE_TEST_SUITE_P(All, Language, every_rule_set(), rule_set_of_test);

}  // namespace
}  // namespace vedette::testing
