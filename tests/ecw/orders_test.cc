// The board, the turn, movement, victory and arrivals. docs/rules-ecw.md has the rulings.
#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "tests/ecw/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;
using ::testing::HasSubstr;

/// The attacks that blue has after those orders.
std::string attacks_after(const std::string& words, const std::string& orders) {
  Tabletop table(words);
  table.play(orders + ", end");
  return table.phase() == "blue attacks" ? table.options() : "none";
}

TEST(Board, E1_RunsFrom4x4To26x26) {
  EXPECT_EQ(Tabletop("size 4 4; red foot d4").at("d4"), "red S line");
  EXPECT_EQ(Tabletop("size 26 26; red foot z26").at("z26"), "red S line");
  for (const char* size : {"size 3 4", "size 4 3", "size 27 4", "size 4 27"}) {
    EXPECT_THROW(Tabletop{size}, std::runtime_error) << size;
  }
}

TEST(Board, E1_ASideHasUpTo48UnitsAndFourGenerals) {
  const auto army = [](int units, int generals) {
    std::string words = "alone; red foot i9";
    for (int i = 0; i < units; ++i) words += "; blue foot " + name_of(Square{i % 9, i / 9});
    for (int i = 0; i < generals; ++i) words += "; blue general " + name_of(Square{i, 0});
    return words;
  };
  EXPECT_EQ(Tabletop(army(48, 4)).generals(Side::blue), "a1 b1 c1 d1");
  EXPECT_THROW(Tabletop{army(49, 0)}, std::runtime_error);
  EXPECT_THROW(Tabletop{army(1, 5)}, std::runtime_error);
}

TEST(Board, E1_EverySecondColumnSitsHalfAHexNorth) {
  EXPECT_EQ(Tabletop("blue foot a1 NE").reach("a1"), "b1");
  EXPECT_EQ(Tabletop("blue foot b1 NE").reach("b1"), "c2");
  EXPECT_EQ(Tabletop("blue foot b1 SE").reach("b1"), "c1");
  EXPECT_EQ(Tabletop("blue foot a1 SE").reach("a1"), "");
}

TEST(Board, E1_NoUnitSharesAHexOrPassesThroughOne) {
  EXPECT_THROW(Tabletop("blue foot e5; red foot e5"), std::runtime_error);
  EXPECT_EQ(Tabletop("blue foot e5 column; blue foot e6").reach("e5"), "");
  EXPECT_EQ(Tabletop("blue foot e5 column; red foot e7").reach("e5"), "d6 e6 f6");
}

TEST(Moving, E3_E4_EachTypeAndFormationHasItsMove) {
  for (const auto& [unit, last] : {std::pair{"foot e1", 2},
                                   {"foot e1 column", 3},
                                   {"foot e1 unformed", 3},
                                   {"foot e1 undeclared", 2},
                                   {"foot e1 pikes", 1},
                                   {"shot e1", 2},
                                   {"shot e1 column", 3},
                                   {"trotters e1", 4},
                                   {"trotters e1 column", 4},
                                   {"gallopers e1", 4},
                                   {"cuirassiers e1", 3}}) {
    const Tabletop table(StrCat("blue ", unit));
    for (int row = 2; row <= 6; ++row) {
      EXPECT_EQ(table.can(StrCat("e1-e", row, "/N")), row <= last) << unit << " to row " << row;
    }
  }
}

TEST(Moving, E4_FootIsUnformedInCloseTerrainAndReformsOnlyOutside) {
  for (const char* terrain : {"woods", "village", "enclosure"}) {
    EXPECT_EQ(Tabletop(StrCat("blue foot e5; ", terrain, " e6")).play("e5-e6/NE").at("e6"),
              "blue NE unformed");
    EXPECT_EQ(Tabletop(StrCat("blue trotters e5; ", terrain, " e6")).play("e5-e6/N").at("e6"),
              "blue N line");
    Tabletop inside(StrCat("blue foot e5; ", terrain, " e5"));
    EXPECT_EQ(inside.options("e5/"), "e5/NE, e5/NW, e5/S, e5/SE, e5/SW");
    EXPECT_FALSE(inside.can("e5 pikes"));
    EXPECT_EQ(inside.play("e5-e6/N").at("e6"), "blue N unformed");
  }
  EXPECT_EQ(Tabletop("blue foot e5; rough e6").play("e5-e6/N").at("e6"), "blue N line");
}

