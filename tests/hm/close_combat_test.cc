// Reactions, dice, modifiers, results, retreats and exploitation. docs/rules-hm.md has the rulings.
// Blue attacks, and the defender is on d5, facing south towards d4 unless the test turns it.
#include <absl/strings/str_cat.h>
#include <gtest/gtest.h>

#include <cmath>

#include "tests/hm/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

/// Red's turn has come, so blue's close combat is over.
constexpr const char* kAllFought = "turn 1 red activation";

Tabletop melee(const std::string& words) {
  return Tabletop(words + "; [blue] break_point=1; [red] break_point=1; red wagons h8; " +
                  "blue wagons h1; [position] phase=close-combat");
}

/// The power of the unit about to roll, from its chance of two hits.
int power(const Tabletop& table) {
  return static_cast<int>(std::lround(6 * std::sqrt(table.chance("hits 2"))));
}

/// Runs on to the dice of a defender that does not react.
Tabletop engaged(const std::string& words) {
  Tabletop table = melee(words);
  for (const char* step : {"stand d5", "allot c5 c5"}) {
    if (table.can(step)) table.play(step);
  }
  return table;
}

int defence(const std::string& words) { return power(engaged(words)); }
int attack(const std::string& words) { return power(engaged(words).play("hits 0")); }

TEST(UnitTable, H4_H20_MeleePowerAndWhoAttacks) {
  const struct {
    const char* type;
    int melee;
    bool attacks;
  } rows[] = {
      {"infantry-muskets", 3, true},
      {"infantry-rifles", 4, true},
      {"light-infantry-muskets", 2, true},
      {"light-infantry-rifles", 2, true},
      {"light-infantry-spears", 2, true},
      {"heavy-cavalry", 4, true},
      {"cavalry", 3, true},
      {"irregular-cavalry", 2, true},
      {"heavy-artillery", 3, false},
      {"foot-artillery", 3, false},
      {"horse-artillery", 3, false},
      {"rockets", 1, false},
      {"mortars", 1, false},
      {"wagons", 1, false},
  };
  for (const auto& row : rows) {
    SCOPED_TRACE(row.type);
    EXPECT_EQ(defence(StrCat("blue infantry d4; red ", row.type, " d5")), row.melee);
    const std::string attacking = StrCat("red wagons d5; blue ", row.type, " d4");
    if (row.attacks) {
      EXPECT_EQ(attack(attacking), row.melee);
    } else {
      EXPECT_EQ(melee(attacking).phase(), kAllFought);
    }
  }
}

TEST(Attacks, H3_H20_OnlyToTheFrontAndNeverFromSquare) {
  for (const char* unit : {"d4 E", "d4 S", "d4 W", "c4 N", "d4 N square"}) {
    EXPECT_EQ(melee(StrCat("red infantry d5; blue infantry ", unit)).phase(), kAllFought) << unit;
  }
}

TEST(Attacks, H20_AreMadeOrderedOrNot) {
  Tabletop unordered("blue infantry d4; red wagons d5; [position] points=0");
  EXPECT_EQ(unordered.play("end").phase(), "turn 1 blue close-combat");
  Tabletop turned("blue infantry d4 E; red wagons d5");
  EXPECT_EQ(turned.play("d4/N, end").phase(), "turn 1 blue close-combat");
  Tabletop rallied("blue infantry d4 hits=1; blue general d4; red wagons d5");
  EXPECT_EQ(rallied.play("rally d4, end").phase(), "turn 1 blue close-combat");
}

TEST(Attacks, H20_ADefenderAndAllItsAttackersAreOneCombat) {
  Tabletop table = engaged("red wagons d5; blue infantry d4; blue infantry c5 E");
  EXPECT_EQ(table.play("hits 0, hits 1, hits 1").at("d5"), "empty");
  EXPECT_EQ(table.phase(), kAllFought);
}

TEST(Dice, TwoAreRolledAndEachHitsOnThePowerOrLess) {
  const Tabletop table = engaged("blue infantry d4; red infantry-rifles d5");
  EXPECT_DOUBLE_EQ(table.chance("hits 0"), 4.0 / 36);
  EXPECT_DOUBLE_EQ(table.chance("hits 1"), 16.0 / 36);
  EXPECT_DOUBLE_EQ(table.chance("hits 2"), 16.0 / 36);
}

