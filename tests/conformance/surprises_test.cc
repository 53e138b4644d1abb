// Events, demolitions, blinds, diced armies, graded results and closed ground: S21 to S33.
#include "gamestate/battle/places.h"
#include "libai/advice/explanation.h"
#include "libai/study/variants.h"
#include "tests/conformance/bare_field.h"

namespace vedette::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

class Surprises : public OnABareField {
 protected:
  static Scene::Unit unit(const Table& table, int rank) {
    return table.battle().scene().units[rank];
  }
  static Chart::Ground ground(const Table& table, Square at) {
    const Chart& chart = table.battle().chart();
    return chart.ground[number_of(chart, at)];
  }
  static double score(const Keys& keys) {
    return table(keys).idle_until([] { return false; }).battle().score();
  }
};

const std::string kBridge =
    R"(demolitions = [{ name = "the bridge", at = "a2", by = "blue", on = 3 }]
roads = "a1-a3")";

TEST_P(Surprises, ADrawIsADrawWhateverThePoints) {
  Keys keys{.objectives = R"({ at = "a1", points = 3 })"};
  EXPECT_EQ(score(keys), 1);
  keys.options = R"(otherwise = "draw")";
  EXPECT_EQ(score(keys), 0.5);
}

TEST_P(Surprises, TheGreatestOfTheConditionsThatAreMetCounts) {
  const Keys keys{.objectives = R"({ at = "a1" }, { at = "d4" })", .blue = R"(wins_if = [
  { name = "Survival", holds = "a1", at_end = true, worth = 0.6 },
  { name = "Honours", holds = "a1", at_end = true, worth = 0.75 },
  { name = "A triumph", holds = ["a1", "d4"] }])"};
  EXPECT_EQ(score(keys), 0.75);
  EXPECT_THAT(table(keys).result(), HasSubstr("Honours"));
}

TEST_P(Surprises, AWinOnPointsIsGradedByItsLead) {
  for (const auto& [lead, worth] : {std::pair{1, 0.5}, {2, 0.7}, {4, 0.7}, {5, 1}}) {
    const Keys keys{.options = R"(grades = [{ name = "Narrow", lead = 2, worth = 0.7 },
                                            { name = "A rout", lead = 5, worth = 1 }])",
                    .objectives = absl::StrFormat(R"({ at = "h8", points = %d })", lead)};
    EXPECT_NEAR(score(keys), 1 - worth, 1e-6) << lead;
  }
}

TEST_P(Surprises, AnEventIsDicedForUntilItHappensAndBringsOnWhoeverWaitsForIt) {
  Table game = table({.blue_units = R"({ type = FOOT, at = "c1", waits_for = "dawn" })",
                      .red_units = R"({ type = FOOT, at = "f8", arrives_after = "dawn" })",
                      .tables = "[[events]]\nname = \"dawn\"\nfrom_turn = 2\non = 5",
                      .turns = 6});
  game.to_choice("happens");
  EXPECT_EQ(game.battle().moment().turn, 2);
  EXPECT_DOUBLE_EQ(game.chance("happens"), 2.0 / 6);
  EXPECT_FALSE(game.play("not-yet").to_orders(Side::blue, 3).commands("c1"));
  EXPECT_EQ(unit(game, 3).whereabouts, Whereabouts::to_come);
  EXPECT_TRUE(game.to_choice("happens").play("happens").to_orders(Side::blue, 4).commands("c1"));
  EXPECT_EQ(unit(game, 3).whereabouts, Whereabouts::on_field);
  EXPECT_EQ(game.to_choice("happens").battle().actor(), Actor::nobody);
}

TEST_P(Surprises, AnEventComesBeforeTheConditionsOfVictory) {
  for (const auto& [cells, turn] : {std::pair{"a1-b2", 1}, {"c3-d4", 4}}) {
    Table game = table({.red = R"(wins_if = [{ happened = "the alarm" }])",
                        .tables = absl::StrFormat(R"([[events]]
name = "the alarm"
side = "blue"
if = { enters = "%s" })",
                                                  cells)});
    game.result();
    EXPECT_EQ(game.battle().moment().turn, turn);
    EXPECT_EQ(game.battle().score(), turn == 1 ? 0 : 0.5);
  }
}