TEST(Turn, E5_SidesAlternateFromTheFirst) {
  Tabletop table("opening; [options] first=red");
  EXPECT_EQ(table.phase(), "red activation");
  EXPECT_EQ(table.play("counters 1").phase(), "red orders");
  EXPECT_EQ(table.play("end").phase(), "blue activation");
  EXPECT_EQ(table.battle().moment().turn, 1);
  EXPECT_EQ(table.play("counters 1, end").phase(), "red activation");
  EXPECT_EQ(table.battle().moment().turn, 2);
}

TEST(Turn, E5_ADieForEachGeneralLeftAndAtLeastOne) {
  EXPECT_EQ(Tabletop("opening").options(), "counters 1, counters 2, counters 3");
  EXPECT_EQ(Tabletop("opening; blue general a2").dice(), 1);
  EXPECT_EQ(Tabletop("opening; blue general a2; blue general a3; red general a9").dice(), 2);
  EXPECT_EQ(Tabletop("opening; blue general a2; blue general a3 lost=true").dice(), 1);
}

TEST(Turn, E5_UpToFiveCountersAreSaved) {
  for (const auto& [unspent, next] : {std::pair{2, 5}, {5, 8}, {7, 8}}) {
    Tabletop table(StrCat("[position] points=", unspent));
    table.play("end, counters 1, end, counters 3");
    EXPECT_THAT(table.battle().headline(), HasSubstr(StrCat("with ", next, " counters")));
  }
}

TEST(Turn, E5_ACounterOrdersOneUnitOrGeneralOnce) {
  const std::string army = "blue foot e5; blue foot a5; blue general e5; blue general i1";
  EXPECT_EQ(Tabletop(army).play("e5-e6/N").options("e6"), "");
  EXPECT_EQ(Tabletop(army).play("Gi1-i2").reach("Gi2"), "");
  Tabletop table(army + "; [position] points=2");
  EXPECT_EQ(table.play("e5-e6/N").generals(Side::blue), "e6 i1");
  EXPECT_TRUE(table.can("Gi1-i4"));
  EXPECT_FALSE(table.can("Gi1-i5"));
  EXPECT_EQ(table.play("Gi1-i4").options(), "end");
}

TEST(Turn, E6_MovesComeFirstAndThenEachOrderedUnitAttacksOnceInAnyOrder) {
  Tabletop table("blue foot c5; blue foot e5; blue foot g5; red foot c7; red foot e7; red foot g7");
  EXPECT_FALSE(table.play("hold c5, hold g5").can("c5xc7"));
  EXPECT_EQ(table.play("end").options(), "c5xc7, end, g5xg7");
  EXPECT_EQ(table.play("g5xg7, hits 0 flags 0").options(), "c5xc7, end");
  EXPECT_EQ(table.play("end").phase(), "red activation");
}

TEST(Moving, E7_AUnitStepsAheadAndTurns60DegreesFree) {
  EXPECT_EQ(Tabletop("blue foot e5").options("e5-"), "e5-e6/N, e5-e6/NE, e5-e6/NW");
  const Tabletop column("blue foot e5 column");
  EXPECT_EQ(column.reach("e5"), "d6 e6 e7 f6");
  EXPECT_EQ(column.options("e5-f6"), "e5-f6/N, e5-f6/NE, e5-f6/SE");
}

