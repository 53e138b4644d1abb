// What a person at a table is told, and can put right.
#include <gmock/gmock.h>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/odds_words.h"
#include "libai/service/session/correction.h"
#include "libai/service/session/real_dice.h"
#include "libai/service/session/review.h"
#include "libai/service/session/saved_game.h"
#include "libai/service/why_not.h"
#include "tests/session/at_table.h"

namespace vedette::session {
namespace {

using ::testing::HasSubstr;
using testing::must;

TEST(Forecast, SupposesThatAFlankWillBeTurnedToTheAttack) {
  const Session game = at_table(
      "hm", "units = [{ type = 'infantry-muskets', at = 'b4', facing = 'E' }]",
      "units = [{ type = 'infantry-muskets', at = 'd4', quality = 'elite' }]", "points = 1");
  const Odds odds = forecast_of(game, "b4-c4/E");
  EXPECT_EQ(odds.reaction, "turn to face west");
  EXPECT_EQ(odds.chance_of("defender-retreats"), 0);
  // Two dice each, hitting on 3 or less.
  EXPECT_DOUBLE_EQ(odds.on_defender.hits, 1);
  EXPECT_DOUBLE_EQ(odds.chance_of("attackers-destroyed"), 0.25);
}

TEST(Forecast, CountsAGeneralWhoIsLostInTheRetreat) {
  const Session game = at_table(
      "hm", "generals = ['c3']\nunits = [{ type = 'cavalry', at = 'c3', quality = 'elite' }]",
      "units = [{ type = 'cavalry', at = 'c4', quality = 'elite' }]", "points = 1");
  // Neither can be destroyed, so the attacker retreats, and loses him unless both dice miss.
  EXPECT_DOUBLE_EQ(game.battle().standing_attack({2, 2}).value().on_attacker.generals_lost, 0.75);
}

TEST(Forecast, CoversSwapsAndExploitation) {
  Session game =
      at_table("hm",
               "units = [{ type = 'infantry-muskets', at = 'a2' }, { type = 'infantry-muskets', at "
               "= 'a3' }, { type = 'cavalry', at = 'e2' }]",
               "break_point = 1\nunits = [{ type = 'cavalry', at = 'a4' }, { type = 'wagons', at = "
               "'e3', quality = 'militia' }, { type = 'cavalry', at = 'e4' }]",
               "points = 2");
  EXPECT_GT(forecast_of(game, "swap a2 a3").on_defender.hits, 0);
  for (const char* order : {"end", "fight e3"}) must(game.decide(order));
  for (const char* dice : {"6 6", "1 1"}) must(game.enter_dice(dice));
  EXPECT_GT(forecast_of(game, "exploit e2-e3/N").on_defender.hits, 0);
}

TEST(Forecast, OfAChargeCountsTheFireThatMayStopIt) {
  const Session game = at_table("1846", "units = [{ type = 'infantry', at = 'a2' }]",
                                "units = [{ type = 'infantry', at = 'a4' }]");
  const Odds odds = forecast_of(game, "charge a2 a4");
  EXPECT_EQ(odds.reaction, "fire at the charge");
  // A six on any of four dice.
  EXPECT_NEAR(odds.chance_of("charge-stopped"), 1 - 625.0 / 1296, 1e-12);
}

TEST(Forecast, SetsApartWhatComesWithOtherResults) {
  const OddsInWords words =
      in_words({.summary = {{"a", 1.0 / 3}, {"b", 1.0 / 3}, {"c-d", 1.0 / 3}, {"e", 0.52, true}}});
  ASSERT_EQ(words.results.size(), 3U);
  EXPECT_EQ(words.results[0].percentage + words.results[2].percentage + words.results[2].result,
            "34%33%c d");
  EXPECT_EQ(words.besides.at(0).percentage, "52%");
}

TEST(IllegalClick, IsGivenTheRuleOfItsOwnGame) {
  const auto cause = [](const char* rules, const std::string& unit, Square to) {
    const Session game = at_table(rules, "units = [{ at = 'a1', " + unit + " }]",
                                  "units = [{ type = 'infantry', at = 'c4' }]");
    return why_not(game.battle(), {0, 0}, to, false);
  };
  EXPECT_THAT(cause("1846", "type = 'infantry'", {0, 5}), HasSubstr("at its pace"));
  EXPECT_THAT(cause("1846", "type = 'howitzer'", {2, 3}), HasSubstr("do not charge"));
  EXPECT_THAT(cause("featherstone", "type = 'artillery', has_fired = true", {0, 5}),
              HasSubstr("never moves again"));
}

TEST(RealDice, PercentageDiceAreReadAsTheyAreMarked) {
  DiceCall call;
  for (int face = 1; face <= 100; ++face) call.faces.push_back(std::to_string(face));
  for (const auto& [shown, face] : {std::pair{"07", 7},
                                    {"7", 7},
                                    {"0 7", 7},
                                    {"70 3", 73},
                                    {"7 3", 73},
                                    {"00", 100},
                                    {"00 0", 100},
                                    {"100", 100}})
    EXPECT_THAT(must(read_faces(call, shown)), ::testing::ElementsAre(face - 1)) << shown;
  for (const char* shown : {"0", "101", "-3", "75 3", "x", "", "1 2 3"})
    EXPECT_FALSE(read_faces(call, shown).ok()) << shown;
  EXPECT_THAT(how_to_throw({.faces = {"1", "2", "3"}}), HasSubstr("3-4 as 2"));
}

Session resaca() {
  return at_table("1846",
                  "generals = ['a1']\nunits = [{ type = 'infantry', at = 'a1', name = '4th Foot' "
                  "}, { type = 'howitzer', at = 'c1' }, { type = 'infantry', at = 'f1' }]",
                  "units = [{ type = 'infantry', at = 'a3' }]");
}

TEST(Correction, OfHitsTakesBackARetirement) {
  Session game = resaca();
  must(game.correct("set a1 hits 10"));
  must(game.correct("set a1 hits 11"));
  EXPECT_EQ(game.battle().scene().losses[Side::blue], 1);
  must(game.correct("set a1 hits 1"));
  EXPECT_EQ(game.battle().scene().losses[Side::blue], 0);
  EXPECT_EQ(must(open_text(write_save(game), "save")).saved->battle().hash(), game.battle().hash());
}

TEST(Correction, InASaveOfTheFirstReleaseMeansWhatItDidThen) {
  Session game = resaca();
  for (const char* text : {"set a1 hits 10", "set a1 hits 1", "put general a1 e2"})
    must(game.repeat({.kind = Step::Kind::correction, .text = text}));
  EXPECT_EQ(game.battle().scene().losses[Side::blue], 1);
}

TEST(Correction, PutsAGeneralWhereItIsToldOrSaysWhyNot) {
  Session game = resaca();
  EXPECT_THAT(message_of(game.correct("put general a1 e2")),
              HasSubstr("always with one of his units"));
  must(game.correct("put general a1 f1"));
  EXPECT_EQ(name_of(game.battle().scene().generals.at(0).at), "f1");
}

TEST(Correction, BringsBackAUnitOrAGeneral) {
  Session game = resaca();
  for (const char* text :
       {"remove general a1", "remove a1", "restore b2 4th foot", "restore general b2"})
    must(game.correct(text));
  const Scene scene = game.battle().scene();
  EXPECT_EQ(name_of(scene.units[0].at) + name_of(scene.generals.at(0).at), "b2b2");
  EXPECT_EQ(scene.points[Side::red], 0);
  EXPECT_THAT(message_of(game.correct("restore b3 4th Foot")), HasSubstr("no unit has gone"));
}

TEST(Correction, OffersOnlyWhatTheUnitCanHave) {
  const auto keys = [](int unit) {
    std::string all;
    for (const Setting& setting : settings_for(resaca().battle(), unit))
      all += absl::StrFormat("%s %d ", setting.key, setting.values.size());
    return all;
  };
  EXPECT_EQ(keys(0), "formation 3 status 3 disordered 2 ");
  EXPECT_EQ(keys(1), "formation 2 status 3 guns_lost 2 disordered 2 ");
}

TEST(Correction, SaysWhenItDropsAShot) {
  Session game = at_table("1846", "units = [{ type = 'howitzer', at = 'a1' }]",
                          "units = [{ type = 'infantry', at = 'a3' }]", "phase = 'fire'");
  must(game.decide("a1xa3"));
  must(game.correct("set a3 hits 1"));
  EXPECT_THAT(last_words(game), ::testing::Not(HasSubstr("calls off")));
  must(game.correct("put a3 a4"));
  EXPECT_THAT(last_words(game), HasSubstr("calls off"));
}

TEST(Correction, CallsOffACivilWarCombat) {
  for (const char* correction : {"put c3 f6", "put c2 a1", "remove c3", "remove c2"}) {
    Session game = at_table(
        "ecw", "units = [{ type = 'foot', at = 'c2' }, { type = 'foot', at = 'f1' }]",
        "units = [{ type = 'foot', at = 'c3' }, { type = 'foot', at = 'a6' }]", "points = 1");
    for (const char* order : {"hold c2", "end", "c2xc3"}) must(game.decide(order));
    EXPECT_THAT(game.battle().stakes(), HasSubstr("needs 2 or more"));
    must(game.correct(correction));
    EXPECT_THAT(last_words(game), HasSubstr("calls off")) << correction;
  }
}

TEST(Correction, BringsBackTheGeneralWhoIsNamed) {
  for (const std::string rules : {"hm", "ecw", "1846"}) {
    const std::string foot = foot_of(rules);
    Session game = at_table(
        rules,
        absl::StrFormat(
            "generals = [{ at = 'a1', name = 'Scott' }, { at = 'c1', name = 'Zachary Taylor' }]\n"
            "units = [{ at = 'a1', %s }, { at = 'c1', %s }]",
            foot, foot),
        "units = [{ at = 'f6', " + foot + " }]");
    for (const char* text : {"remove general a1", "remove general c1"}) must(game.correct(text));
    EXPECT_THAT(message_of(game.correct("restore general c1")),
                HasSubstr("Scott (1), Zachary Taylor (2)"));
    must(game.correct("restore general c1 zachary taylor"));
    EXPECT_EQ(last_words(game), "Zachary Taylor is brought back on c1");
    const Session again = *must(open_text(write_save(game), "save")).saved;
    EXPECT_EQ(again.battle().scene().generals.at(0).name, "Zachary Taylor") << rules;
  }
}

TEST(Correction, IntoTheOtherHalfOfTheTableCostsNoMove) {
  Session game = resaca();
  const auto may_move = [&](std::string_view at) {
    return std::ranges::any_of(game.battle().actions(), [&](Action action) {
      return game.battle().gesture(action).from == parse_square(at);
    });
  };
  ASSERT_TRUE(may_move("c1"));
  must(game.correct("put c1 e1"));
  EXPECT_TRUE(may_move("e1"));
  EXPECT_EQ(must(open_text(write_save(game), "save")).saved->battle().hash(), game.battle().hash());
}

TEST(Correction, ThatChangesNothingCostsNothingAtAnyStep) {
  for (const char* name : {"skirmish", "ecw-skirmish", "palo-alto", "san-jacinto", "lindenfeld"}) {
    const std::unique_ptr<Battle> battle = must(load_battle(name));
    Random dice(5);
    for (int step = 0; step < 250 && battle->actor() != Actor::nobody; ++step) {
      const Scene scene = battle->scene();
      const std::string at = name_of(std::ranges::find_if(scene.units, is_present)->at);
      const std::string meant =
          must(correction_meant(*battle, absl::StrFormat("put %s %s", at, at)));
      const Corrected same = must(corrected(*battle, meant));
      ASSERT_EQ(same.battle->write(), battle->write()) << name << ", " << battle->headline();
      const ActionList open = open_actions(*battle);
      battle->apply(open[dice.below(static_cast<int>(open.size()))]);
    }
  }
}

TEST(Review, GivesACertainWinAsCertain) {
  // Blue holds the only objective, and the wagons cannot reach it in the one turn that is left.
  const auto start = read_battle(R"(
rules = "hm"
turns = 1
[map]
terrain = "......\n......\n......\n......\n......\n......"
objectives = [{ at = "a1", owner = "blue" }]
[blue]
units = [{ type = "infantry-muskets", at = "a1", quality = "militia" }]
[red]
units = [{ type = "wagons", at = "f6" }]
[position]
points = 1
)",
                                 "last turn");
  Session game = must(Session::begin((*start)->clone(), {{{"human", "script"}}, false, 3}));
  while (game.wait() != Wait::nothing)
    must(game.wait() == Wait::decision ? game.decide("end") : game.advance());
  const Review review = review_of(game);
  EXPECT_THAT(review.chances, ::testing::Each(1.0));
  EXPECT_EQ(review.luck[Side::blue].gained + review.luck[Side::red].gained, 0);
}

TEST(Review, NeverBlamesWhatAHintAdvised) {
  Session game =
      must(Session::begin(must(load_battle("cavalry-fight")), {{{"human", "script"}}, false, 3}));
  while (game.wait() != Wait::nothing && game.battle().moment().turn <= 4) {
    if (game.wait() != Wait::decision) {
      must(game.advance());
      continue;
    }
    const Advice hint = must(game.hint());
    for (const Decision& order : hint.orders) must(game.decide(order.text));
  }
  EXPECT_TRUE(review_of(game).mistakes.empty());
  EXPECT_THAT(plans_of(game), ::testing::Contains(::testing::Field(&TurnsPlan::side, Side::red)));
}

}  // namespace
}  // namespace vedette::session