TEST(Dice, AreSimultaneousSoBothSidesCanBeDestroyed) {
  Tabletop table = engaged("blue infantry d4; red infantry d5");
  EXPECT_EQ(table.play("hits 2, hits 2").at("d4"), "empty");
  EXPECT_EQ(table.at("d5"), "empty");
}

TEST(Dice, H22_TheDefendersGoAgainstTheAttackerToItsFront) {
  Tabletop table = engaged("red wagons d5; blue infantry d4; blue infantry c5 E");
  EXPECT_EQ(table.play("hits 1, hits 0, hits 0").at("d4"), "blue N hits=1");
  EXPECT_EQ(table.at("c5"), "blue E");
}

TEST(Dice, H22_AreAllottedWhenNoAttackerIsToTheFrontOrFromSquare) {
  Tabletop table = melee("red cavalry d5; blue infantry c5 E; blue infantry e5 W; blue gun d4");
  EXPECT_EQ(table.play("stand d5").options(), "allot c5 c5, allot c5 e5, allot e5 e5");
  EXPECT_EQ(table.battle().actor(), Actor::red);
  EXPECT_EQ(table.play("allot c5 e5").options(), "hit c5, hit e5, hits 0, hits 2");
  EXPECT_DOUBLE_EQ(table.chance("hit c5"), 5.0 / 36);
  EXPECT_EQ(table.play("hit c5, hits 0, hits 0").at("c5"), "blue E hits=1");
  EXPECT_EQ(table.at("e5"), "blue W");
  EXPECT_EQ(melee("red infantry d5 square; blue infantry d4; blue infantry c5 E").options(),
            "allot c5 c5, allot d4 c5, allot d4 d4");
}

TEST(Dice, H22_AHitOnS2IsNotMistakenForTwoHits) {
  const std::string words = "size 20 8; red wagons r2; blue infantry s2 W; blue infantry q2 E";
  for (const char* roll : {"hit s2", "hits 2"}) {
    Tabletop table = melee(words);
    table.play("stand r2, allot q2 s2").play(roll).play("hits 0, hits 0");
    EXPECT_EQ(table.at("s2"), "blue W hits=1");
    EXPECT_EQ(table.at("q2"), roll == std::string("hits 2") ? "blue E hits=1" : "blue E");
  }
}

TEST(Dice, H40_TheDefenderRollsAndThenTheAttackersClockwiseFromTheNorth) {
  Tabletop table = engaged(
      "red wagons d5; blue heavy-cavalry d6 S; blue light e5 W; blue infantry d4; "
      "blue infantry-rifles c5 E; blue general c5");
  for (const int expected : {1, 4, 2, 3, 5}) {
    EXPECT_EQ(power(table), expected);
    table.play("hits 0");
  }
}

struct Modified {
  const char* words;
  int attack;
  int defence;
};

void check_powers(const std::string& attacker, std::initializer_list<Modified> cases) {
  for (const Modified& each : cases) {
    const std::string words = StrCat("blue ", attacker, " d4; red ", attacker, " d5; ", each.words);
    EXPECT_EQ(attack(words), each.attack) << words;
    EXPECT_EQ(defence(words), each.defence) << words;
  }
}

TEST(Modifiers, H3_H23_EachEnemyOnAFlankOrTheRearIsMinusOneAttackingOrNot) {
  check_powers("infantry-rifles", {{"red wagons c4", 3, 4},
                                   {"red wagons c4; red wagons d3", 2, 4},
                                   {"red wagons c4; red wagons d3; red wagons e4", 1, 4},
                                   {"blue gun e5", 4, 3},
                                   {"blue gun e5; blue infantry d6", 4, 2},
                                   {"blue gun e6; red gun c3", 4, 4}});
  EXPECT_EQ(defence("red infantry d5; blue infantry c5 E"), 2);
}

