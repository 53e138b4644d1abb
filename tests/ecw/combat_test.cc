// Fire, melee and what follows them. docs/rules-ecw.md has the rulings.
#include <absl/strings/str_cat.h>
#include <gtest/gtest.h>

#include "tests/ecw/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

/// With which the unit on e5 fires at that hex, or 0 if it cannot.
int fire_dice(const std::string& words, const std::string& target = "e7") {
  Tabletop table(words);
  if (table.can("hold e5")) table.play("hold e5");
  return table.play("end").can("e5x" + target) ? table.play("e5x" + target).dice() : 0;
}

/// With which the unit on e5 attacks e6, or 0 if it cannot.
int attack_dice(const std::string& words) {
  Tabletop table(words);
  if (table.can("hold e5")) table.play("hold e5");
  return table.play("end").can("e5xe6") ? table.play("e5xe6, stand e6").dice() : 0;
}

/// With which the unit on e6 answers an attack that missed.
int battle_back_dice(const std::string& words) {
  Tabletop table = blows(words);
  return table.play("hits 0 flags 0").phase() == "blue battle-roll" ? table.dice() : 0;
}

TEST(Dice, E3_E4_InMelee) {
  for (const auto& [type, keys, attacking, defending] : {std::tuple{"foot", "", 4, 4},
                                                         {"foot", "hits=1", 3, 3},
                                                         {"foot", "hits=2", 2, 2},
                                                         {"shot", "", 2, 2},
                                                         {"shot", "hits=1", 1, 1},
                                                         {"trotters", "", 3, 3},
                                                         {"trotters", "bases=4 hits=3", 1, 1},
                                                         {"gallopers", "", 4, 3},
                                                         {"gallopers", "bases=4", 5, 4},
                                                         {"cuirassiers", "", 4, 4},
                                                         {"cuirassiers", "bases=2", 3, 3},
                                                         {"foot", "unformed", 1, 1},
                                                         {"foot", "undeclared", 1, 1},
                                                         {"foot", "pikes", 1, 1},
                                                         {"foot", "column", 0, 0},
                                                         {"gallopers", "column", 0, 0}}) {
    SCOPED_TRACE(StrCat(type, " ", keys));
    EXPECT_EQ(attack_dice(StrCat("red foot e6; blue ", type, " e5 ", keys)), attacking);
    EXPECT_EQ(battle_back_dice(StrCat("blue foot e5; red ", type, " e6 ", keys)), defending);
  }
}

TEST(Dice, E3_E4_InFire) {
  for (const auto& [unit, dice] : {std::pair{"foot e5", 2},
                                   {"foot e5 hits=1", 1},
                                   {"foot e5 hits=2", 1},
                                   {"shot e5", 2},
                                   {"shot e5 hits=1", 1},
                                   {"foot e5 unformed", 1},
                                   {"shot e5 undeclared", 1},
                                   {"foot e5 pikes", 0},
                                   {"foot e5 column", 0},
                                   {"trotters e5", 0}}) {
    EXPECT_EQ(fire_dice(StrCat("red foot e7; blue ", unit)), dice) << unit;
  }
}

TEST(Dice, E3_AUnitIsDestroyedWhenItsLossesEqualItsBases) {
  EXPECT_EQ(blows("blue foot e5; red foot e6").play("hits 2 flags 0").at("e6"),
            "red S line hits=2");
  EXPECT_EQ(blows("blue foot e5; red shot e6").play("hits 2 flags 0").at("e6"), "empty");
  EXPECT_EQ(blows("blue foot e5; red trotters e6 bases=4 hits=1").play("hits 3 flags 0").at("e6"),
            "empty");
}

TEST(Dice, E16_TerrainTakesThemAway) {
  // Out of 2 for fire, 4 for Foot and 4 for cuirassiers.
  for (const auto& [terrain, fire, foot, horse] : {std::tuple{"woods", 1, 3, 2},
                                                   {"village", 0, 2, 1},
                                                   {"enclosure", 1, 3, 2},
                                                   {"rough", 2, 4, 3},
                                                   {"ford", 2, 3, 3},
                                                   {"height 1", 1, 3, 3},
                                                   {"height 3", 1, 3, 3}}) {
    SCOPED_TRACE(terrain);
    EXPECT_EQ(fire_dice(StrCat("blue foot e5; red foot e7; ", terrain, " e7")), fire);
    EXPECT_EQ(attack_dice(StrCat("blue foot e5; red foot e6; ", terrain, " e6")), foot);
    EXPECT_EQ(attack_dice(StrCat("blue cuirassiers e5; red foot e6; ", terrain, " e6")), horse);
  }
}

