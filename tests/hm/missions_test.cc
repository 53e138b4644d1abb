// Missions and deployment under H&M.
#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "tests/hm/tabletop.h"
#include "tests/support/hm_battle.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kTrain = "[blue] exits=e8; blue wagons e8 exit_points=3; blue infantry a2;";
constexpr const char* kLastHalf = "[position] turn=12 moved_first=false points=2;";
/// After blue's orders as the side that moves second, a whole turn in which nothing happens.
constexpr const char* kIdleTurn = "first red, points 0, end, points 0, end";

Tabletop table_of(const auto&... words) { return Tabletop(absl::StrCat(words...)); }

std::string error_in(const std::string& words) {
  try {
    return Tabletop(words).phase();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

std::vector<std::string> consequences(const Tabletop& table, const char* action) {
  return table.battle().consequences(must(parse_action(table.battle(), action)));
}

TEST(S8, AUnitLeavesFromAnExitForAPointAndScores) {
  Tabletop table(kTrain);
  EXPECT_EQ(table.options("exit"), "exit e8");
  EXPECT_EQ(table.cost("exit e8"), 1);
  EXPECT_THAT(consequences(table, "exit e8"),
              ElementsAre("blue wagons leaves by e8, for 3 points"));
  EXPECT_THAT(table.battle().reasons({must(parse_action(table.battle(), "exit e8"))}),
              ElementsAre("scores 3 points, and can no longer be lost"));
  EXPECT_THAT(table.battle().diagram(),
              HasSubstr("Blue: e8\n   Units that may leave, and their points: e8 (3)"));
  table.play("exit e8");
  const Scene scene = table.battle().scene();
  EXPECT_EQ(scene.units[0].whereabouts, Scene::Whereabouts::left);
  EXPECT_EQ(scene.points, (BySide<int>{{3, 0}}));
  EXPECT_THAT(table.battle().diagram(), HasSubstr("1 unit, 1 gone by an exit, 0 lost"));
  const Chart::Zone zone = table.battle().chart().zones.at(0);
  EXPECT_EQ(zone.purpose, "exit");
  EXPECT_THAT(zone.places, ElementsAre(Square{4, 7}));
}

TEST(S8, LeavingIsAnOrderOfItsOwnAndOnlyForThoseWithPoints) {
  Tabletop table("[blue] exits=d8-e8; blue cavalry e7 exit_points=1; blue infantry d8");
  EXPECT_EQ(table.options("exit"), "");
  EXPECT_EQ(table.play("e7-e8/N").options("exit"), "");
  EXPECT_TRUE(table_of(kTrain, "red infantry e7 N").can("exit e8"));
}

TEST(S8, AGeneralLeavesWithHisUnitUnlessHeHasMoved) {
  Tabletop with = table_of(kTrain, "blue general e8");
  EXPECT_EQ(with.play("exit e8").battle().scene().points[Side::red], 0);
  EXPECT_TRUE(with.battle().scene().generals.empty());
  EXPECT_EQ(must(read_hm(with.battle().write()))->hash(), with.battle().hash());
  EXPECT_EQ(table_of(kTrain, "blue general e8 moved").play("exit e8").generals("blue"), "e8");
  Tabletop abandoned = table_of(kTrain, "blue general e8 moved; red infantry e7");
  EXPECT_EQ(abandoned.play("exit e8").battle().scene().points[Side::red], 1);
}

TEST(S8, LeavingBringsTheBreakNoNearer) {
  // One lost of three is short of half. One of two would not be.
  Tabletop table = table_of(kTrain, "[blue] lost=1");
  EXPECT_FALSE(table.play("exit e8").battle().is_broken(Side::blue));
  EXPECT_EQ(table.play("end").phase(), "turn 1 red activation");
}

TEST(S9, TheBattleGoesToPointsWhenASideHasMarchedOff) {
  const std::string alone = "[blue] exits=e8; blue wagons e8 exit_points=3;";
  Tabletop table(alone);
  EXPECT_EQ(table.play("exit e8, end").phase(), "turn 1 over");
  EXPECT_EQ(table.battle().score(), 1);
  EXPECT_EQ(
      table_of(alone, "objective c4 points=4 owner=red").play("exit e8, end").battle().score(), 0);
  EXPECT_EQ(table_of(alone, "blue cavalry a1 arrives=3").play("exit e8, end").phase(),
            "turn 1 red activation");
}

TEST(S9, ASideThatMarchesOffGivesUpWhatIsNotYetSettled) {
  const std::string alone =
      "[blue] exits=e8; blue wagons e8 exit_points=3; [position] turn=4 points=1;";
  EXPECT_EQ(table_of(alone, "objective c4 owner=blue").play("exit e8, end").holder(), "red");
  EXPECT_EQ(table_of(alone, "objective c4 owner=blue until=4").play("exit e8, end").holder(),
            "red");
  EXPECT_EQ(table_of(alone, "objective c4 owner=blue until=3").play("exit e8, end").holder(),
            "blue");
}

TEST(S2, AnObjectiveChangesHandsUntilTheEndOfItsTurn) {
  const std::string post = "objective c4 until=3 owner=red; blue infantry c3;";
  EXPECT_EQ(table_of(post, "[position] turn=3 points=1").play("c3-c4/N").holder(), "blue");
  Tabletop late = table_of(post, "[position] turn=4 points=1");
  EXPECT_EQ(late.play("c3-c4/N").holder(), "red");
  EXPECT_EQ(late.battle().scene().points[Side::red], 1);
  EXPECT_THAT(late.battle().diagram(), HasSubstr("c4 (1 point) was settled at the end of turn 3"));
  EXPECT_THAT(consequences(table_of(post, "[position] turn=3 moved_first=false points=1"), "end"),
              ElementsAre("The objective on c4 goes to Red for good"));
  EXPECT_EQ(
      Tabletop("objective c4 until=3 owner=red; blue infantry c4; [position] turn=4").holder(),
      "red");
}

TEST(S4, TheFavouredSideWinsOnlyATie) {
  EXPECT_EQ(Tabletop(kLastHalf).play("end").battle().score(), 0.5);
  EXPECT_EQ(table_of(kLastHalf, "[options] wins_ties=blue").play("end").battle().score(), 1);
  Tabletop red = table_of(kLastHalf, "[options] wins_ties=red");
  EXPECT_EQ(red.play("end").battle().score(), 0);
  EXPECT_THAT(red.battle().headline(), HasSubstr("victory for Red, on a tie at 0 points each"));
  Tabletop ahead = table_of(kLastHalf, "[options] wins_ties=red; objective c4 owner=blue");
  EXPECT_EQ(ahead.play("end").battle().score(), 1);
}

constexpr const char* kExpected =
    "blue infantry a1; blue cavalry c1 arrives=3 arrives_on=5 name=Hussars;"
    "[position] moved_first=false points=0;";

TEST(S11, ADieIsThrownInEachTurnFromTheFirstUntilItSucceeds) {
  Tabletop table(kExpected);
  EXPECT_EQ(table.play("end").phase(), "turn 2 initiative");
  EXPECT_EQ(table.play(kIdleTurn).options(), "arrives, delayed");
  EXPECT_DOUBLE_EQ(table.chance("arrives"), 1.0 / 3);
  EXPECT_EQ(table.battle().headline(), "Turn 3 of 12: roll for the arrival of Hussars");
  EXPECT_EQ(table.play("delayed").at("c1"), "empty");
  EXPECT_THAT(consequences(table.play(kIdleTurn), "arrives"), ElementsAre("Hussars arrives on c1"));
  EXPECT_EQ(table.play("arrives").at("c1"), "blue N");
  EXPECT_EQ(table.play(kIdleTurn).phase(), "turn 5 initiative");
}

TEST(S11, TheDieIsReadAsThePlayerThrowsIt) {
  Tabletop table(kExpected);
  const Battle& battle = table.play("end").play(kIdleTurn).battle();
  EXPECT_EQ(std::get<DiceCall>(battle.read_dice({})).prompt,
            "1 die for Hussars, arriving on 5 or more");
  for (int face = 0; face < 6; ++face) {
    EXPECT_EQ(battle.text(std::get<Action>(battle.read_dice({face}))),
              face < 4 ? "delayed" : "arrives");
  }
  EXPECT_FALSE(battle.clone()->begin_orders(Side::blue, 3).ok());
}

TEST(S11, UnitsThatNeedOneScoreForOneSquareShareADie) {
  Tabletop table(
      "blue infantry a1; blue cavalry c1 arrives_on=4; blue infantry g1 arrives_on=4;"
      "blue light c1 arrives_on=4; blue infantry c1 arrives=2; [position] moved_first=false "
      "points=0");
  EXPECT_EQ(table.play("end").at("c1"), "blue N") << "those that need no die come first";
  EXPECT_THAT(table.battle().headline(), HasSubstr("blue cavalry and 1 more"));
  table.play("arrives");
  EXPECT_EQ(table.at("b1") + table.at("d1") + table.at("g1"), "blue Nblue Nempty");
  EXPECT_EQ(must(read_hm(table.battle().write()))->hash(), table.battle().hash());
  EXPECT_EQ(table.play("delayed").phase(), "turn 2 initiative");
}

constexpr const char* kZones =
    "opening; [blue] deployment=a1-c2; [red] deployment=a8-b8; objective b2; blue infantry a1;"
    "blue cavalry b1 E; blue general b1; blue light h3; red infantry a8;";

TEST(S13, OnlyWhatStartsInTheZoneIsPlacedAndOnlyThere) {
  Tabletop table(kZones);
  EXPECT_EQ(table.options("place a1-c"),
            "place a1-c1/E, place a1-c1/N, place a1-c1/S, place a1-c1/W, "
            "place a1-c2/E, place a1-c2/N, place a1-c2/S, place a1-c2/W");
  EXPECT_EQ(table.options("place h3") + table.options("place a1-a3"), "");
  EXPECT_EQ(table.battle().actions().size(), 1 + 2 * (6 * 4 - 1) + 5);
  EXPECT_EQ(table.battle().text(table.battle().actions().front()), "end");
  EXPECT_EQ(table.battle().chart().zones.at(1).purpose, "deployment");
  EXPECT_THAT(table.battle().diagram(), HasSubstr(":B blue's deployment zone"));
}

TEST(S14, EachPieceIsPlacedOnceAndMayDisplaceOneThatHasNotBeen) {
  Tabletop table(kZones);
  EXPECT_EQ(table.battle().moment().orders_left, 3);
  table.play("place a1-b1/W");
  EXPECT_EQ(table.at("b1") + ", " + table.at("a1") + ", " + table.generals("blue"),
            "blue W, blue E, a1");
  EXPECT_EQ(table.battle().moment().orders_left, 2);
  EXPECT_FALSE(table.can("place b1-c1/N") || table.can("place a1-b1/N"));
  EXPECT_EQ(table.play("place Ga1-b1, place a1-c2/N").generals("blue"), "b1");
  EXPECT_EQ(table.options(), "end");
  EXPECT_EQ(table.battle().moment().orders_left, 0);
}

TEST(S14, OneSideDeploysAndThenTheOtherInSegmentsBeforeTheBattle) {
  Tabletop table(kZones);
  const Moment first = table.battle().moment();
  EXPECT_TRUE(first.ordering && first.deploying);
  EXPECT_EQ(table.play("place a1-b2/N").holder(), "nobody");
  EXPECT_EQ(table.play("end").holder(), "blue");
  EXPECT_EQ(table.phase(), "turn 1 red deployment");
  EXPECT_EQ(table.battle().moment().segment, first.segment + 1);
  EXPECT_EQ(table.play("end").phase(), "turn 1 initiative");
  EXPECT_GT(table.battle().moment().segment, first.segment + 1);
  EXPECT_FALSE(table.battle().moment().deploying);
  EXPECT_EQ(table_of(kZones, "[options] deploys_first=red").phase(), "turn 1 red deployment");
  EXPECT_EQ(Tabletop("opening; [red] deployment=g8-h8").phase(), "turn 1 red deployment");
  EXPECT_EQ(Tabletop("opening; [blue] deployment=a1-b1").play("end").phase(), "turn 1 initiative");
}

TEST(S15, UnitsWithNoSquareStartInDrillBookOrder) {
  const std::string file = R"(rules = "hm"
    map.terrain = "........\n........\n........\n........\n........"
    red.units = [{ type = "cavalry", at = "a5" }]
    [blue]
    deployment = ["a1-h1", "H2 - a2"]
    generals = 1
    units = [{ type = "wagons" }, { type = "cavalry" }, { type = "light-infantry-rifles" },
      { type = "infantry-muskets" }, { type = "infantry-muskets", quality = "elite" },
      { type = "foot-artillery" }, { type = "infantry-muskets", at = "d2" }])";
  const Scene scene = must(read_hm(file))->scene();
  std::string squares;
  for (const Scene::Unit& unit : scene.units) squares += name_of(unit.at) + " ";
  EXPECT_EQ(squares, "d1 a1 a2 e2 c2 b2 d2 a5 ");
  EXPECT_EQ(name_of(scene.generals.at(0).at), "c2");
}

TEST(S15, JumpingToOrdersTakesTheArmiesAsTheyStand) {
  Tabletop table(kZones);
  const std::unique_ptr<Battle> jumped = table.play("place a1-b2/N").battle().clone();
  must(jumped->begin_orders(std::nullopt, 4));
  EXPECT_EQ(jumped->hash(), table.play("end, end, first blue, points 4").battle().hash());
  EXPECT_EQ(jumped->headline(), "Turn 1 of 12: Blue to give orders, with 4 points");
}

TEST(Missions, ThatMakeNoSenseAreRefusedWithTheCause) {
  const char* const cases[][2] = {
      {"[blue] exits=e4; blue wagons a1 exit_points=1", "e4 is not on the edge of the map"},
      {"[blue] exits=e8", "no unit can use these exits"},
      {"blue wagons a1 exit_points=1", R"(needs "exits")"},
      {"blue wagons a1 left", "can have left"},
      {"[blue] exits=e8-e9; blue wagons a1 exit_points=1", R"("e8-e9" is no rectangle)"},
      {"objective c4 until=0", "until"},
      {"[options] wins_ties=green", "green"},
      {"blue cavalry a1 arrives_on=7", "arrives_on"},
      {"blue cavalry a1 arrives=1 arrives_on=4", "turn 2 or later"},
      {"[position] phase=arrivals", "is due in this turn"},
      {"[position] phase=deployment turn=2", "before turn 1"},
      {"opening; [blue] deployment=a1-h4; [red] deployment=a5-h8", "touches the enemy"},
      {"opening; [blue] deployment=a1-h2; red cavalry c3", "at c2 (S13)"},
      {"opening; impassable c1 c2; [blue] deployment=c1-c2", "impassable"},
      {"opening; size 20 20; [blue] deployment=a1-t9", "at most 160 cells"}};
  for (const auto& [words, cause] : cases) EXPECT_THAT(error_in(words), HasSubstr(cause)) << words;
  EXPECT_THAT(std::string(read_hm(R"(rules = "hm"
    map.terrain = "....\n....\n....\n...."
    red.units = [{ type = "cavalry", at = "a4" }]
    blue = { deployment = "a1", units = [{ type = "wagons" }, { type = "cavalry" }] })")
                              .status()
                              .message()),
              HasSubstr("test.toml:4: the deployment zone has no room left"));
  const Tabletop walled("opening; impassable a2 b1; [blue] exits=e8; blue wagons a1 exit_points=1");
  EXPECT_THAT(walled.battle().briefing().warnings, ElementsAre(HasSubstr("no way to an exit")));
}

TEST(Missions, ThatAreGeneratedStaySoundAndReadBackEqual) {
  for (int seed = 0; seed < 40; ++seed) {
    const std::unique_ptr<Battle> battle = must(read_hm(made_up_mission("hm", seed)));
    for (Random random(seed); battle->actor() != Actor::nobody;) {
      const bool rolling = battle->actor() == Actor::dice;
      battle->apply(rolling ? draw(battle->outcomes(), random) : random.pick(battle->actions()));
      ASSERT_EQ(battle->fault(), std::nullopt) << battle->write();
      if (!random.chance(battle->moment().deploying ? 0.3 : 0.03)) continue;
      ASSERT_EQ(must(read_hm(battle->write()))->hash(), battle->hash()) << battle->write();
    }
  }
}

}  // namespace
}  // namespace vedette::testing