TEST(Modifiers, ASquareHasNoFlanks) {
  EXPECT_EQ(defence("red infantry d5 square; blue infantry c5 E; blue cavalry d6 S"), 3);
}

TEST(Modifiers, H23_AttackingUphillIsMinusOne) {
  check_powers("infantry", {{"height 1 d5", 2, 3},
                            {"height 3 d5", 2, 3},
                            {"height 1 d4", 3, 3},
                            {"height 2 d4 d5", 3, 3}});
}

TEST(Modifiers, H2_StandingInARiverIsMinusOneButOnABridgeIsNot) {
  check_powers("infantry",
               {{"river d4", 2, 3}, {"river d5", 3, 2}, {"river d4 d5; road d4 d5", 3, 3}});
}

TEST(Modifiers, H4_LineInfantryAttackingWoodsIsMinusOne) {
  check_powers("infantry-muskets", {{"woods d5", 2, 3}, {"woods d4", 3, 3}});
  check_powers("infantry-rifles", {{"woods d4 d5", 3, 4}});
  for (const char* type : {"light", "light-infantry-rifles", "light-infantry-spears"}) {
    check_powers(type, {{"woods d5", 2, 2}});
  }
}

TEST(Modifiers, H4_H23_CavalryInOrAttackingWoodsIsMinusThreeOnce) {
  check_powers("heavy-cavalry", {{"blue general d4; red general d5; woods d4", 2, 5},
                                 {"blue general d4; red general d5; woods d5", 2, 2},
                                 {"blue general d4; red general d5; woods d4 d5", 2, 2}});
  check_powers("cavalry", {{"woods d5", 1, 1}});
  check_powers("irregular-cavalry", {{"woods d5", 1, 1}});
}

TEST(Modifiers, H23_AttackingATownIsMinusTwo) {
  check_powers("infantry-rifles", {{"town d5", 2, 4}, {"town d4", 4, 4}, {"town d4 d5", 2, 4}});
  check_powers("heavy-cavalry", {{"town d5", 2, 4}});
}

TEST(Modifiers, H14_GeneralsArePlusOneHoweverMany) {
  check_powers("infantry", {{"blue general d4", 4, 3},
                            {"red general d5", 3, 4},
                            {"blue general d4; blue general d4; red general d6", 4, 3}});
}

TEST(Modifiers, H23_AddUpBeforeThePowerIsHeldToOneToFive) {
  check_powers("infantry-rifles", {{"town d5; height 1 d5; blue general d4", 2, 4},
                                   {"town d5; height 1 d5; river d4; blue general d4", 1, 4}});
  check_powers("light", {{"town d5; height 1 d5; blue general d4", 1, 2}});
}

TEST(Reactions, H4_H21_EachTypeHasItsOwnAgainstCavalryToTheFront) {
  const char* const fire = "defensive-fire d5, stand d5";
  const char* const rows[][2] = {
      {"infantry-muskets", "defensive-fire d5, square d5, stand d5"},
      {"infantry-rifles", "defensive-fire d5, square d5, stand d5"},
      {"light-infantry-muskets", "defensive-fire d5, evade d5-d6/S, stand d5"},
      {"light-infantry-rifles", "defensive-fire d5, evade d5-d6/S, stand d5"},
      {"light-infantry-spears", "evade d5-d6/S, stand d5"},
      {"irregular-cavalry", "evade d5-d6/S, stand d5"},
      {"heavy-artillery", fire},
      {"foot-artillery", fire},
      {"horse-artillery", fire},
      {"rockets", fire},
      {"mortars", fire},
  };
  const std::string charge = "blue cavalry d4; impassable c5 e5 c6 e6 d7; red ";
  for (const auto& [type, reactions] : rows) {
    EXPECT_EQ(melee(StrCat(charge, type, " d5")).options(), reactions) << type;
  }
  for (const char* type : {"heavy-cavalry", "cavalry", "wagons"}) {
    EXPECT_EQ(melee(StrCat(charge, type, " d5")).battle().actor(), Actor::dice) << type;
  }
}