TEST(Dice, E16_AndSoDoesTheGroundThatAUnitFightsFrom) {
  // Foot is unformed in the first three, and has 1 die to begin with.
  for (const auto& [terrain, fire, foot, horse] : {std::tuple{"woods", 1, 1, 2},
                                                   {"village", 1, 1, 1},
                                                   {"enclosure", 1, 1, 2},
                                                   {"rough", 2, 4, 3},
                                                   {"ford", 1, 3, 3},
                                                   {"height 1", 2, 4, 3}}) {
    SCOPED_TRACE(terrain);
    EXPECT_EQ(fire_dice(StrCat("blue foot e5; red foot e7; ", terrain, " e5")), fire);
    EXPECT_EQ(attack_dice(StrCat("blue foot e5; red foot e6; ", terrain, " e5")), foot);
    EXPECT_EQ(attack_dice(StrCat("blue cuirassiers e5; red foot e6; ", terrain, " e5")), horse);
  }
  EXPECT_EQ(attack_dice("blue cuirassiers e5; red foot e6; rough e5 e6; height 1 e6"), 1);
  EXPECT_EQ(attack_dice("blue cuirassiers e5; red foot e6; height 1 e5 e6; river e6; road e6"), 4);
}

TEST(Dice, E16_AnAttackNeedsOneWhichMayBeTheFlankDie) {
  EXPECT_EQ(attack_dice("blue trotters e5; red foot e6; village e6"), 0);
  EXPECT_EQ(attack_dice("blue trotters e5; red foot e6 N; village e6"), 1);
  EXPECT_EQ(attack_dice("blue trotters e5 hits=1; red foot e6 N; village e6"), 0);
}

TEST(Fire, E2_E3_ReachesTwoHexesInTheArcWithItsEdges) {
  for (const std::string target : {"c6", "d6", "e7", "f6", "g6"}) {
    EXPECT_EQ(fire_dice("blue foot e5; red foot " + target, target), 2) << target;
  }
  for (const std::string target : {"c5", "g5", "g4", "e3", "e8", "f7"}) {
    EXPECT_EQ(fire_dice("blue foot e5; red foot " + target, target), 0) << target;
  }
}

TEST(Fire, E10_NotWhileAdjacentToAnEnemyUnit) {
  EXPECT_EQ(fire_dice("blue foot e5; red foot e7; red foot e4"), 0);
  EXPECT_EQ(fire_dice("blue foot e5; red foot e7; red general e4"), 2);
  EXPECT_EQ(fire_dice("blue foot e5; red foot e7; blue foot e4"), 2);
}

TEST(Fire, E10_WhatBlocksSight) {
  const std::string words = "blue foot e5; red foot e7; ";
  for (const char* wall : {"blue foot e6", "woods e6", "village e6", "height 1 e6"}) {
    EXPECT_EQ(fire_dice(words + wall), 0) << wall;
  }
  for (const char* open : {"blue general e6", "red general e6", "enclosure e6", "rough e6",
                           "river e6", "height 1 e5 e6"}) {
    EXPECT_EQ(fire_dice(words + open), 2) << open;
  }
  EXPECT_EQ(fire_dice(words + "height 1 e6 e7"), 1);
}

TEST(Fire, E10_AlongAHexsideBothHexesMustBlock) {
  const std::string words = "blue foot e5; red foot f6; ";
  EXPECT_EQ(fire_dice(words + "woods e6", "f6"), 2);
  EXPECT_EQ(fire_dice(words + "blue foot f5", "f6"), 2);
  EXPECT_EQ(fire_dice(words + "woods e6; blue foot f5", "f6"), 0);
}