TEST(Moving, E7_AnyOtherTurnOrAChangeOfFormationTakesFootsMoveAndItsAttack) {
  const std::string words = "blue foot e5 unformed; red foot f5";
  EXPECT_EQ(Tabletop("blue foot e5").options("e5/"),
            "e5/N column, e5/N unformed, e5/NE, e5/NW, e5/S, e5/SE, e5/SW");
  EXPECT_EQ(attacks_after(words, "hold e5"), "e5xf5, end");
  for (const char* order : {"e5/NE", "e5/N line", "e5 pikes"}) {
    EXPECT_EQ(attacks_after(words, order), "none") << order;
  }
}

TEST(Moving, E7_HorsePaysAHexForATurnOrAChangeOfFormation) {
  const Tabletop table("blue trotters e5");
  EXPECT_TRUE(table.can("e5-e3/S"));
  EXPECT_FALSE(table.can("e5-e2/S"));
  EXPECT_TRUE(table.can("e5-e7/S"));
  EXPECT_FALSE(table.can("e5-e8/S"));
  EXPECT_TRUE(table.can("e5-e7/N column"));
  EXPECT_FALSE(table.can("e5-e8/N column"));
  EXPECT_TRUE(table.can("e5-e4/S column"));
  EXPECT_FALSE(table.can("e5-e3/S column"));
}

TEST(Moving, E7_FootMayMeleeAfterOneHexButNotAfterTwoAndNeverFires) {
  EXPECT_EQ(attacks_after("blue foot e4; red foot f5", "e4-e5/N"), "e5xf5, end");
  EXPECT_EQ(attacks_after("blue foot e4 unformed; red foot e6", "e4-e5/N"), "e5xe6, end");
  EXPECT_EQ(attacks_after("blue foot e3 unformed; red foot e6", "e3-e5/N"), "none");
  EXPECT_EQ(attacks_after("blue foot e4; red foot e7", "e4-e5/N"), "none");
}

TEST(Moving, E7_TheRoadBonusNeedsAColumnOnTheRoadThroughout) {
  const std::string road = "; road e1 e2 e3 e4 e5 e6";
  EXPECT_TRUE(Tabletop("blue foot e1 column" + road).can("e1-e4/N"));
  EXPECT_FALSE(Tabletop("blue foot e1 column" + road).can("e1-e5/N"));
  EXPECT_FALSE(Tabletop("blue foot e1 unformed" + road).can("e1-e4/N"));
  EXPECT_TRUE(Tabletop("blue trotters e1 column" + road).can("e1-e5/N"));
  EXPECT_FALSE(Tabletop("blue trotters e1" + road).can("e1-e5/N"));
  EXPECT_FALSE(Tabletop("blue trotters e1" + road).can("e1-e4/N column"));
  EXPECT_FALSE(Tabletop("blue trotters e1 column" + road).can("e1-e4/N line"));
  for (const char* gap : {"e2 e3 e4", "e1 e3 e4", "e1 e2 e3"}) {
    EXPECT_FALSE(Tabletop(StrCat("blue foot e1 column; road ", gap)).can("e1-e4/N")) << gap;
  }
}

TEST(Charging, E8_EachTypeHasItsMoveToContact) {
  for (const std::string type : {"trotters", "gallopers", "cuirassiers"}) {
    EXPECT_EQ(attacks_after("red foot e6; blue " + type + " e3", "e3-e5/N"), "e5xe6, end");
  }
  EXPECT_EQ(attacks_after("red foot e6; blue trotters e2", "e2-e5/N"), "none");
  EXPECT_EQ(attacks_after("red foot e6; blue gallopers e2", "e2-e5/N"), "e5xe6, end");
}

TEST(Charging, E8_GoesInOneStraightLineAtTheHexDirectlyAhead) {
  EXPECT_EQ(attacks_after("blue trotters e4; red foot e6; red foot f5", "e4-e5/N"), "e5xe6, end");
  EXPECT_EQ(attacks_after("blue trotters e3; red foot f5", "e3-e5/NE"), "none");
  EXPECT_EQ(attacks_after("blue gallopers e4; red foot g6", "e4-f5/NE"), "none");
}

