// What a page or a player at a table is shown: forecasts, gestures, blows and calls for dice.
#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "gamestate/grid/square.h"
#include "tests/hm/tabletop.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

/// Blue's units are 0 and 1, on the front and the flank of red's square, which is 2.
constexpr const char* kBeset =
    "blue infantry c4 name=Front; blue infantry d5 W name=Flank; red infantry c5 elite square";
constexpr const char* kBombardment =
    "blue mortars c1 name=Mortars; blue infantry c3; red infantry c4; [position] phase=artillery";

Action open_action(const Tabletop& table, const char* text) {
  return must(parse_action(table.battle(), text));
}

/// Of one result in the forecast of a decision. Below zero if there is no forecast.
double forecast_of(const Tabletop& table, const char* decision, const char* result) {
  const std::optional<Odds> odds = table.battle().forecast(open_action(table, decision));
  if (!odds) return -1;
  for (const Odds::Line& line : odds->summary) {
    if (line.text == result) return line.probability;
  }
  return 0;
}

TEST(Forecast, OfAShotIsItsChanceToHit) {
  const Tabletop guns("blue gun c1; red infantry c4; red light d5; [position] phase=artillery");
  EXPECT_DOUBLE_EQ(forecast_of(guns, "c1xc4", "hit"), 3.0 / 6);
  EXPECT_DOUBLE_EQ(forecast_of(guns, "c1xd5", "hit"), 1.0 / 6);
  EXPECT_LT(forecast_of(guns, "end", "hit"), 0);
  EXPECT_DOUBLE_EQ(forecast_of(Tabletop(kBombardment), "c1xc4", "stray-hit"), 2.0 / 36);
}

// At power 3, each battalion destroys the other one time in four. The defender fires first.
TEST(Forecast, OfAMoveIsTheCombatThatItLeadsTo) {
  const Tabletop table("blue infantry c3; red infantry c5");
  EXPECT_DOUBLE_EQ(forecast_of(table, "c3-c4/N", "defender-destroyed"), 3.0 / 16);
  EXPECT_DOUBLE_EQ(forecast_of(table, "c3-c4/N", "attackers-destroyed"), 1.0 / 4);
  EXPECT_LT(forecast_of(table, "c3-c2/N", "all-destroyed"), 0);
  EXPECT_LT(forecast_of(Tabletop("blue gun c4 E; red gun c5"), "c4/N", "all-destroyed"), 0);
}

TEST(Forecast, OfAReactionAllowsForIt) {
  Tabletop table("blue infantry c4; red infantry c5");
  EXPECT_DOUBLE_EQ(forecast_of(table.play("end"), "stand c5", "attackers-destroyed"), 3.0 / 16);
  EXPECT_DOUBLE_EQ(forecast_of(table, "defensive-fire c5", "attackers-destroyed"), 1.0 / 4);
  EXPECT_EQ(forecast_of(table, "defensive-fire c5", "all-destroyed"), 0);
  Tabletop lights("blue infantry c4; red light c5");
  EXPECT_EQ(forecast_of(lights.play("end"), "evade c5-c6/S", "evaded"), 1);
}

std::string gesture_of(const Tabletop& table, const char* decision) {
  const Gesture gesture = table.battle().gesture(open_action(table, decision));
  std::string text =
      std::array{"pass", "move", "ride", "attack", "other"}[static_cast<int>(gesture.kind)];
  for (const auto at : {gesture.from, gesture.to}) text += at ? " " + name_of(*at) : "";
  return gesture.facing ? text + " " + std::string(kFacingLetters[*gesture.facing]) : text;
}

TEST(Gesture, PointsAtTheSquaresOfEachKindOfDecision) {
  Tabletop table("blue light c2; blue infantry d2; blue general d2; red infantry d4");
  EXPECT_EQ(gesture_of(table, "end"), "pass");
  EXPECT_EQ(gesture_of(table, "c2-a2/W"), "move c2 a2 W");
  EXPECT_EQ(gesture_of(table, "c2/E"), "move c2 c2 E");
  EXPECT_EQ(gesture_of(table, "Gd2-e1"), "ride d2 e1");
  EXPECT_EQ(gesture_of(table, "swap c2 d2"), "other c2 d2");
  EXPECT_EQ(gesture_of(table, "fire d2"), "other d2");
  EXPECT_EQ(gesture_of(table.play("fire d2, end"), "d2xd4"), "attack d2 d4");
  Tabletop beaten("blue infantry c4; red infantry c5");
  EXPECT_EQ(gesture_of(beaten.play("end, stand c5, hits 0, hits 0"), "retreat c4-b4"),
            "move c4 b4 E");
  const Tabletop zone("opening; [blue] deployment=a1-b1; blue general a1");
  EXPECT_EQ(gesture_of(zone, "place a1-b1/S"), "move a1 b1 S");
  EXPECT_EQ(gesture_of(zone, "place Ga1-b1"), "ride a1 b1");
}