TEST(Fire, E12_E13_E14_BringsNoReactionFlankDieBattleBackOrAdvance) {
  for (const char* roll : {"hits 0 flags 0", "hits 2 flags 0"}) {
    Tabletop table("blue foot e5; red shot e7 N");
    EXPECT_EQ(table.play("hold e5, end, e5xe7").phase(), "blue battle-roll");
    EXPECT_EQ(table.dice(), 2);
    EXPECT_EQ(table.play(roll).phase(), "red activation");
  }
}

TEST(Flags, E9_HitsComeFirstThenTheGeneralsCheckThenFlags) {
  const std::string words = "blue foot e5; red foot e6; red general e6";
  Tabletop table = blows(words);
  EXPECT_EQ(table.play("hits 1 flags 1").at("e6"), "red S line hits=1");
  EXPECT_EQ(table.options(), "escapes, falls");
  EXPECT_EQ(table.play("escapes").options(), "ignore 0, ignore 1");
  EXPECT_EQ(blows(words).play("hits 1 flags 1, falls").phase(), "blue retreat");
}

TEST(Flags, E11_TheOwnerRetreatsByAnyRearwardHexsideAndKeepsHisFacing) {
  Tabletop table = blows("blue foot e5; red foot e6 SW");
  EXPECT_EQ(table.play("hits 0 flags 2").battle().actor(), Actor::red);
  EXPECT_EQ(table.options(), "retreat e6-d6, retreat e6-e7, retreat e6-f6");
  EXPECT_EQ(table.play("retreat e6-f6, retreat f6-g7").at("g7"), "red SW line");
  Tabletop attacker = blows("blue foot e5; red foot e6");
  EXPECT_EQ(attacker.play("hits 0 flags 0, hits 0 flags 1").battle().actor(), Actor::blue);
  EXPECT_EQ(attacker.options(), "retreat e5-d4, retreat e5-e4, retreat e5-f4");
}

TEST(Flags, E11_ClassesThreeAndFourRetreatDouble) {
  for (const auto& [grade, hex] : {std::pair{2, "e7"}, {3, "e8"}, {4, "e8"}}) {
    Tabletop table = blows(StrCat("river d6 f6 d7 f7; blue foot e5; red foot e6 class=", grade));
    EXPECT_EQ(table.play("hits 0 flags 1").at(hex), "red S line") << grade;
  }
}

TEST(Flags, E11_EachHexThatCannotBeMadeIsALoss) {
  const std::string words = "blue foot e5; red foot e6; river d6; red foot f6; ";
  EXPECT_EQ(blows(words + "blue general e7").play("hits 0 flags 2").at("e6"), "red S line hits=2");
  EXPECT_EQ(blows(words + "size 9 7; river d7 f7").play("hits 0 flags 2").at("e7"),
            "red S line hits=1");
  EXPECT_EQ(blows(words + "river e7").play("hits 1 flags 2").banners(Side::blue), 1);
}

TEST(Flags, E11_TerrainDoesNotStopARetreatButUnformsFoot) {
  Tabletop table = blows("blue foot e5; red foot e6; woods e7");
  EXPECT_EQ(table.play("hits 0 flags 2, retreat e6-e7, retreat e7-e8").at("e8"), "red S unformed");
}

TEST(Flags, E11_OneMayBeIgnoredForAGeneralForSupportAndForClassOne) {
  const auto choices = [](const std::string& more, const char* roll = "hits 0 flags 4") {
    return blows("blue foot e5; red foot e6 " + more).play(roll).options("ignore");
  };
  EXPECT_EQ(choices("; red foot d6; red general f6"), "");
  EXPECT_EQ(choices("; red foot d6; red foot f5"), "ignore 0, ignore 1");
  EXPECT_EQ(choices("; red general e6"), "ignore 0, ignore 1");
  EXPECT_EQ(choices("class=1"), "ignore 0, ignore 1");
  const std::string all = "class=1; red general e6; red foot d6; red foot f6";
  EXPECT_EQ(choices(all), "ignore 0, ignore 1, ignore 2, ignore 3");
  EXPECT_EQ(choices(all, "hits 0 flags 1"), "ignore 0, ignore 1");
}