TEST(Charging, E8_TurnsAndAChangeOfFormationComeOutOfTheMoveToContact) {
  const std::string enemy = "red foot e6; blue ";
  EXPECT_EQ(attacks_after(enemy + "trotters e4 S", "e4-e5/N"), "e5xe6, end");
  EXPECT_EQ(attacks_after(enemy + "trotters e3 S", "e3-e5/N"), "none");
  EXPECT_EQ(attacks_after(enemy + "gallopers e3 S", "e3-e5/N"), "e5xe6, end");
  EXPECT_EQ(attacks_after(enemy + "trotters e4 column", "e4-e5/N line"), "e5xe6, end");
  EXPECT_EQ(attacks_after(enemy + "trotters e4 S column", "e4-e5/N line"), "none");
  EXPECT_EQ(attacks_after(enemy + "gallopers e4 S column", "e4-e5/N line"), "e5xe6, end");
}

TEST(Charging, E2_E8_HorseThatOnlyTurnedOrReformedAttacksAnyFrontHex) {
  const std::string ring =
      "; red foot e6; red foot f5; red foot f4; red foot e4; red foot d4; red foot d5";
  const std::string front = "e5xd5, e5xe6, e5xf5, end";
  EXPECT_EQ(attacks_after("blue foot e5" + ring, "hold e5"), front);
  EXPECT_EQ(attacks_after("blue trotters e5 S" + ring, "e5/N"), front);
  EXPECT_EQ(attacks_after("blue trotters e5 S column" + ring, "e5/N line"), front);
  EXPECT_EQ(attacks_after("blue trotters e5" + ring, "e5/N column"), "none");
}

TEST(Moving, E16_TerrainEndsAMoveEvenOnARoad) {
  for (const char* terrain : {"woods", "village", "enclosure", "rough", "ford"}) {
    EXPECT_EQ(Tabletop(StrCat("blue foot e5 column; road e5 e6 e7; ", terrain, " e6")).reach("e5"),
              "e6");
    EXPECT_TRUE(Tabletop(StrCat("blue trotters e5; ", terrain, " e5")).can("e5-e8/N"));
  }
  EXPECT_TRUE(Tabletop("blue trotters e5; height 3 e6 e8").can("e5-e8/N"));
}

TEST(Moving, E7_E16_HorsePaysForNoTurnInAHexThatEndsItsMove) {
  EXPECT_EQ(Tabletop("blue cuirassiers e5; rough e6").options("e5-e6/S"), "");
  EXPECT_EQ(Tabletop("blue cuirassiers e5").options("e5-e6/S"), "e5-e6/S, e5-e6/SE, e5-e6/SW");
}

TEST(Moving, E16_ARiverIsCrossedOnlyByARoad) {
  EXPECT_EQ(Tabletop("blue foot e5 column; river e6").reach("e5"), "");
  EXPECT_EQ(Tabletop("blue foot e5 column; river e6; road e6").reach("e5"), "d6 e6 e7 f6");
}

TEST(Moving, E16_NoAttackInTheTurnOfEnteringCloseTerrain) {
  const std::string words = "blue foot e4; red foot e6; ";
  for (const char* terrain : {"woods e5", "village e5", "enclosure e5"}) {
    EXPECT_EQ(attacks_after(words + terrain, "e4-e5/N"), "none") << terrain;
  }
  EXPECT_EQ(attacks_after(words + "rough e5", "e4-e5/N"), "e5xe6, end");
  EXPECT_EQ(attacks_after(words + "ford e5", "e4-e5/N"), "e5xe6, end");
  EXPECT_EQ(attacks_after("blue gallopers e4; red foot e6; woods e5", "e4-e5/N"), "none");
}

TEST(Generals, E15_ALoneGeneralBlocksTheEnemy) {
  EXPECT_EQ(Tabletop("blue foot e5 column; red general e6").reach("e5"), "");
  EXPECT_EQ(Tabletop("blue foot e5 column; blue general e6").reach("e5"), "d6 e6 e7 f6");
}