/// "BY>ONxHITS " for each.
std::string blows_of(const Tabletop& table, const char* roll) {
  std::string text;
  for (const Blow& blow : table.battle().blows(open_action(table, roll))) {
    absl::StrAppend(&text, blow.by, ">", blow.on, "x", blow.hits, " ");
  }
  return text;
}

TEST(Blows, SayWhoHitWhom) {
  Tabletop mortars(kBombardment);
  EXPECT_EQ(blows_of(mortars.play("c1xc4"), "hit c4"), "0>2x1 ");
  EXPECT_EQ(blows_of(mortars, "hit c3"), "0>1x1 ");
  EXPECT_EQ(blows_of(mortars, "miss"), "");
  Tabletop melee(kBeset);
  EXPECT_EQ(blows_of(melee.play("end, allot c4 d5"), "hits 2"), "2>0x1 2>1x1 ");
  EXPECT_EQ(blows_of(melee, "hit d5"), "2>1x1 ");
  EXPECT_EQ(blows_of(melee, "hits 0"), "");
  EXPECT_EQ(blows_of(melee.play("hits 0"), "hits 2"), "1>2x2 ");
  EXPECT_EQ(blows_of(Tabletop("[position] phase=activation"), "points 2"), "");
}

/// The next prompt or the outcome, after dice that show these pips.
std::string reading_after(const Tabletop& table, std::vector<int> pips) {
  for (int& pip : pips) --pip;
  const DiceReading reading = table.battle().read_dice(pips);
  const auto* call = std::get_if<DiceCall>(&reading);
  return call != nullptr ? call->prompt : table.battle().text(std::get<Action>(reading));
}

TEST(RealDice, AreThrownAgainAfterATieForInitiative) {
  const Tabletop table("[position] phase=initiative");
  EXPECT_EQ(reading_after(table, {5, 2}), "first blue");
  EXPECT_EQ(reading_after(table, {3, 3}), reading_after(table, {}));
  EXPECT_EQ(reading_after(table, {3, 3, 1, 6}), "first red");
}

TEST(RealDice, ForActivationReadAsTheirOwnFaces) {
  const std::string army = "blue general a1; blue general a1; [position] phase=activation;";
  EXPECT_EQ(
      reading_after(Tabletop(army), {}),
      "2 dice for the activation of Blue (0 for units, +2 for generals), marked 0, 1, 1, 2, 2, 3");
  EXPECT_EQ(reading_after(Tabletop(army), {1, 6}), "points 3");
  EXPECT_EQ(reading_after(Tabletop(army + "[options] activation=d6"), {1, 6}), "points 7");
}

TEST(RealDice, ScatterFirstAndThenHitWhateverIsThere) {
  Tabletop table(kBombardment);
  EXPECT_THAT(reading_after(table.play("c1xc4"), {}), ::testing::HasSubstr("scatter of Mortars"));
  EXPECT_EQ(reading_after(table, {1}), "miss");
  EXPECT_THAT(reading_after(table, {2}), ::testing::EndsWith("on c3 on 5 or more"));
  EXPECT_EQ(reading_after(table, {2, 5}), "hit c3");
  EXPECT_EQ(reading_after(table, {3, 5}), "hit c4");
  EXPECT_EQ(reading_after(table, {3, 4}), "miss");
}

TEST(RealDice, InCloseCombatHitLowAndKeepTheirTargets) {
  Tabletop table(kBeset);
  EXPECT_THAT(reading_after(table.play("end, allot c4 d5"), {}),
              ::testing::EndsWith("hitting on 3 or less; the first is against Front on c4"));
  EXPECT_EQ(reading_after(table, {3, 4}), "hit c4");
  EXPECT_EQ(reading_after(table, {4, 3}), "hit d5");
  EXPECT_EQ(reading_after(table, {1, 2}), "hits 2");
  EXPECT_EQ(reading_after(table.play("hits 0"), {4, 3}), "hits 1");
}

}  // namespace
}  // namespace vedette::testing