TEST_P(Surprises, AFloodDrivesOffWhoeverStandsThere) {
  Table game = table({.tables = R"([[events]]
name = "the flood"
ground = { at = "a1-a2", becomes = DEEP })"});
  game.to_orders(Side::blue, 2);
  EXPECT_NE(ground(game, {0, 1}).terrain, "clear");
  EXPECT_EQ(name_of(unit(game, 0).at), "b1");
  EXPECT_THAT(game.reach("b1"), ::testing::Not(HasSubstr("a2")));
}

TEST_P(Surprises, ADemolitionIsAUnitsWholeTurnAndMayBeTriedAgain) {
  Table game = table({.map = kBridge, .blue = R"(wins_if = [{ happened = "the bridge" }])"});
  const Action order = must(parse_action(game.to_orders(Side::blue, 1).battle(), "demolish a2"));
  EXPECT_THAT(game.battle().forecast(order)->summary,
              Contains(::testing::FieldsAre("The demolition succeeds", ::testing::DoubleEq(4.0 / 6),
                                            false)));
  game.play("demolish a2");
  EXPECT_DOUBLE_EQ(game.chance("succeeds"), 4.0 / 6);
  EXPECT_EQ(game.play("fails").options("demolish"), "");
  EXPECT_EQ(game.reach("a1"), "");
  EXPECT_TRUE(ground(game, {0, 1}).road);
  game.to_orders(Side::blue, 2).play("demolish a2, succeeds");
  EXPECT_EQ(ground(game, {0, 1}).terrain, "river");
  EXPECT_FALSE(ground(game, {0, 1}).road);
  game.result();
  EXPECT_EQ(game.battle().score(), 1);
  EXPECT_EQ(game.battle().moment().turn, 2);
}

TEST_P(Surprises, ADemolitionNeedsItsOwnSideBesideAnEmptyCell) {
  const auto offered = [](const Keys& keys, Side side) {
    return table(keys).to_orders(side, 1).options("demolish");
  };
  EXPECT_EQ(offered({.map = kBridge}, Side::blue), "demolish a2");
  EXPECT_EQ(offered({.map = kBridge, .blue_units = R"({ type = FOOT, at = "a2" })"}, Side::blue),
            "");
  EXPECT_EQ(offered({.map = kBridge, .foot = {{R"(at = "h1")", R"(at = "a3")"}}}, Side::blue), "");
  EXPECT_EQ(offered({.map = kBridge, .foot = {{R"(at = "h1")", R"(at = "a3")"}}}, Side::red), "");
}

const std::string kTwoHidden = R"({ type = FOOT, hidden = true }, { type = HORSE, hidden = true })";

TEST_P(Surprises, EveryArrangementBehindTheBlindsIsEquallyLikely) {
  Table game = table({.red = R"(blinds = "b8 d8 f8 h6")", .red_units = kTwoHidden});
  game.to_orders(Side::red, 1).play("reveal b8");
  EXPECT_DOUBLE_EQ(game.chance("empty"), 0.5);
  EXPECT_EQ(game.battle().outcomes().size(), 3);
  game.play("empty, reveal d8");
  EXPECT_DOUBLE_EQ(game.chance("empty"), 1.0 / 3);
  game.play(parts_of(game.options("finds"), ',').back());
  EXPECT_EQ(unit(game, 2).whereabouts, Whereabouts::hidden);
  EXPECT_EQ(name_of(unit(game, 3).at), "d8");
  EXPECT_TRUE(game.commands("d8"));
  EXPECT_EQ(game.options("reveal"), "reveal f8, reveal h6");
}

TEST_P(Surprises, APlanThatRevealsSaysSo) {
  Table game = table({.red = R"(blinds = "b8 d8 f8 h6")", .red_units = kTwoHidden});
  const Battle& battle = game.to_orders(Side::red, 1).battle();
  EXPECT_THAT(explain(battle, {must(parse_action(battle, "reveal b8"))}).plan,
              HasSubstr("up a blind"));
}

TEST_P(Surprises, AnEnemyNearABlindTurnsItUpAndNobodyEntersItFirst) {
  for (const auto& [spotting, blinds_left] : {std::pair{1, 2}, {2, 1}}) {
    Table game = table({.options = absl::StrCat("spotting = ", spotting),
                        .red = R"(blinds = "a3 f8")",
                        .red_units = R"({ type = FOOT, hidden = true })",
                        .foot = {{R"(at = "a1", facing = "N")", R"(at = "h8")"}}});
    EXPECT_THAT(game.to_orders(Side::blue, 1).reach("a1"), ::testing::Not(HasSubstr("a3")));
    EXPECT_EQ(game.to_orders(Side::blue, 2).battle().scene().blinds.size(), blinds_left);
  }
}

TEST_P(Surprises, OneThrowSaysWhichUnitsTakePart) {
  const Keys keys{.blue_units = R"({ type = FOOT, at = "c1", present_on = "1-2" },
                                   { type = HORSE, at = "c1", present_on = [3, 6] },
                                   { type = FOOT, at = "e1", present_on = "1-2" })"};
  Table game = table(keys);
  EXPECT_EQ(game.options(), "army 1, army 3, army 4");
  EXPECT_DOUBLE_EQ(game.chance("army 3"), 2.0 / 6);
  game.play("army 6");
  EXPECT_EQ(unit(game, 1).whereabouts, Whereabouts::absent);
  EXPECT_EQ(name_of(unit(game, 2).at), "c1");
  EXPECT_EQ(game.battle().scene().losses[Side::blue], 0);
  Keys brittle = keys;
  brittle.blue = "break_point = 1";
  for (const auto& [roll, units] : {std::pair{"army 1", 3}, {"army 3", 2}, {"army 4", 1}})
    EXPECT_EQ(table(brittle).play(roll).battle().scene().break_points[Side::blue], units);
}

TEST_P(Surprises, SkippingToTheOrdersTakesTheLikeliestArmy) {
  const std::unique_ptr<Battle> battle =
      table({.blue_units = R"({ type = FOOT, at = "c1", present_on = "2-6" })"}).battle().clone();
  must(battle->begin_orders(Side::blue, 2));
  EXPECT_EQ(battle->scene().units[1].whereabouts, Whereabouts::on_field);
}

TEST_P(Surprises, ClosedGroundIsEnteredOnlyByRoad) {
  const auto can_enter = [](const char* type, const char* roads) {
    const std::string text = absl::StrFormat(R"(rules = RULES
options = { first = "blue" }
terrain = { garden = { like = "clear", letter = "G", closed_to = [HORSE] } }
map = { terrain = "....\n....\n....\n....\nG...\n....", roads = [%s] }
blue = { units = [{ type = %s, at = "a1", facing = "N" }] }
red = { units = [{ type = FOOT, at = "d6" }] })",
                                             roads, type);
    Table game(must(read_battle(under(GetParam(), text), "test")));
    return absl::StrContains(game.to_orders(Side::blue, 1).reach("a1"), "a2");
  };
  EXPECT_TRUE(can_enter("FOOT", ""));
  EXPECT_FALSE(can_enter("HORSE", ""));
  EXPECT_TRUE(can_enter("HORSE", R"("a1-a3")"));
}