TEST(Flags, E11_PikesTakeRetreatsAsLosses) {
  EXPECT_EQ(blows("blue foot e5; red foot e6 pikes").play("hits 0 flags 1").at("e6"),
            "red S pikes hits=1");
  EXPECT_EQ(blows("blue foot e5; red foot e6 pikes class=3").play("hits 0 flags 1").at("e6"),
            "red S pikes hits=2");
}

TEST(Reaction, E12_TheDefenderTakesOneTestForFrontFormationOrBoth) {
  const std::string words = "blue foot e5; red foot e6 N column";
  EXPECT_EQ(melee(words).battle().actor(), Actor::red);
  EXPECT_FALSE(melee(words).can("react e6/N column"));
  EXPECT_EQ(melee(words).play("react e6/S column, pass").at("e6"), "red S column");
  EXPECT_EQ(melee(words).play("react e6/N line, pass").at("e6"), "red N line");
  EXPECT_EQ(melee(words).play("react e6/SE line, pass").at("e6"), "red SE line");
  EXPECT_EQ(melee(words).play("react e6/SE line, fail").phase(), "blue battle-roll");
}

TEST(Reaction, E12_FootThatFailsToReformIsUnformedOnItsOldFront) {
  const std::string words = "blue foot e5; red foot e6 N";
  EXPECT_EQ(melee(words).play("react e6 pikes, fail").at("e6"), "red N unformed");
  EXPECT_EQ(melee(words + " column").play("react e6/S line, fail").at("e6"), "red N unformed");
  EXPECT_EQ(melee(words).play("react e6/S line, fail").at("e6"), "red N line");
  EXPECT_EQ(melee("blue foot e5; red trotters e6 N column").play("react e6/S line, fail").at("e6"),
            "red N column");
}

TEST(Reaction, E4_E21_OnlyIntoAFormationThatCouldBeOrdered) {
  const auto choices = [](const std::string& unit) {
    return melee("blue foot e5; red " + unit).options("react e6/N ");
  };
  EXPECT_EQ(choices("foot e6"), "react e6/N column, react e6/N line, react e6/N unformed");
  EXPECT_EQ(choices("foot e6 pikes"), choices("foot e6"));
  EXPECT_EQ(choices("trotters e6"), "react e6/N column, react e6/N line");
  EXPECT_EQ(choices("foot e6; woods e6"), "react e6/N unformed");
  EXPECT_FALSE(melee("blue foot e5; red shot e6").can("react e6 pikes"));
}

TEST(Melee, E2_E12_AFlankOrRearAttackGainsADieAndIsNotBattledBack) {
  for (const std::string facing : {"N", "NE", "SE", "S", "SW", "NW"}) {
    const std::string words = "blue foot e5; red foot e6 " + facing;
    EXPECT_EQ(attack_dice(words), facing[0] == 'N' ? 5 : 4) << facing;
    EXPECT_EQ(battle_back_dice(words), facing[0] == 'N' ? 0 : 4) << facing;
  }
  Tabletop turned = melee("blue foot e5; red trotters e6 N");
  EXPECT_EQ(turned.play("react e6/SW line, pass").dice(), 4);
  EXPECT_EQ(turned.play("hits 0 flags 0").dice(), 3);
}

TEST(Melee, E12_PikesHaveNoFlankAndLeaveHorseOneDieBeforeTerrain) {
  EXPECT_EQ(attack_dice("blue foot e5; red foot e6 N pikes"), 4);
  EXPECT_EQ(attack_dice("blue gallopers e5; red foot e6 N pikes"), 1);
  EXPECT_EQ(battle_back_dice("blue gallopers e5; red foot e6 N pikes"), 1);
  EXPECT_EQ(battle_back_dice("blue foot e5 pikes; red cuirassiers e6"), 1);
  EXPECT_EQ(attack_dice("blue gallopers e5; red foot e6 pikes; rough e6"), 0);
}

TEST(Melee, E12_AnAttackLeftWithNoDiceByAReactionIsStillBattledBack) {
  Tabletop table = melee("blue trotters e5; red foot e6; height 1 e6");
  EXPECT_EQ(table.play("react e6 pikes, pass").dice(), 1);
  EXPECT_EQ(table.play("hits 1 flags 0").at("e5"), "blue N line hits=1");
  EXPECT_EQ(table.phase(), "red activation");
}

