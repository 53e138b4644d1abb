// The board, the sequence of play, victory and arrivals. docs/rules-hm.md has the rulings.
#include <absl/strings/str_cat.h>
#include <gtest/gtest.h>

#include "tests/hm/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

/// Takes a turn in which nothing happens from its initiative roll to its end.
constexpr const char* kQuietTurn = "first blue, points 1, end, points 1, end";
/// One `end` finishes turn 1, or the battle.
constexpr const char* kEndOfTurn = "; [position] side=red moved_first=false points=0";
constexpr const char* kEndOfBattle = "; [position] turn=12 side=red moved_first=false points=0";

/// Infantry, rank by rank from a1, on a board of 8 files.
std::string blue_army(int units, int generals = 0) {
  std::string words;
  for (int i = 0; i < units; ++i) {
    words += StrCat("blue infantry ", std::string(1, 'a' + i % 8), 1 + i / 8, "; ");
  }
  for (int i = 0; i < generals; ++i) words += "blue general a1; ";
  return words;
}

TEST(Board, H1_RunsFrom4x4To26x26) {
  EXPECT_EQ(Tabletop("size 4 4").at("d4"), "red S");
  EXPECT_EQ(Tabletop("size 26 26").at("z26"), "red S");
  for (const char* size : {"size 3 4", "size 4 3", "size 27 4", "size 4 27"}) {
    EXPECT_THROW(Tabletop{size}, std::runtime_error) << size;
  }
}

TEST(Board, H1_ASideHasUpTo48UnitsAndFourGenerals) {
  EXPECT_EQ(Tabletop(blue_army(48, 4)).generals("blue"), "a1 a1 a1 a1");
  EXPECT_THROW(Tabletop{blue_army(49)}, std::runtime_error);
  EXPECT_THROW(Tabletop{blue_army(1, 5)}, std::runtime_error);
}

TEST(Board, H1_MoreThanThreeUnitsToTwoBaselineSquaresDrawsAWarning) {
  EXPECT_EQ(Tabletop(blue_army(12, 4)).battle().briefing().warnings.size(), 0U);
  EXPECT_EQ(Tabletop(blue_army(13)).battle().briefing().warnings.size(), 1U);
}

TEST(Board, H1_NoMoveLeavesTheMap) {
  EXPECT_EQ(Tabletop("blue infantry h1").reach("h1"), "g1 h2");
  EXPECT_EQ(Tabletop("size 5 5; blue infantry e5; red wagons a1").reach("e5"), "d5 e4");
  EXPECT_EQ(Tabletop("size 26 26; blue infantry z26; red wagons a1").reach("z26"), "y26 z25");
}

TEST(Turn, H5_RunsArtilleryInitiativeAndThenEachSide) {
  Tabletop table(
      "opening; blue gun a1; red gun a8; red infantry d6; blue infantry d4; "
      "red cavalry g6; blue wagons g5");
  EXPECT_EQ(table.phase(), "turn 1 roll-off");
  EXPECT_EQ(table.play("first blue").phase(), "turn 1 blue artillery");
  EXPECT_EQ(table.play("end").phase(), "turn 1 red artillery");
  EXPECT_EQ(table.play("end").phase(), "turn 1 initiative");
  EXPECT_EQ(table.play("first red").phase(), "turn 1 red activation");
  EXPECT_EQ(table.play("points 1").phase(), "turn 1 red orders");
  EXPECT_EQ(table.play("fire d6, end").phase(), "turn 1 red fire");
  EXPECT_EQ(table.play("d6xd4, miss").phase(), "turn 1 red close-combat");
  EXPECT_EQ(table.play("hits 0, hits 0, retreat g6-g7").phase(), "turn 1 blue activation");
  EXPECT_EQ(table.play("points 0, end").phase(), "turn 2 blue artillery");
}

TEST(Turn, H5_InitiativeIsAnEvenChance) {
  const Tabletop table("opening");
  EXPECT_EQ(table.options(), "first blue, first red");
  EXPECT_EQ(table.chance("first red"), 0.5);
}