TEST_P(Surprises, ARoadMayRunAslant) {
  const Table game = table({.map = R"(roads = "a1-e4")"});
  const Chart& chart = game.battle().chart();
  EXPECT_TRUE(ground(game, {0, 0}).road && ground(game, {4, 3}).road);
  EXPECT_EQ(std::ranges::count(chart.ground, true, &Chart::Ground::road),
            steps_between(chart.tiling, {0, 0}, {4, 3}) + 1);
}

TEST_P(Surprises, MistakesAreRefusedWithTheirCause) {
  const std::string flood = R"(ground = { at = "d4", becomes = "river" })";
  const auto event = [](const char* name, const std::string& keys = "") {
    return absl::StrCat("[[events]]\nname = \"", name, "\"\n", keys, "\n");
  };
  for (const auto& [keys, cause] : std::vector<std::pair<Keys, std::string>>{
           {{.blue = R"(wins_if = [{ exited = 1, worth = 0.5 }])"}, "worth"},
           {{.blue = R"(wins_if = [{ happened = "dawn" }])"}, "no event or demolition called"},
           {{.tables = event("a") + event("A")}, "already an event"},
           {{.tables = event("a", R"(if = { enters = "a1" })")}, R"(needs a "side")"},
           {{.map = kBridge, .tables = event("a", flood) + event("b", flood) + event("c", flood)},
            "at most 3"},
           {{.red = R"(blinds = "b8")", .red_units = kTwoHidden}, "than its 1 blind"},
           {{.foot = {{R"(at = "a1", present_on = "1-5")", R"(at = "h8")"}}}, "a throw of 6"},
           {{.blue_units = R"({ type = FOOT, at = "a1", present_on = 3 })"}, "a1"}})
    EXPECT_THAT(refusal(keys), HasSubstr(cause));
}

