// Moves, the other orders and generals. docs/rules-hm.md has the rulings.
#include <absl/strings/str_cat.h>
#include <gtest/gtest.h>

#include "tests/hm/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

/// With this on the map, the only way from a1 is north.
constexpr const char* kLane = "; impassable b1 b2 b3 b4 b5 b6 b7 b8";

/// Where a unit on a1 can go for one point, and where for two.
std::string up_the_lane(const std::string& type, const std::string& ground = "") {
  const Tabletop table(StrCat("blue ", type, " a1; ", ground, kLane));
  return StrCat(table.reach("a1", 1), " | ", table.reach("a1", 2));
}

TEST(UnitTable, H8_MovementAndDoubleMoves) {
  const char* const rows[][2] = {
      {"infantry-muskets", "a2 | "},
      {"infantry-rifles", "a2 | "},
      {"light-infantry-muskets", "a2 | a3"},
      {"light-infantry-rifles", "a2 | a3"},
      {"light-infantry-spears", "a2 | a3"},
      {"heavy-cavalry", "a2 a3 | "},
      {"cavalry", "a2 a3 | a4 a5"},
      {"irregular-cavalry", "a2 a3 a4 | a5 a6 a7"},
      {"heavy-artillery", "a2 | "},
      {"foot-artillery", "a2 | "},
      {"horse-artillery", "a2 a3 | "},
      {"rockets", "a2 | "},
      {"mortars", "a2 | "},
      {"wagons", "a2 | "},
  };
  for (const auto& [type, reach] : rows) EXPECT_EQ(up_the_lane(type), reach) << type;
}

TEST(Orders, EachUnitTakesOneATurn) {
  for (const char* order : {"d4/E", "fire d4", "rally d4", "square d4"}) {
    Tabletop table("blue infantry d4 hits=1; blue general d4 moved; red wagons d6");
    EXPECT_EQ(table.cost(order), 1) << order;
    EXPECT_EQ(table.play(order).options(), "end") << order;
  }
  EXPECT_EQ(Tabletop("blue cavalry d4").play("d4-d5/N").options(), "end");
}

TEST(Orders, SpendPointsAndMayStopAtAnyTime) {
  Tabletop table("blue cavalry a1; blue cavalry d1; blue cavalry g1; [position] points=3");
  EXPECT_EQ(table.cost("end"), 0);
  EXPECT_EQ(table.play("a1-a5/N").reach("d1", 2), "");
  EXPECT_EQ(table.play("d1-d3/N").options(), "end");
}

TEST(Movement, H8_StepsAreOrthogonalAndEndWithAnyFacing) {
  Tabletop table("blue heavy-cavalry d4");
  EXPECT_EQ(table.reach("d4"), "b4 c3 c4 c5 d2 d3 d5 d6 e3 e4 e5 f4");
  EXPECT_EQ(table.options("d4-e5"), "d4-e5/E, d4-e5/N, d4-e5/S, d4-e5/W");
  EXPECT_EQ(table.play("d4-e5/W").at("e5"), "blue W");
  EXPECT_EQ(table.at("d4"), "empty");
}

TEST(Movement, H8_UnitsAndImpassableSquaresBarTheWay) {
  EXPECT_EQ(up_the_lane("cavalry", "blue wagons a3"), "a2 | ");
  EXPECT_EQ(up_the_lane("cavalry", "impassable a3"), "a2 | ");
}

TEST(Movement, H8_ADestinationCostsItsCheapestLegalPath) {
  EXPECT_EQ(Tabletop("blue cavalry d1").options("d1-d3/N"), "d1-d3/N");
  EXPECT_EQ(Tabletop("blue cavalry d1").cost("d1-d3/N"), 1);
  EXPECT_EQ(Tabletop("blue cavalry d1; blue wagons d2").cost("d1-d3/N"), 2);
}

TEST(Movement, H2_WoodsAndTownsDoNotSlowAUnit) {
  EXPECT_EQ(up_the_lane("light", "woods a2 a3"), "a2 | a3");
  EXPECT_EQ(up_the_lane("horse-artillery", "woods a2 a3"), "a2 a3 | ");
  EXPECT_EQ(up_the_lane("cavalry", "town a2 a3 a4"), "a2 a3 | a4 a5");
}

TEST(Movement, H2_ABridgeCountsAsClear) {
  EXPECT_EQ(up_the_lane("cavalry", "river a2; road a2"), "a2 a3 | a4 a5");
}

TEST(Movement, H9_EnteringARiverEndsAMoveButLeavingOneIsFree) {
  EXPECT_EQ(up_the_lane("cavalry", "river a2"), "a2 | ");
  EXPECT_EQ(up_the_lane("cavalry", "river a1"), "a2 a3 | a4 a5");
}