TEST(ArtilleryPhase, H6_EachGunFiresOnceAndNothingElseDoes) {
  Tabletop table("opening; blue gun c1; blue gun e1; blue infantry g3; red wagons g5");
  EXPECT_EQ(table.options(), "c1xg5, e1xg5, end");
  EXPECT_EQ(table.cost("c1xg5"), 0);
  EXPECT_EQ(table.play("c1xg5, miss").options(), "e1xg5, end");
}

TEST(ArtilleryPhase, H6_AGunThatFiredTakesNoOrderThatTurn) {
  for (const char* start : {"first blue, points 2", "first red, points 0, end, points 2"}) {
    Tabletop table("opening; blue gun c1; blue gun e1; red wagons d5");
    table.play("c1xd5, miss, end").play(start);
    EXPECT_EQ(table.options("c1"), "");
    EXPECT_TRUE(table.can("e1-e2/N"));
  }
}

TEST(ArtilleryPhase, H6_AGunIsFreeAgainNextTurn) {
  Tabletop table("opening; blue gun c1; red wagons d5");
  EXPECT_EQ(table.play("c1xd5, miss").play(kQuietTurn).options(), "c1xd5, end");
  EXPECT_TRUE(table.play("end, first blue, points 1").can("c1-c2/N"));
}

TEST(ArtilleryPhase, H6_TheSideThatWentSecondFiresFirst) {
  Tabletop table("opening; blue gun d1; red gun d8");
  EXPECT_EQ(table.chance("first red"), 0.5);
  EXPECT_EQ(table.play("first red").phase(), "turn 1 red artillery");
  EXPECT_EQ(table.play("end, end").play(kQuietTurn).phase(), "turn 2 red artillery");
  table.play("end, end, first red, points 0, end, points 0, end");
  EXPECT_EQ(table.phase(), "turn 3 blue artillery");
}

TEST(ArtilleryPhase, H6_LossesComeOffAtTheEndSoAWreckedGunFiresBack) {
  Tabletop table("opening; blue gun d1 militia; red gun d8 militia");
  EXPECT_EQ(table.play("first blue, d1xd8, hit d8").at("d8"), "red S hits=1");
  table.play("d8xd1, hit d1");
  EXPECT_EQ(table.at("d1"), "empty");
  EXPECT_EQ(table.at("d8"), "empty");
}

TEST(ArtilleryPhase, H31_AWreckedUnitIsStillATargetAndStillBlocksSight) {
  Tabletop table("opening; blue gun d1; blue gun a4 E; red wagons d4 militia; red wagons e4");
  EXPECT_EQ(table.play("d1xd4").options(), "hit d4, miss");
  EXPECT_EQ(table.play("hit d4").options(), "a4xd4, end");
  EXPECT_EQ(table.play("a4xd4, hit d4").at("d4"), "empty");
}

TEST(ArtilleryPhase, H32_ThereIsNoRollOffUnlessBothSidesHaveAShot) {
  EXPECT_EQ(Tabletop("opening; blue gun d1; red gun d8").phase(), "turn 1 roll-off");
  EXPECT_EQ(Tabletop("opening; blue gun d1; red gun d8 N").phase(), "turn 1 blue artillery");
  EXPECT_EQ(Tabletop("opening; blue gun d1 S; red gun d8").phase(), "turn 1 red artillery");
  EXPECT_EQ(Tabletop("opening; blue gun d1 S; red gun d8 N").phase(), "turn 1 initiative");
}

/// The highest roll of blue's activation dice.
int most_points(const std::string& words) {
  const Tabletop table(words + "; [position] phase=activation");
  int most = 72;
  while (most > 0 && !table.can(StrCat("points ", most))) --most;
  return most;
}