TEST(Generals, E19_AHexHoldsOne) {
  EXPECT_THROW(Tabletop("blue general e5; blue general e5"), std::runtime_error);
  EXPECT_FALSE(Tabletop("blue general e5; blue general e6").can("Ge5-e6"));
  EXPECT_EQ(Tabletop("blue foot e5 column; blue general e5; blue general e6").reach("e5"), "");
}

TEST(Generals, E19_HeGoesWithHisUnitsOrderUnlessHeHasHadHisOwn) {
  EXPECT_EQ(Tabletop("blue foot e5; blue general e5").play("hold e5").reach("Ge5"), "");
  EXPECT_EQ(Tabletop("blue foot e5; blue general e5").play("Ge5-e4, e5-e6/N").generals(Side::blue),
            "e4");
  EXPECT_EQ(Tabletop("blue foot e5; blue general e4").play("Ge4-e5, e5-e6/N").generals(Side::blue),
            "e5");
}

TEST(Generals, E19_HeRidesThroughFriendsButNotEnemiesOrRiversAndStopsInTerrain) {
  const std::string lane = "blue general a2; river b1 b2 b3 b4 b5; ";
  EXPECT_EQ(Tabletop(lane + "blue foot a3; blue general a4").reach("Ga2"), "a1 a3 a5");
  EXPECT_EQ(Tabletop(lane + "red foot a4").reach("Ga2"), "a1 a3");
  EXPECT_EQ(Tabletop(lane + "red general a4").reach("Ga2"), "a1 a3");
  EXPECT_EQ(Tabletop(lane + "rough a4").reach("Ga2"), "a1 a3 a4");
}

TEST(Orders, E20_AnyUnitButAColumnMayHoldEvenWithNoTarget) {
  for (const char* unit : {"foot e5", "foot e5 pikes", "shot e5 undeclared", "trotters e5"}) {
    EXPECT_TRUE(Tabletop(StrCat("blue ", unit)).can("hold e5")) << unit;
  }
  EXPECT_FALSE(Tabletop("blue foot e5 column").can("hold e5"));
  EXPECT_FALSE(Tabletop("blue trotters e5 column").can("hold e5"));
  EXPECT_EQ(attacks_after("blue foot e5; blue foot e6 NE; red foot e7", "hold e5, e6-f6/SE"),
            "e5xe7, end");
}

TEST(Orders, E3_E21_TheFormationsThatCanBeOrdered) {
  EXPECT_EQ(Tabletop("blue foot e5 undeclared").options("e5/N "),
            "e5/N column, e5/N line, e5/N unformed");
  EXPECT_TRUE(Tabletop("blue foot e5 undeclared").can("e5 pikes"));
  EXPECT_FALSE(Tabletop("blue foot e5").can("e5/N undeclared"));
  EXPECT_FALSE(Tabletop("blue shot e5").can("e5 pikes"));
  EXPECT_EQ(Tabletop("blue trotters e5").options("e5/N "), "e5/N column");
}

TEST(Orders, E21_FootKeepsItsFacingWhenItReformsExceptOutOfPikes) {
  EXPECT_FALSE(Tabletop("blue foot e5 column").can("e5/NE line"));
  Tabletop pikes("blue foot e5 pikes");
  EXPECT_FALSE(pikes.can("e5/SW"));
  EXPECT_EQ(pikes.play("e5/SW line").at("e5"), "blue SW line");
}

TEST(Orders, E21_PikesAttackAnyNeighbour) {
  EXPECT_EQ(attacks_after("blue foot e5 pikes; red foot e4; red foot f4", "hold e5"),
            "e5xe4, e5xf4, end");
}

TEST(Victory, E17_ABannerForEachUnitAndGeneral) {
  Tabletop table = blows("blue foot e5; red foot e6; red general e6");
  EXPECT_EQ(table.play("hits 3 flags 0").banners(Side::blue), 1);
  EXPECT_EQ(table.play("falls").banners(Side::blue), 2);
  EXPECT_EQ(table.banners(Side::red), 0);
}