TEST(Melee, E13_ADefenderStillInItsHexBattlesBackWithWhatItHasLeft) {
  const std::string words = "blue foot e5; red foot e6";
  Tabletop table = blows(words);
  EXPECT_EQ(table.play("hits 2 flags 0").dice(), 2);
  EXPECT_EQ(table.play("hits 1 flags 0").at("e5"), "blue N line hits=1");
  EXPECT_EQ(table.phase(), "red activation");
  EXPECT_EQ(blows(words + "; river d6 e7 f6").play("hits 0 flags 1").dice(), 3);
  EXPECT_EQ(blows(words + " class=1").play("hits 0 flags 1, ignore 1").dice(), 4);
  EXPECT_EQ(blows(words).play("hits 0 flags 1, retreat e6-e7").phase(), "blue advance");
  EXPECT_EQ(blows(words).play("hits 0 flags 0, hits 3 flags 0").phase(), "red activation");
}

TEST(Melee, E13_TerrainLeavesABattleBackAtLeastOneDie) {
  EXPECT_EQ(battle_back_dice("blue foot e5; red foot e6; village e5"), 2);
  EXPECT_EQ(battle_back_dice("blue foot e5; red trotters e6 hits=1; village e5"), 1);
}

TEST(Melee, E13_GallopersStrikeFirstAndOnlyOnce) {
  const std::string words = "blue trotters e5; red gallopers e6";
  Tabletop table = blows(words);
  EXPECT_EQ(table.dice(), 3);
  EXPECT_EQ(table.play("hits 1 flags 0").at("e5"), "blue N line hits=1");
  EXPECT_EQ(table.dice(), 2);
  EXPECT_EQ(table.play("hits 1 flags 0").at("e6"), "red S line hits=1");
  EXPECT_EQ(table.phase(), "red activation");
  EXPECT_EQ(blows(words).play("hits 0 flags 1, retreat e5-e4").phase(), "red activation");
}

TEST(Melee, E13_ButOnlyToTheirFrontAndAgainstHorseThatIsNotGallopers) {
  for (const char* words :
       {"blue foot e5; red gallopers e6", "blue gallopers e5; red gallopers e6",
        "blue trotters e5; red gallopers e6 N", "blue trotters e5; red cuirassiers e6",
        "blue trotters e5; red gallopers e6 column"}) {
    EXPECT_EQ(blows(words).play("hits 1 flags 0").at("e5"), "blue N line") << words;
  }
  Tabletop turned = melee("blue cuirassiers e5; red gallopers e6 N");
  EXPECT_EQ(turned.play("react e6/S line, pass, hits 1 flags 0").at("e5"), "blue N line hits=1");
}

/// The attacker has destroyed the shot on e6.
Tabletop cleared(const std::string& words) {
  Tabletop table = blows("red shot e6 hits=1; " + words);
  table.play("hits 1 flags 0");
  return table;
}

TEST(Advance, E14_FacesTheWayThatItWentWithTheFreeTurn) {
  Tabletop table = cleared("blue foot e5 NE; blue general e5; red foot e7");
  EXPECT_EQ(table.options(), "advance e5-e6/N, advance e5-e6/NE, advance e5-e6/NW, end");
  EXPECT_EQ(table.play("advance e5-e6/NW").at("e6"), "blue NW line");
  EXPECT_EQ(table.generals(Side::blue), "e6");
  EXPECT_EQ(table.phase(), "red activation");
  EXPECT_EQ(cleared("blue foot e5; woods e6").play("advance e5-e6/N").at("e6"), "blue N unformed");
  EXPECT_EQ(cleared("blue trotters e5; red foot f5").play("end").phase(), "red activation");
}

TEST(Advance, E21_PikesStayWhereTheyAre) {
  EXPECT_EQ(cleared("blue foot e5 pikes").phase(), "red activation");
}

TEST(Advance, E14_HorseBreaksThroughDirectlyAheadUnlessTheHexTakenEndsAMove) {
  EXPECT_EQ(cleared("blue trotters e5").play("advance e5-e6/NE").options(),
            "advance e6-f6/N, advance e6-f6/NE, advance e6-f6/SE, end");
  EXPECT_EQ(cleared("blue trotters e5; rough e6").play("advance e5-e6/N").phase(),
            "red activation");
}