TEST(Activation, H7_ADieReads011223) {
  const Tabletop table("[position] phase=activation");
  EXPECT_EQ(table.options(), "points 0, points 1, points 2, points 3");
  EXPECT_DOUBLE_EQ(table.chance("points 0"), 1.0 / 6);
  EXPECT_DOUBLE_EQ(table.chance("points 1"), 2.0 / 6);
  EXPECT_DOUBLE_EQ(table.chance("points 2"), 2.0 / 6);
  const Tabletop two_dice(blue_army(6) + "[position] phase=activation");
  EXPECT_DOUBLE_EQ(two_dice.chance("points 3"), 10.0 / 36);
}

TEST(Activation, H7_OneDieForEveryThreeUnitsAndEachGeneralAndAtLeastOne) {
  const int cases[][3] = {{2, 0, 1}, {2, 1, 1}, {3, 1, 2},  {5, 0, 1},
                          {6, 0, 2}, {8, 2, 4}, {12, 1, 5}, {48, 4, 20}};
  for (const auto& [units, generals, dice] : cases) {
    EXPECT_EQ(most_points(blue_army(units, generals)), 3 * dice) << units << " " << generals;
  }
}

TEST(Activation, H7_OnlyWhatIsOnTheBoardCounts) {
  EXPECT_EQ(most_points(blue_army(5) + "blue infantry h2 arrives=2"), 3);
  EXPECT_EQ(most_points(blue_army(5) + "blue infantry h2 destroyed; blue general a1 lost"), 3);
}

TEST(Activation, H7_TheD6OptionGivesOneForEverySixUnitsAndEachGeneral) {
  const int cases[][3] = {{5, 0, 1}, {5, 1, 1}, {11, 0, 1}, {12, 0, 2}, {12, 1, 3}, {48, 4, 12}};
  for (const auto& [units, generals, dice] : cases) {
    EXPECT_EQ(most_points(blue_army(units, generals) + "[options] activation=d6"), 6 * dice);
  }
  const Tabletop table("[options] activation=d6; [position] phase=activation");
  EXPECT_FALSE(table.can("points 0"));
  EXPECT_DOUBLE_EQ(table.chance("points 2"), 1.0 / 6);
}

TEST(Activation, H7_UnspentPointsAreLost) {
  Tabletop table("opening");
  table.play("first blue, points 3, end, points 3, end, first blue, points 0");
  EXPECT_EQ(table.options(), "end");
}

bool blue_is_broken(const std::string& words) {
  return Tabletop(words).battle().is_broken(Side::blue);
}

TEST(Victory, H28_ASideBreaksAtHalfItsUnitsRoundedUp) {
  EXPECT_FALSE(blue_is_broken(blue_army(3) + "[blue] lost=1"));
  EXPECT_TRUE(blue_is_broken(blue_army(2) + "[blue] lost=2"));
  EXPECT_FALSE(blue_is_broken(blue_army(3) + "[blue] lost=2"));
  EXPECT_TRUE(blue_is_broken(blue_army(2) + "[blue] lost=3"));
}

TEST(Victory, H28_GeneralsAndUnitsStillToArriveDoNotCount) {
  EXPECT_TRUE(blue_is_broken(blue_army(1, 2) + "blue cavalry h1 arrives=2; [blue] lost=1"));
  EXPECT_FALSE(blue_is_broken(blue_army(1) + "blue general a1 lost"));
}

TEST(Victory, H28_ASideMayHaveItsOwnBreakPoint) {
  EXPECT_FALSE(blue_is_broken(blue_army(8) + "[blue] lost=2 break_point=0.3"));
  EXPECT_TRUE(blue_is_broken(blue_army(7) + "[blue] lost=3 break_point=0.3"));
  EXPECT_FALSE(blue_is_broken(blue_army(1) + "[blue] lost=9 break_point=1"));
}

TEST(Victory, H28_IsCheckedAfterTheArtilleryPhase) {
  Tabletop table("opening; blue gun d1; red wagons d5 militia; red wagons h8 N");
  EXPECT_EQ(table.play("d1xd5, hit d5").phase(), "turn 1 over");
  EXPECT_EQ(table.battle().score(), 1);
}