TEST(Reactions, H21_H38_AllComeFirstInSquareOrderAndThenTheAttackerPicksTheCombats) {
  Tabletop table = melee(
      "red gun b5; blue infantry b4; red gun f5; blue infantry f4; red gun d3; blue infantry d2");
  for (const char* reaction : {"stand d3", "stand b5", "stand f5"}) {
    EXPECT_EQ(table.options("stand"), reaction);
    EXPECT_EQ(table.battle().actor(), Actor::red);
    table.play(reaction);
  }
  EXPECT_EQ(table.options(), "fight b5, fight d3, fight f5");
  EXPECT_EQ(table.battle().actor(), Actor::blue);
  EXPECT_EQ(table.play("fight f5, hits 0, hits 2").options(), "fight b5, fight d3");
}

TEST(Reactions, H21_FaceTurnsTowardsAnAttackerAndIsTheOnlyReaction) {
  Tabletop table = melee("red infantry d5; blue infantry c5 E; blue infantry d6 S; blue gun e5");
  EXPECT_EQ(table.options(), "face d5/N, face d5/W, stand d5");
  EXPECT_EQ(table.play("face d5/W").at("d5"), "red W");
  EXPECT_EQ(table.battle().actor(), Actor::dice);
  EXPECT_EQ(power(melee("red infantry d5; blue infantry c5 E").play("face d5/W")), 3);
}

TEST(Reactions, H21_SquareIsForRegularsAndElitesAgainstCavalryAlone) {
  const std::string charge = "blue irregular-cavalry c5 E; red infantry d5 ";
  for (const char* words : {"regular", "elite", "; blue heavy-cavalry d4", "; blue light d4 S"}) {
    EXPECT_TRUE(melee(charge + words).can("square d5")) << words;
  }
  for (const char* words : {"militia", "irregular", "; blue light d4"}) {
    EXPECT_FALSE(melee(charge + words).can("square d5")) << words;
  }
}

TEST(Reactions, H21_AUnitInSquareHasNone) {
  EXPECT_EQ(melee("red infantry d5 square; blue cavalry d4").battle().actor(), Actor::dice);
  EXPECT_EQ(melee("red infantry d5 square; blue cavalry c5 E").battle().actor(), Actor::dice);
}

TEST(Reactions, H39_ASquareOutlastsTheCombatAndTheUnitStillTakesAnOrder) {
  Tabletop table = melee("red infantry d5; blue cavalry d4");
  EXPECT_EQ(table.play("square d5, hits 2, hits 0").at("d5"), "red S square");
  EXPECT_TRUE(table.play("points 1").can("d5-d4/S"));
}

TEST(DefensiveFire, H21_AnAttackerThatItDestroysDoesNotRoll) {
  Tabletop table = melee("red infantry d5; blue infantry d4");
  EXPECT_EQ(table.play("defensive-fire d5, hits 2").at("d4"), "empty");
  EXPECT_EQ(table.phase(), kAllFought);
}

TEST(DefensiveFire, H21_AnAttackerThatSurvivesRollsAndTheDefenderHasNoMoreDice) {
  Tabletop table = melee("red gun d5; blue infantry-rifles d4");
  EXPECT_EQ(power(table.play("defensive-fire d5")), 3);
  EXPECT_EQ(power(table.play("hits 1")), 4);
  EXPECT_EQ(table.play("hits 1, retreat d4-d3").at("d3"), "blue N hits=1");
  EXPECT_EQ(table.at("d5"), "red S hits=1");
}

TEST(DefensiveFire, H21_DoesNotStopAnAttackerOnTheFlank) {
  Tabletop table = melee("red gun d5; blue infantry d4; blue infantry-rifles c5 E");
  EXPECT_EQ(power(table.play("defensive-fire d5")), 2);
  EXPECT_EQ(power(table.play("hits 2")), 4);
  EXPECT_EQ(table.play("hits 2").phase(), kAllFought);
}