TEST(Advance, E14_TheSecondMeleeIsAgainstAnyFrontHexButNotFromCloseTerrain) {
  const std::string words = "blue gallopers e5; red foot d6; red foot f6; red foot f5; ";
  EXPECT_EQ(cleared(words).play("advance e5-e6/N, end").options(), "e6xd6, e6xf6, end");
  EXPECT_EQ(cleared(words + "rough e6").play("advance e5-e6/N").options(), "e6xd6, e6xf6, end");
  EXPECT_EQ(cleared(words + "woods e6").play("advance e5-e6/N").phase(), "red activation");
  EXPECT_EQ(cleared(words).play("advance e5-e6/N, end, end").phase(), "red activation");
}

TEST(Advance, E14_TheSecondMeleeMayTakeItsHexAndNoMore) {
  Tabletop table = cleared("blue trotters e5; red shot e8; red foot f8");
  table.play("advance e5-e6/N, advance e6-e7/N, e7xe8, stand e8, hits 2 flags 0, advance e7-e8/N");
  EXPECT_EQ(table.at("e8"), "blue N line");
  EXPECT_EQ(table.phase(), "red activation");
}

TEST(Generals, E19_HeAlwaysGoesAlongOnARetreatOrAdvance) {
  Tabletop retreat = blows("blue foot e5; red foot e6; red general e6; red general e7");
  EXPECT_EQ(retreat.play("hits 0 flags 1, ignore 0").options(), "retreat e6-d6, retreat e6-f6");
  EXPECT_EQ(retreat.play("retreat e6-f6").generals(Side::red), "f6 e7");
  Tabletop advance("blue foot e5; blue general e4; red shot e6");
  advance.play("Ge4-e5, hold e5, end, e5xe6, stand e6, hits 2 flags 0, advance e5-e6/N");
  EXPECT_EQ(advance.generals(Side::blue), "e6");
}

TEST(Generals, E15_HeIsCheckedForEachBatchOfLosses) {
  Tabletop table = blows("blue foot e5; red foot e6; red general e6; river d6 e7 f6");
  EXPECT_EQ(table.play("hits 1 flags 1").dice(), 2);
  EXPECT_EQ(table.play("escapes, ignore 0").phase(), "blue general-roll");
  EXPECT_EQ(table.play("escapes").phase(), "blue battle-roll");
  EXPECT_EQ(table.at("e6"), "red S line hits=2");
  EXPECT_EQ(blows("blue foot e5; red foot e6; red general e6").play("hits 0 flags 0").dice(), 4);
  EXPECT_EQ(blows("blue foot e5; red foot e6; blue general e5")
                .play("hits 0 flags 0, hits 1 flags 0")
                .phase(),
            "blue general-roll");
}

TEST(Generals, E15_E19_HeRetiresUpToThreeHexesThroughFriendsAndTerrain) {
  Tabletop table = blows(
      "size 9 11; blue foot e5; red foot e6; red general e6; woods e7; red foot e8; "
      "river d6 d7 d8 d9 f6 f7 f8 f9");
  EXPECT_EQ(table.play("hits 3 flags 0").dice(), 1);
  EXPECT_EQ(table.play("escapes").options(), "Ge6-e7, Ge6-e8, Ge6-e9");
  EXPECT_EQ(table.battle().actor(), Actor::red);
  EXPECT_EQ(table.play("Ge6-e8").phase(), "blue advance");
}

TEST(Generals, E15_ALoneGeneralIsAttackedOnlyInMeleeAndCapturedIfHeCannotRetire) {
  EXPECT_EQ(fire_dice("blue foot e5; red general e7"), 0);
  const std::string words = "blue foot e5; red general e6";
  EXPECT_EQ(melee(words).dice(), 4);
  EXPECT_EQ(melee(words).play("falls").banners(Side::blue), 1);
  EXPECT_EQ(melee(words).play("escapes, Ge6-e7").phase(), "blue advance");
  EXPECT_EQ(melee(words + "; river d6 f6; blue foot e7").play("escapes").banners(Side::blue), 1);
}

}  // namespace
}  // namespace vedette::testing