TEST(Movement, H9_ComingBesideAnEnemyEndsAMove) {
  const Tabletop table("blue cavalry a1; red wagons b3; impassable b1 b2");
  EXPECT_EQ(table.reach("a1", 1), "a2 a3");
  EXPECT_EQ(table.reach("a1", 2), "");
}

TEST(Movement, H9_AUnitThatComesBesideEnemiesFacesOneAndTheyStayAsTheyAre) {
  Tabletop table("blue infantry d3; red wagons c4 N; red wagons d5");
  EXPECT_EQ(table.options("d3-d4"), "d3-d4/N, d3-d4/W");
  EXPECT_EQ(table.play("d3-d4/W").at("c4"), "red N");
}

TEST(Movement, H9_AUnitThatStartsBesideAnEnemyMayLeaveOrTurnAnyOtherWay) {
  const Tabletop table("blue heavy-cavalry d4; red wagons d5");
  EXPECT_EQ(table.reach("d4"), "b4 c3 c4 c5 d2 d3 e3 e4 e5 f4");
  EXPECT_EQ(table.options("d4/"), "d4/E, d4/S, d4/W");
}

TEST(Movement, H9_OnlyASquareMayBeOrderedToItsPresentFacing) {
  EXPECT_EQ(Tabletop("blue infantry d4 square").options("d4/"), "d4/E, d4/N, d4/S, d4/W");
}

TEST(Movement, H9_ArtilleryAndWagonsKeepAwayFromTheEnemy) {
  for (const char* type : {"heavy-artillery", "gun", "rockets", "mortars", "wagons"}) {
    EXPECT_EQ(up_the_lane(type, "red wagons a3"), " | ") << type;
  }
  EXPECT_EQ(up_the_lane("horse-artillery", "red wagons a4"), "a2 | ");
}

TEST(Movement, H34_ArtilleryAndWagonsMayEnterRivers) {
  for (const char* type : {"gun", "horse-artillery", "wagons"}) {
    EXPECT_EQ(up_the_lane(type, "river a2"), "a2 | ") << type;
  }
}

TEST(Movement, H10_RoadGivesOneExtraStep) {
  const std::string road = "road a1 a2 a3 a4 a5 a6 a7 a8";
  EXPECT_EQ(up_the_lane("infantry", road), "a2 a3 | ");
  EXPECT_EQ(up_the_lane("light", road), "a2 a3 | a4");
  EXPECT_EQ(up_the_lane("cavalry", road), "a2 a3 a4 | a5 a6");
}

TEST(Movement, H10_TheExtraStepNeedsRoadFromStartToFinish) {
  for (const char* road : {"road a2 a3", "road a1 a3", "road a1 a2"}) {
    EXPECT_EQ(up_the_lane("infantry", road), "a2 | ") << road;
  }
}

TEST(Movement, H10_TheClimbsOfAMoveTotalOneLevel) {
  EXPECT_EQ(up_the_lane("cavalry", "height 2 a2"), " | ");
  EXPECT_EQ(up_the_lane("cavalry", "height 1 a2 a3; height 2 a4"), "a2 a3 | ");
  EXPECT_EQ(up_the_lane("cavalry", "height 1 a2 a4"), "a2 a3 | ");
  EXPECT_EQ(up_the_lane("cavalry", "height 3 a1; height 1 a3"), "a2 a3 | a4 a5");
  EXPECT_EQ(up_the_lane("infantry", "road a1 a2 a3; height 1 a2; height 2 a3"), "a2 | ");
}

TEST(Movement, H10_CavalryEntersOneWoodsSquareRoadOrNot) {
  EXPECT_EQ(up_the_lane("heavy-cavalry", "woods a2 a3"), "a2 | ");
  EXPECT_EQ(up_the_lane("irregular-cavalry", "woods a2 a6"), "a2 a3 a4 | a5");
  EXPECT_EQ(up_the_lane("cavalry", "woods a2 a3; road a1 a2 a3 a4"), "a2 | ");
  EXPECT_EQ(up_the_lane("cavalry", "woods a1 a2"), "a2 a3 | a4 a5");
}

TEST(Swap, H11_TwoInfantryUnitsChangePlacesForTwoPointsAndKeepTheirFacings) {
  Tabletop table("blue infantry d4 E; blue light d3 W");
  EXPECT_EQ(table.cost("swap d3 d4"), 2);
  EXPECT_EQ(table.play("swap d3 d4").at("d3"), "blue E");
  EXPECT_EQ(table.at("d4"), "blue W");
  EXPECT_EQ(table.options(), "end");
}