TEST(Evasion, H21_EachStepIsARetreatStep) {
  const std::string words = "red light d5; blue cavalry d4";
  EXPECT_EQ(melee(words).options("evade"), "evade d5-c5/E, evade d5-d6/S, evade d5-e5/W");
  EXPECT_EQ(melee(words + "; blue gun b5; red gun e5; height 3 d6").options("evade"),
            "evade d5-d6/S");
  const std::string flank = "red light d5; blue cavalry c5 E; impassable e5";
  EXPECT_EQ(melee(flank).options("evade"), "evade d5-d6/S");
  EXPECT_EQ(melee(flank + " d6").options("evade"), "evade d5-d4/N");
  EXPECT_EQ(melee(flank + " d6 d4").options("evade"), "");
}

TEST(Evasion, H21_GoesUpToTheMovementAndStopsAtARiverOrSecondWoods) {
  const std::string lane = "red irregular-cavalry a3; blue cavalry a2; impassable b3 b4 b5 b6 b7";
  EXPECT_TRUE(melee(lane).can("evade a3-a6/S"));
  EXPECT_EQ(melee(lane + "; road a3 a4 a5 a6 a7").options("evade a3-a7"), "");
  EXPECT_EQ(melee(lane + "; river a4").options("evade"), "evade a3-a4/S");
  EXPECT_EQ(melee(lane + "; woods a4 a6").options("evade"), "evade a3-a4/S, evade a3-a5/S");
}

TEST(Evasion, H15_H21_TakesTheGeneralAlongAndThereIsNoCombat) {
  Tabletop table = melee("red light d5; red general d5 moved; blue cavalry d4");
  EXPECT_EQ(table.play("evade d5-d6/S").phase(), kAllFought);
  EXPECT_EQ(table.generals("red"), "d6");
  EXPECT_EQ(table.at("d4"), "blue N");
}

TEST(Evasion, H50_MayDoubleBack) {
  Tabletop table = melee("red irregular-cavalry a3; blue cavalry a2; impassable b3 b4 b5 a6");
  EXPECT_EQ(table.options("evade"), "evade a3-a4/N, evade a3-a4/S, evade a3-a5/S");
}

/// Who must retreat after these dice, under each of the four rules: D for defender, A for attacker.
std::string who_retreats(const std::string& words, const std::string& dice) {
  std::string sides;
  for (const char* rule : {"flank", "hits", "defender-holds", "hits-or-flank"}) {
    Tabletop table = engaged(StrCat(words, "; [options] close_combat_result=", rule));
    EXPECT_NE(table.play(dice).options("retreat"), "");
    sides += table.battle().actor() == Actor::red ? 'D' : 'A';
  }
  return sides;
}

TEST(Result, H24_EachRuleDecidesWhoRetreats) {
  const std::string front = "red infantry d5 elite; blue infantry d4 elite";
  EXPECT_EQ(who_retreats(front, "hits 0, hits 1"), "ADAD");
  EXPECT_EQ(who_retreats(front, "hits 1, hits 1"), "AAAA");
  EXPECT_EQ(who_retreats(front, "hits 2, hits 1"), "AAAA");
  const std::string flank = "red infantry d5 elite; blue infantry c5 E elite";
  EXPECT_EQ(who_retreats(flank, "hits 0, hits 1"), "DDAD");
  EXPECT_EQ(who_retreats(flank, "hits 2, hits 0"), "DAAD");
  EXPECT_EQ(who_retreats("red infantry d5; blue infantry d6 S", "hits 0, hits 0"), "DAAD");
}

TEST(Result, H24_TheFlankRuleIsTheDefault) {
  Tabletop flank = engaged("red infantry d5; blue infantry c5 E");
  EXPECT_EQ(flank.play("hits 1, hits 0").battle().actor(), Actor::red);
  Tabletop front = engaged("red infantry d5; blue infantry d4");
  EXPECT_EQ(front.play("hits 0, hits 1").battle().actor(), Actor::blue);
}

TEST(Result, H24_OnlyAnAttackerTurnsAFlankAndNeverASquares) {
  EXPECT_EQ(who_retreats("red infantry d5; blue infantry d4; blue gun c5 E", "hits 0, hits 0"),
            "AAAA");
  EXPECT_EQ(who_retreats("red infantry d5 square; blue infantry c5 E", "hits 0, hits 0"), "AAAA");
  const std::string pair = "red infantry d5; blue infantry d4 militia; blue infantry c5 E";
  EXPECT_EQ(who_retreats(pair, "hits 1, hits 0, hits 0"), "DAAD");
}

