// What a player is told of the dice, of an order that comes to nothing, and of how to win.
#include <gmock/gmock.h>

#include "libai/service/odds_words.h"
#include "libai/service/why_not.h"
#include "tests/session/at_table.h"

namespace vedette::session {
namespace {

using ::testing::Contains;
using ::testing::Field;
using ::testing::HasSubstr;
using testing::must;

/// Units of plain infantry on those places.
std::string foot_on(std::string_view rules, std::initializer_list<const char*> places) {
  std::string units = "units = [";
  for (const char* at : places) units += absl::StrFormat("{ %s, at = '%s' }, ", foot_of(rules), at);
  return units + "]";
}

void give(Session& game, std::initializer_list<const char*> orders) {
  for (const char* order : orders) must(game.decide(order));
}

auto tells(const char* words) { return Contains(Field(&Happening::sentence, HasSubstr(words))); }

TEST(LostTarget, IsToldWhenAFriendStepsIntoTheLineOfFire) {
  for (const auto& [rules, order, step] :
       {std::tuple("hm", "fire c1", "b2-c2/N"), {"ecw", "hold c1", "b1-c2/N"}}) {
    const std::string blue =
        absl::StrFormat("units = [{ %s, at = 'c1' }, { %s, at = '%.2s', facing = '%s' }]",
                        foot_of(rules), foot_of(rules), step, rules[0] == 'h' ? "E" : "NE");
    Session game = at_table(rules, blue, foot_on(rules, {"c3"}), "points = 2");
    give(game, {order, step});
    EXPECT_THAT(game.steps().back().aftermath(), tells("on c1 no longer has a target")) << rules;
  }
}

TEST(LostTarget, IsToldWhenAnotherShotDestroysIt) {
  Session game = at_table(
      "hm", foot_on("hm", {"c1", "d2"}),
      "break_point = 1\nunits = [{ type = 'infantry-muskets', at = 'c3', quality = 'militia' }, "
      "{ type = 'wagons', at = 'a6' }]",
      "points = 2");
  give(game, {"fire c1", "fire d2", "end", "c1xc3"});
  EXPECT_TRUE(game.steps().back().aftermath().empty());
  must(game.enter_dice("6"));
  EXPECT_THAT(game.steps().back().aftermath(), tells("on d2 no longer has a target"));
}

TEST(IdleOrder, IsOneToHoldWithNothingToAttack) {
  Session game =
      at_table("ecw", foot_on("ecw", {"a1", "e4", "c1"}), foot_on("ecw", {"e5"}), "points = 3");
  for (const auto& [order, idle] :
       {std::pair("hold a1", true), {"hold e4", false}, {"c1-c2/N", false}}) {
    must(game.repeat({.kind = Step::Kind::decision, .text = order}));
    EXPECT_EQ(game.steps().back().is_idle(), idle) << order;
  }
}

TEST(CombinedAttack, HasTheChanceThatAnAttackerIsLost) {
  Session game = at_table("hm",
                          "units = [{ type = 'infantry-muskets', at = 'c2', quality = 'militia' }, "
                          "{ type = 'infantry-muskets', at = 'b2', quality = 'elite' }]",
                          "units = [{ type = 'infantry-muskets', at = 'c3', quality = 'elite' }]",
                          "points = 1");
  const Odds odds = forecast_of(game, "b2-b3/E");
  // The militia falls to one hit, and the elite not to two.
  EXPECT_GT(odds.on_attacker.units_lost, 0);
  EXPECT_DOUBLE_EQ(odds.chance_of("an-attacker-is-destroyed"), odds.on_attacker.units_lost);
  EXPECT_THAT(in_words(odds).besides,
              Contains(Field(&OddsInWords::Chance::result, "an attacker is destroyed")));
}

TEST(ExtraDice, AreAccountedFor) {
  Session game = at_table("ecw", foot_on("ecw", {"c2"}),
                          "units = [{ type = 'foot', at = 'c3', facing = 'N' }]", "points = 1");
  give(game, {"hold c2", "end"});
  EXPECT_THAT(forecast_of(game, "c2xc3").notes,
              Contains("Those dice: 3 for its bases, +1 for its type, +1 for the flank or rear"));
}

TEST(MexicanDice, SayHowTheyAreReadAndWhatBeatsThem) {
  Session game =
      at_table("1846", "nation = 'us'\nunits = [{ type = 'infantry', at = 'c2', foe = 'c3' }]",
               foot_on("1846", {"c3"}), "phase = 'melees'");
  EXPECT_THAT(game.call().prompt, HasSubstr("a 7 or an 8 reads 6"));
  must(game.enter_dice("8 7 1"));
  EXPECT_THAT(game.call().prompt, HasSubstr("to beat the attacker's score of"));
}

TEST(Progress, HasEachWayToWinThatIsStillOpen) {
  for (const char* rules : {"hm", "ecw", "1846", "featherstone"}) {
    Session game = at_table(
        rules,
        "wins_if = [{ destroyed = 2 }, { destroyed = 1, by_turn = 1 }]\n" + foot_on(rules, {"a1"}),
        "when_broken = 'fights-on'\n" + foot_on(rules, {"a6", "c6", "e6"}), "turn = 2");
    must(game.correct("remove a6"));
    const std::vector<std::string> ways = game.battle().progress(Side::blue);
    ASSERT_EQ(ways.size(), 4U);
    EXPECT_EQ(ways[0], "destroying 2 enemy units: 1 of 2 destroyed");
    EXPECT_EQ(ways[1], "");
    EXPECT_THAT(ways[2], HasSubstr(": 1 so far"));
    EXPECT_THAT(ways[3], HasSubstr("at the end: 1 to 0"));
  }
}

TEST(IllegalClick, OnAnEnemyInRangeSaysToGiveTheOrderFirst) {
  for (const char* rules : {"hm", "ecw"}) {
    const Session game =
        at_table(rules, foot_on(rules, {"c1"}), foot_on(rules, {"c3"}), "points = 1");
    EXPECT_THAT(why_not(game.battle(), {2, 0}, {2, 2}, false),
                HasSubstr("targets are chosen after the orders"))
        << rules;
  }
}

}  // namespace
}  // namespace vedette::session