TEST(Swap, H11_NeedsAdjacentUnorderedInfantryWithinALevel) {
  const char* const cases[][2] = {
      {"blue infantry c4", "swap c4 d4"},
      {"blue light-infantry-spears e4; height 1 e4", "swap d4 e4"},
      {"blue infantry e4; height 2 e4", ""},
      {"blue infantry e4; height 2 d4", ""},
      {"blue infantry e5", ""},
      {"blue infantry e4 ordered", ""},
      {"blue cavalry e4; blue gun c4; blue wagons d3; red infantry d5", ""},
      {"blue infantry e4; [position] points=1", ""},
  };
  for (const auto& [other, swaps] : cases) {
    EXPECT_EQ(Tabletop(StrCat("blue infantry d4; ", other)).options("swap"), swaps) << other;
  }
}

TEST(Swap, H11_AUnitThatLandsBesideEnemiesAndFacesNoneTurnsClockwise) {
  const std::string words = "blue infantry d4; red wagons c4; red wagons e4; blue infantry d3 ";
  EXPECT_EQ(Tabletop(words + "N").play("swap d3 d4").at("d4"), "blue E");
  EXPECT_EQ(Tabletop(words + "S").play("swap d3 d4").at("d4"), "blue W");
  EXPECT_EQ(Tabletop(words + "W").play("swap d3 d4").at("d4"), "blue W");
}

TEST(FireOrder, H12_NeedsSmallArmsAndATargetAsTheUnitStands) {
  for (const char* unit : {"infantry d4", "light d4", "irregular-cavalry d4"}) {
    EXPECT_TRUE(Tabletop(StrCat("red wagons d6; blue ", unit)).can("fire d4")) << unit;
  }
  for (const char* unit : {"infantry d4 E", "infantry d3", "cavalry d4", "gun d4", "mortars d4"}) {
    EXPECT_EQ(Tabletop(StrCat("red wagons d6; blue ", unit)).options("fire"), "") << unit;
  }
}

TEST(FireOrder, H12_TargetsAreChosenShotByShotInTheFirePhase) {
  Tabletop table(
      "blue infantry d4; blue infantry f4; blue infantry e3; red wagons d6; red wagons e5");
  EXPECT_EQ(table.play("fire d4, fire f4, end").options(), "d4xd6, d4xe5, end, f4xe5");
  EXPECT_EQ(table.play("d4xe5, miss").options(), "end, f4xe5");
}

TEST(Rally, H13_RemovesOneHitFromAUnitWithAGeneral) {
  Tabletop table("blue infantry d4 elite hits=2 square; blue general d4");
  EXPECT_EQ(table.play("rally d4").at("d4"), "blue N hits=1 square");
  EXPECT_FALSE(Tabletop("blue infantry d4; blue general d4").can("rally d4"));
  EXPECT_FALSE(Tabletop("blue infantry d4 hits=1; blue general d3").can("rally d4"));
  EXPECT_FALSE(Tabletop("blue gun d4 hits=1 fired; blue general d4").can("rally d4"));
}

TEST(Rally, AUnitThatRalliesDoesNotShoot) {
  Tabletop table("blue infantry d4 hits=1; blue general d4; red wagons d6");
  EXPECT_EQ(table.play("rally d4, end").phase(), "turn 1 red activation");
}

constexpr const char* kTwoShakenUnits = "blue infantry d4 hits=1; blue infantry e4 hits=1; ";

TEST(Rally, H13_AGeneralRalliesOneUnitATurn) {
  Tabletop table(StrCat(kTwoShakenUnits, "blue general d4"));
  EXPECT_FALSE(table.play("rally d4, Gd4-e4").can("rally e4"));
  EXPECT_TRUE(table.play("end, points 0, end, first blue, points 1").can("rally e4"));
}

TEST(Rally, H36_AGeneralMayRideBeforeOrAfter) {
  const std::string words = StrCat(kTwoShakenUnits, "blue general d4");
  EXPECT_EQ(Tabletop(words).play("Gd4-e4, rally e4").at("e4"), "blue N");
  EXPECT_EQ(Tabletop(words).play("rally d4, Gd4-d1").generals("blue"), "d1");
}

TEST(Rally, H37_OfTwoGeneralsOneWhoHasMovedRalliesAndOneWhoHasNotRalliedRides) {
  for (const char* pair :
       {"blue general d4; blue general d4",  //
        "blue general d4 moved; blue general d4", "blue general d4; blue general d4 moved"}) {
    Tabletop table(StrCat(kTwoShakenUnits, pair));
    EXPECT_TRUE(table.play("rally d4, Gd4-e4").can("rally e4")) << pair;
  }
}