TEST(Result, H24_HitsAreTotalledOverAllAttackersWithTheSurplus) {
  const std::string words = "red infantry d5 elite; blue infantry d4 militia; blue infantry c5 E";
  EXPECT_EQ(who_retreats(words, "hits 1, hits 1, hits 1"), "DDAD");
  EXPECT_EQ(who_retreats(words, "hits 2, hits 1, hits 1"), "DAAD");
}

TEST(Result, AnAttackerStaysPutWhenTheDefenderGoes) {
  Tabletop table = melee("red wagons d5; blue infantry d4");
  EXPECT_EQ(table.play("hits 1, hits 2").at("d4"), "blue N hits=1");
  EXPECT_EQ(table.phase(), kAllFought);
}

/// Cavalry on c5 has turned the flank of the defender, and nobody was hit.
Tabletop outflanked(const std::string& words = "") {
  Tabletop table = engaged("red infantry d5; blue cavalry c5 E; " + words);
  table.play("hits 0, hits 0");
  return table;
}

TEST(Retreat, H25_IsOneStepThatTheOwnerChoosesAndEndsFacingTheSquareLeft) {
  Tabletop table = outflanked("height 3 d6; river e5");
  EXPECT_EQ(table.options(), "retreat d5-d6, retreat d5-e5");
  EXPECT_EQ(table.play("retreat d5-e5").at("e5"), "red W");
  Tabletop repulsed = melee("red wagons d5; blue infantry d4");
  EXPECT_EQ(repulsed.play("hits 0, hits 0").options(),
            "retreat d4-c4, retreat d4-d3, retreat d4-e4");
  EXPECT_EQ(repulsed.play("retreat d4-c4").at("c4"), "blue E");
}

TEST(Retreat, H25_AvoidsUnitsImpassableGroundAndSquaresBesideTheEnemy) {
  for (const char* bar : {"red gun e5", "impassable e5", "blue gun f5"}) {
    EXPECT_EQ(outflanked(bar).at("d6"), "red S") << bar;
  }
}

TEST(Retreat, H25_GoesTowardsTheEnemysBaselineOnlyIfItMust) {
  EXPECT_EQ(outflanked("impassable d6 e5").at("d4"), "red N");
  Tabletop blue = engaged("red cavalry d5 W; blue infantry c5 E");
  EXPECT_EQ(blue.play("hits 0, hits 0").options(), "retreat c5-b5, retreat c5-c4");
}

TEST(Retreat, H25_ComesAfterTheDestroyedAreRemoved) {
  Tabletop table =
      engaged("red cavalry d5 N; blue infantry d6 S militia; blue infantry c5 E; impassable e5 d4");
  EXPECT_EQ(table.play("hits 1, hits 0, hits 0").at("d6"), "red S");
}

TEST(Retreat, H13_EndsASquare) {
  Tabletop table =
      melee("red infantry d5 square; blue infantry d4; [options] close_combat_result=hits");
  EXPECT_EQ(table.play("hits 0, hits 1, retreat d5-d6").at("d6"), "red S hits=1");
}

TEST(Retreat, H25_H27_ADefenderWithNowhereToGoSurrendersWithItsGeneral) {
  const Tabletop table = outflanked("impassable d6 e5 d4; red general d5");
  EXPECT_EQ(table.at("d5"), "empty");
  EXPECT_EQ(table.generals("red"), "lost");
}

TEST(Retreat, H27_ASurrenderCountsTowardsBreaking) {
  Tabletop table("red wagons d5; red wagons h8; blue infantry c5 E; impassable d6 e5 d4");
  EXPECT_EQ(table.play("end, stand d5, hits 0, hits 0").phase(), "turn 1 over");
  EXPECT_EQ(table.battle().score(), 1);
}

TEST(Retreat, H25_AnAttackerWithNowhereToGoStaysAndTakesAHit) {
  const std::string words = "red wagons d5; blue infantry d4; impassable c4 d3 e4";
  EXPECT_EQ(melee(words).play("hits 0, hits 0").at("d4"), "blue N hits=1");
  EXPECT_EQ(melee(words).play("hits 1, hits 0").at("d4"), "empty");
}