TEST(Victory, H28_IsCheckedAfterCloseCombatAndNotAfterSmallArms) {
  Tabletop table(
      "blue infantry d4; red wagons d6 militia; blue cavalry g4 militia; red wagons g5; "
      "objective a8 points=9 owner=red");
  EXPECT_EQ(table.play("fire d4, end, d4xd6, hit d6").phase(), "turn 1 blue close-combat");
  EXPECT_EQ(table.play("hits 1, hits 0").phase(), "turn 1 over");
  EXPECT_EQ(table.battle().score(), 0);
}

/// Blue's score.
double result_of(const std::string& words) {
  Tabletop table(words + kEndOfBattle);
  EXPECT_EQ(table.play("end").phase(), "turn 12 over");
  return table.battle().score();
}

TEST(Victory, H28_ABrokenSideLosesWhateverThePoints) {
  EXPECT_EQ(result_of("[blue] lost=1; objective d4 points=9 owner=blue"), 0);
}

TEST(Victory, H29_WhenBothBreakPointsDecide) {
  EXPECT_EQ(result_of("[blue] lost=1; [red] lost=2"), 1);
  EXPECT_EQ(result_of("[blue] lost=2; [red] lost=2"), 0.5);
}

TEST(Victory, H29_TheBattleLastsTwelveTurnsUnlessTheScenarioSays) {
  Tabletop table("opening");
  for (int turn = 1; turn < 12; ++turn) table.play(kQuietTurn);
  EXPECT_EQ(table.phase(), "turn 12 initiative");
  EXPECT_EQ(table.play(kQuietTurn).battle().actor(), Actor::nobody);
  EXPECT_EQ(Tabletop("opening; [top] turns=1").play(kQuietTurn).phase(), "turn 1 over");
}

TEST(Victory, H29_UnitsAndGeneralsAreAPointEachAndObjectivesTheirOwn) {
  const std::string losses = blue_army(4) + "[blue] lost=2; blue general a1 lost; ";
  EXPECT_EQ(result_of(losses + "objective d4 points=2 owner=blue"), 0);
  EXPECT_EQ(result_of(losses + "objective d4 points=3 owner=blue"), 0.5);
  EXPECT_EQ(result_of(losses + "objective d4 points=3 owner=blue; objective e4 owner=blue"), 1);
  EXPECT_EQ(result_of("objective d4 points=3"), 0.5);
}

TEST(Objectives, H29_BelongToTheOwnerUnlessAUnitStartsThere) {
  EXPECT_EQ(Tabletop("opening; objective d4").holder(), "nobody");
  EXPECT_EQ(Tabletop("opening; objective d4 owner=red").holder(), "red");
  EXPECT_EQ(Tabletop("opening; objective d4 owner=red; blue wagons d4").holder(), "blue");
}

TEST(Objectives, H29_AreTakenByEndingAMoveOrSwapThereAndKeptOnLeaving) {
  const std::string words = "objective d4 owner=red; blue cavalry d3; blue general c4";
  EXPECT_EQ(Tabletop(words).play("d3-d4/N").holder(), "blue");
  EXPECT_EQ(Tabletop(words).play("d3-d5/N, Gc4-d4").holder(), "red");
  EXPECT_EQ(Tabletop("objective d4; blue cavalry d4").play("d4-d6/N").holder(), "blue");
  Tabletop swap("objective d4 held_by=red; blue infantry d4; blue infantry d3");
  EXPECT_EQ(swap.play("swap d3 d4").holder(), "blue");
}

TEST(Objectives, H29_AreTakenByExploitationButNotByRetreatOrEvasion) {
  const std::string fight = "; blue cavalry d4; red light d5; [position] phase=close-combat";
  Tabletop exploit("objective d5" + fight);
  EXPECT_EQ(exploit.play("stand d5, hits 0, hits 2").holder(), "red");
  EXPECT_EQ(exploit.play("exploit d4-d5/N").holder(), "blue");
  Tabletop retreat("objective d3" + fight);
  EXPECT_EQ(retreat.play("stand d5, hits 0, hits 0, retreat d4-d3").holder(), "nobody");
  EXPECT_EQ(Tabletop("objective d6" + fight).play("evade d5-d6/S").holder(), "nobody");
}