TEST(SquareOrder, H13_IsForLineInfantryOfAnyQualityNotYetInSquare) {
  for (const char* unit : {"infantry d4 militia", "infantry d4 irregular", "infantry-rifles d4"}) {
    EXPECT_EQ(Tabletop(StrCat("blue ", unit)).play("square d4").at("d4"), "blue N square");
  }
  for (const char* unit : {"infantry d4 square", "light d4", "cavalry d4", "gun d4", "wagons d4"}) {
    EXPECT_FALSE(Tabletop(StrCat("blue ", unit)).can("square d4")) << unit;
  }
}

TEST(SquareOrder, H13_AMoveTurnOrSwapEndsASquare) {
  const std::string words = "blue infantry d4 square; blue infantry e4 square";
  EXPECT_EQ(Tabletop(words).play("d4-d5/N").at("d5"), "blue N");
  EXPECT_EQ(Tabletop(words).play("d4/N").at("d4"), "blue N");
  EXPECT_EQ(Tabletop(words).play("swap d4 e4").at("d4"), "blue N");
  EXPECT_EQ(Tabletop(words).play("swap d4 e4").at("e4"), "blue N");
}

std::string ride_up_the_lane(const std::string& words) {
  return Tabletop(StrCat("blue general a1; blue wagons h1; ", words, kLane)).reach("Ga1");
}

TEST(Generals, H14_RideThreeStepsForAPointOnceATurn) {
  EXPECT_EQ(ride_up_the_lane(""), "a2 a3 a4");
  Tabletop table("blue general d4");
  EXPECT_EQ(table.cost("Gd4-f5"), 1);
  EXPECT_EQ(table.play("Gd4-f5").options("G"), "");
}

TEST(Generals, H14_IgnoreFriendsRiversRoadsAndHeightsButNotImpassableGround) {
  for (const char* words :
       {"blue wagons a2", "river a2", "road a1 a2 a3 a4 a5", "height 3 a2", "woods a2 a3"}) {
    EXPECT_EQ(ride_up_the_lane(words), "a2 a3 a4") << words;
  }
  EXPECT_EQ(ride_up_the_lane("impassable a3"), "a2");
}

TEST(Generals, H14_ComeBesideAnEnemyOnlyOnAFriendlyUnit) {
  EXPECT_EQ(ride_up_the_lane("red wagons a4"), "a2");
  EXPECT_EQ(ride_up_the_lane("red wagons a4; blue wagons a3"), "a2 a3");
}

TEST(Generals, H14_BlockNothingAndMayShareASquare) {
  EXPECT_EQ(ride_up_the_lane("blue general a2; red general a3"), "a2 a3 a4");
  EXPECT_EQ(up_the_lane("cavalry", "blue general a2; red general a3"), "a2 a3 | a4 a5");
}

TEST(Generals, H15_GoFreeWithAMoveAndCannotRideAfterIt) {
  Tabletop table("blue cavalry d1; blue general d1; blue wagons a1; [position] points=3");
  EXPECT_EQ(table.play("d1-d5/N").generals("blue"), "d5");
  EXPECT_EQ(table.options("G"), "");
  EXPECT_TRUE(table.can("a1/E"));
}

TEST(Generals, H15_GoWithASwap) {
  Tabletop table("blue infantry d4; blue infantry e4; blue general d4; blue general e4");
  EXPECT_EQ(table.play("swap d4 e4").generals("blue"), "e4 d4");
}

TEST(Generals, H15_OneWhoHasRiddenStaysBehind) {
  Tabletop table("blue infantry d4; blue general d2");
  EXPECT_EQ(table.play("Gd2-d4, d4-d5/N").generals("blue"), "d4");
}

TEST(Generals, H35_ATurnOnTheSpotUsesUpTheirMove) {
  EXPECT_EQ(Tabletop("blue infantry d4; blue general d4").play("d4/E").options("G"), "");
  EXPECT_TRUE(Tabletop("blue infantry d4; blue general d4").play("square d4").can("Gd4-d1"));
}

TEST(Generals, H15_OneAloneIsCapturedByAUnitThatStopsOnOrBesideHim) {
  const char* const cases[][2] = {
      {"d1-d2/N", "lost"}, {"d1-d3/N", "lost"}, {"d1-c2/N", "d3"}, {"d1-d5/N", "d3"}};
  for (const auto& [move, fate] : cases) {
    EXPECT_EQ(Tabletop("blue cavalry d1; red general d3").play(move).generals("red"), fate) << move;
  }
  Tabletop attached("blue cavalry d1; red general d3; red wagons d3");
  EXPECT_EQ(attached.play("d1-d2/N").generals("red"), "d3");
}

TEST(Generals, H15_OneLeftBehindBesideAnEnemyIsCaptured) {
  Tabletop table("blue infantry d4; blue general d2; red wagons d5");
  EXPECT_EQ(table.play("Gd2-d4, d4-d3/N").generals("blue"), "lost");
}

}  // namespace
}  // namespace vedette::testing