TEST(Retreat, H41_TheOwnerPicksWhichAttackerGoesFirst) {
  Tabletop table = engaged(
      "red infantry d5 square; blue infantry d4; blue infantry c5 E; impassable d3 e4 b5 c6");
  EXPECT_EQ(table.play("hits 0, hits 0, hits 0").options(), "retreat c5-c4, retreat d4-c4");
  EXPECT_EQ(table.play("retreat c5-c4").at("d4"), "blue N hits=1");
}

TEST(Retreat, H15_CapturesALoneGeneral) {
  EXPECT_EQ(outflanked("blue general d7").play("retreat d5-d6").generals("blue"), "lost");
}

TEST(GeneralsInCombat, FallWithAUnitThatIsDestroyedOrIsHitAndRetreats) {
  const char* const cases[][3] = {
      {"hits 0, hits 0, retreat d4-d3", "d3", "d5"},
      {"hits 1, hits 1, retreat d4-d3", "lost", "d5"},
      {"hits 2, hits 0", "lost", "d5"},
      {"hits 1, hits 2", "d4", "lost"},
  };
  for (const auto& [play, blue, red] : cases) {
    Tabletop table =
        melee("blue infantry d4; blue general d4 moved; red wagons d5; red general d5");
    EXPECT_EQ(table.play(play).generals("blue"), blue) << play;
    EXPECT_EQ(table.generals("red"), red) << play;
  }
  Tabletop flanked = engaged("red infantry d5; red general d5; blue infantry c5 E");
  EXPECT_EQ(flanked.play("hits 0, hits 1, retreat d5-d6").generals("red"), "lost");
}

TEST(GeneralsInCombat, H42_SurviveOldHitsAndARetreatThatCannotBeMade) {
  Tabletop old_hit = engaged("red infantry d5 hits=1; red general d5; blue infantry c5 E");
  EXPECT_EQ(old_hit.play("hits 0, hits 0, retreat d5-d6").generals("red"), "d6");
  Tabletop trapped =
      melee("red wagons d5; blue infantry d4 elite; blue general d4; impassable c4 d3 e4");
  EXPECT_EQ(trapped.play("hits 1, hits 0").at("d4"), "blue N hits=2");
  EXPECT_EQ(trapped.generals("blue"), "d4");
}

/// The attacker on d4 has destroyed the defender.
Tabletop ridden_down(const std::string& words) {
  Tabletop table = melee("red wagons d5; " + words);
  table.play("hits 0, hits 2");
  return table;
}

TEST(Exploitation, H26_IsOpenToCavalryAloneAndOptional) {
  for (const char* type : {"heavy-cavalry", "cavalry", "irregular-cavalry"}) {
    EXPECT_EQ(ridden_down(StrCat("blue ", type, " d4")).options(),
              "end, exploit d4-d5/E, exploit d4-d5/N, exploit d4-d5/S, exploit d4-d5/W");
  }
  EXPECT_EQ(ridden_down("blue light d4").phase(), kAllFought);
  EXPECT_EQ(ridden_down("blue cavalry d4").play("end").at("d4"), "blue N");
}

TEST(Exploitation, H26_FollowsARetreatOrSurrenderToo) {
  EXPECT_EQ(outflanked().play("retreat d5-d6").options(), "end, exploit c5-d5/N");
  EXPECT_TRUE(outflanked("impassable d6 e5 d4").can("exploit c5-d5/E"));
}

TEST(Exploitation, H15_H26_OneUnitAdvancesAndTakesItsGeneral) {
  Tabletop table =
      engaged("red wagons d5; blue cavalry d4; blue cavalry c5 E; blue general c5 moved");
  table.play("hits 0, hits 1, hits 1");
  EXPECT_TRUE(table.can("exploit d4-d5/N"));
  EXPECT_EQ(table.play("exploit c5-d5/E").generals("blue"), "d5");
  EXPECT_EQ(table.phase(), kAllFought);
}