TEST(Objectives, H35_ATurnOnTheSpotTakesOne) {
  EXPECT_EQ(Tabletop("objective d4 held_by=red; blue wagons d4").play("d4/E").holder(), "blue");
}

/// The table at the start of turn 2.
Tabletop turn_two(const std::string& words) {
  Tabletop table(words + kEndOfTurn);
  table.play("end");
  return table;
}

TEST(Arrivals, H30_AUnitComesOnAtTheStartOfItsTurnInTimeToFire) {
  Tabletop table("opening; blue wagons a1; blue gun b8 E arrives=3");
  EXPECT_EQ(table.play(kQuietTurn).at("b8"), "empty");
  EXPECT_EQ(table.play(kQuietTurn).at("b8"), "blue E");
  EXPECT_EQ(table.options(), "b8xh8, end");
}

TEST(Arrivals, H30_TheNearestSquareServesIfItsOwnIsTakenOrBesideAnEnemy) {
  const std::string late = "blue cavalry d1 E arrives=2; ";
  EXPECT_EQ(turn_two(late + "blue wagons d1; impassable c1 e1").at("d2"), "blue E");
  EXPECT_EQ(turn_two(late + "red wagons c1; impassable d2").at("e1"), "blue E");
}

TEST(Arrivals, H46_TiesGoToTheOwnBaselineAndThenToTheWest) {
  const std::string blue = "blue cavalry d4 E arrives=2; blue wagons d4";
  EXPECT_EQ(turn_two(blue).at("d3"), "blue E");
  EXPECT_EQ(turn_two(blue + "; impassable d3").at("c4"), "blue E");
  const std::string red = "red cavalry d4 E arrives=2; red wagons d4";
  EXPECT_EQ(turn_two(red).at("d5"), "red E");
  EXPECT_EQ(turn_two(red + "; impassable d5").at("c4"), "red E");
}

TEST(Arrivals, H47_BlueComesOnFirstAndEachSideInTheOrderOfItsList) {
  const Tabletop sides = turn_two("red cavalry d4 arrives=2; blue cavalry d4 arrives=2");
  EXPECT_EQ(sides.at("d4"), "blue N");
  EXPECT_EQ(sides.at("d6"), "red S");
  const Tabletop list = turn_two("blue cavalry d4 E arrives=2; blue cavalry d4 W arrives=2");
  EXPECT_EQ(list.at("d4"), "blue E");
  EXPECT_EQ(list.at("d3"), "blue W");
}

TEST(Arrivals, H47_AUnitWithNoSquareWaits) {
  Tabletop table = turn_two(
      "size 4 4; impassable a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4; blue wagons a1; red wagons c1; "
      "blue cavalry a1 E arrives=2");
  EXPECT_EQ(table.at("b1"), "empty");
  EXPECT_EQ(table.at("d1"), "empty");
  table.play("first red, points 1, c1-d1/S, end, points 0, end");
  EXPECT_EQ(table.at("b1"), "blue E");
}

TEST(Arrivals, H48_TakeObjectivesAndCaptureGenerals) {
  const Tabletop table =
      turn_two("blue cavalry d4 arrives=2; objective d4 owner=red; red general d5");
  EXPECT_EQ(table.holder(), "blue");
  EXPECT_EQ(table.generals("red"), "lost");
}

TEST(Victory, H49_ASideThatHasLostNothingIsNotBroken) {
  Tabletop table("opening; blue cavalry d1 arrives=3");
  EXPECT_EQ(table.play(kQuietTurn).phase(), "turn 2 initiative");
}

}  // namespace
}  // namespace vedette::testing