TEST(Victory, E17_TheTargetWinsAtOnceEvenInTheMiddleOfACombat) {
  Tabletop table = blows("blue foot e5; red foot e6; red general e6; [red] lost=4");
  EXPECT_EQ(table.play("hits 1 flags 2, falls").phase(), "over");
  EXPECT_EQ(table.battle().score(), 1);
}

TEST(Victory, E17_AnObjectiveCountsFromTheStartOfTheTurnUntilItsUnitLeaves) {
  Tabletop table("blue foot e4; objective e5 points=2");
  EXPECT_EQ(table.play("e4-e5/N, end, counters 1").banners(Side::blue), 0);
  EXPECT_EQ(table.play("end").banners(Side::blue), 2);
  EXPECT_EQ(table.play("counters 1, e5/NE, end, counters 1, end").banners(Side::blue), 2);
  EXPECT_EQ(table.play("counters 1, e5-f5/N").banners(Side::blue), 0);
  const std::string held = "blue foot e5; red foot e6; objective e6 held=true";
  EXPECT_EQ(blows(held).banners(Side::red), 1);
  EXPECT_EQ(blows(held).play("hits 0 flags 1, retreat e6-e7").banners(Side::red), 0);
  EXPECT_EQ(blows(held).play("hits 3 flags 0").banners(Side::red), 0);
}

TEST(Victory, E17_AnObjectiveNeedsAUnitOfASideThatItCountsFor) {
  EXPECT_EQ(Tabletop("opening; blue foot e5; objective e5 only_for=blue").banners(Side::blue), 1);
  EXPECT_EQ(Tabletop("opening; blue foot e5; objective e5 only_for=red").banners(Side::blue), 0);
  EXPECT_EQ(Tabletop("opening; blue general e5; objective e5").banners(Side::blue), 0);
  EXPECT_EQ(Tabletop("red foot e5; objective e5 points=5").play("end").battle().score(), 0);
}

TEST(Victory, E17_AfterTheLastTurnMoreBannersWin) {
  const std::string last = "[position] turn=30 points=0; ";
  EXPECT_EQ(Tabletop(last).play("end").phase(), "red activation");
  for (const auto& [losses, score] :
       {std::pair{"[red] lost=1", 1.0}, {"[blue] lost=1", 0.0}, {"", 0.5}}) {
    Tabletop table(last + losses);
    EXPECT_EQ(table.play("end, counters 1, end").phase(), "over");
    EXPECT_EQ(table.battle().score(), score);
  }
}

TEST(Victory, E18_ASideWithNoUnitOnTheFieldOrToComeLosesAtOnce) {
  const std::string words = "alone; blue foot e5; red foot e6; red general a9; [blue] lost=3";
  Tabletop table = blows(words);
  EXPECT_EQ(table.play("hits 3 flags 0").phase(), "over");
  EXPECT_EQ(table.battle().score(), 1);
  EXPECT_EQ(blows(words + "; red foot i9 arrives=4").play("hits 3 flags 0").phase(),
            "blue advance");
}

TEST(Arrivals, E17_ComeAtTheStartOfTheWholeTurn) {
  Tabletop table("red foot e9 column arrives=2; red foot c9 line arrives=2; woods c9");
  EXPECT_EQ(table.play("end, counters 1").at("e9"), "empty");
  EXPECT_EQ(table.play("end").phase(), "blue activation");
  EXPECT_EQ(table.at("e9"), "red S column");
  EXPECT_EQ(table.at("c9"), "red S unformed");
}

TEST(Arrivals, E17_TakeTheNearestFreeHexThatIsClearOfTheEnemy) {
  const auto after_a_turn = [](const std::string& words, const char* hex) {
    return Tabletop("blue foot e5 column arrives=2; " + words).play("end, counters 1, end").at(hex);
  };
  EXPECT_EQ(after_a_turn("blue foot e5", "e4"), "blue N column");
  EXPECT_EQ(after_a_turn("blue foot e5; river e4", "d4"), "blue N column");
  EXPECT_EQ(after_a_turn("red foot e4", "d5"), "blue N column");
}

}  // namespace
}  // namespace vedette::testing