TEST(Exploitation, H26_ClimbsOneLevelAtMost) {
  EXPECT_TRUE(ridden_down("blue cavalry d4; height 1 d5").can("exploit d4-d5/N"));
  EXPECT_EQ(ridden_down("blue cavalry d4; height 2 d5").phase(), kAllFought);
}

TEST(Exploitation, H26_BringsOneMoreCombatWithAReactionAndNoSecondAdvance) {
  Tabletop table = ridden_down("blue cavalry d4; red infantry d6; red wagons e5");
  EXPECT_EQ(table.options("exploit"), "exploit d4-d5/E, exploit d4-d5/N");
  EXPECT_EQ(table.play("exploit d4-d5/N").options(), "defensive-fire d6, square d6, stand d6");
  EXPECT_EQ(table.play("stand d6, hits 0, hits 2").phase(), kAllFought);
}

TEST(Exploitation, H26_H45_JoinsACombatStillToComeWithNoNewReaction) {
  Tabletop table = melee("red wagons d5; blue cavalry d4; red gun d6 N; blue infantry-rifles d7 S");
  table.play("stand d6, fight d5, hits 0, hits 2, exploit d4-d5/N");
  EXPECT_EQ(power(table), 2);
  EXPECT_EQ(power(table.play("hits 0")), 4);
  EXPECT_EQ(power(table.play("hits 1")), 3);
  EXPECT_EQ(table.play("hits 1").at("d6"), "empty");
}

TEST(Exploitation, H45_AnAttackerThatHasFoughtDoesNotFightAgainBesideIt) {
  Tabletop table = melee(
      "red wagons d5; blue cavalry d4; red cavalry d6 N; blue infantry-rifles d7 S; "
      "impassable c7 d8 e7");
  table.play("fight d6, hits 0, hits 0, hits 0, hits 2, exploit d4-d5/N, face d6/S");
  EXPECT_EQ(power(table), 2);
  EXPECT_EQ(power(table.play("hits 0")), 3);
  EXPECT_EQ(table.play("hits 0").options(), "retreat d5-c5, retreat d5-d4, retreat d5-e5");
}

/// Whether cavalry that makes this move to d4 and destroys the defender may take its square.
bool exploits_after(const std::string& words, const std::string& move) {
  Tabletop table("red wagons d5; " + words);
  return table.play(move).play("end, hits 0, hits 2").can("exploit d4-d5/N");
}

TEST(Exploitation, H43_TheOneWoodsSquareIsSharedWithTheMove) {
  EXPECT_TRUE(exploits_after("blue cavalry d2; woods d2 d5", "d2-d4/N"));
  EXPECT_TRUE(exploits_after("blue cavalry d2; woods d3", "d2-d4/N"));
  EXPECT_TRUE(exploits_after("blue cavalry d4 E; woods d4 d5", "d4/N"));
  EXPECT_FALSE(exploits_after("blue cavalry d2; woods d3 d5", "d2-d4/N"));
  EXPECT_FALSE(exploits_after("blue cavalry d2; woods d4 d5", "d2-d4/N"));
}

TEST(Exploitation, H43_AMoveGoesRoundWoodsIfThatCostsNoMore) {
  EXPECT_TRUE(exploits_after("blue cavalry c3; woods d3 d5", "c3-d4/N"));
  EXPECT_FALSE(exploits_after("blue cavalry c3; woods d3 c4 d5", "c3-d4/N"));
}

TEST(Retreat, H43_IgnoresTheWoodsLimit) {
  Tabletop table("red wagons d5; blue cavalry d2; woods d3 c4 e4");
  EXPECT_EQ(table.play("d2-d4/N, end, hits 0, hits 0").options(),
            "retreat d4-c4, retreat d4-d3, retreat d4-e4");
}

TEST(Exploitation, H44_IsNotBarredByAClimbOrARiverInTheMove) {
  EXPECT_TRUE(exploits_after("blue cavalry d2; height 1 d4; height 2 d5", "d2-d4/N"));
  EXPECT_TRUE(exploits_after("blue cavalry d2; river d4", "d2-d4/N"));
}

}  // namespace
}  // namespace vedette::testing