TEST_P(Surprises, CheckWarnsOfAnExitUnderTheEnemy) {
  EXPECT_THAT(warnings({.blue = "exits = \"h8\"\nwins_if = [{ exited = 1 }]"}),
              Contains(HasSubstr("h8")));
}

TEST_P(Surprises, AWhatIfIsTheFileWithThatChange) {
  const std::string text = scenario_for(
      GetParam(),
      {.options = R"(grades = [{ lead = 2, worth = 0.7 }])",
       .map = kBridge,
       .red = R"(blinds = "b8 d8")",
       .red_units = R"({ type = FOOT, name = "Scouts", hidden = true, present_on = 1 })",
       .tables = "[[events]]\nname = \"dawn\"\non = 5"});
  const auto base = must(read_battle(text, "test"));
  for (const auto& [vary, from, to] :
       {std::tuple{"event.dawn.on=2", "on = 5", "on = 2"},
        {"demolition.the bridge.on=6", "on = 3", "on = 6"},
        {"grades.1.worth=0.9", "0.7", "0.9"},
        {"red.blinds=c7", "b8 d8", "c7"},
        {"Scouts.present_on=2-4", "present_on = 1", "present_on = [2, 3, 4]"}}) {
    EXPECT_EQ(must(variants_of(*base, vary)).at(0).battle->write(),
              must(read_battle(absl::StrReplaceAll(text, {{from, to}}), "test"))->write())
        << vary;
  }
}

TEST_P(Surprises, AWhatIfCanHideAUnitOrTakeAwayWhatOthersWaitFor) {
  const Table base =
      table({.map = kBridge,
             .red = R"(blinds = "b8")",
             .red_units = R"({ type = FOOT, at = "f8", waits_for = "the bridge" })"});
  const auto varied = [&](const char* vary) {
    return Table(must(variants_of(base.battle(), vary)).at(0).battle->clone());
  };
  EXPECT_EQ(unit(varied("h8.hidden=true"), 1).whereabouts, Whereabouts::hidden);
  Table game = varied("demolition.the bridge=absent");
  EXPECT_EQ(game.to_orders(Side::blue, 1).options("demolish"), "");
  EXPECT_FALSE(game.to_orders(Side::red, 3).commands("f8"));
}

INSTANTIATE_TEST_SUITE_P(All, Surprises, every_rule_set(), rule_set_of_test);

}  // namespace
}  // namespace vedette::testing
