#include <gmock/gmock.h>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/mission/checks.h"
#include "libai/report/csv.h"
#include "libai/report/markup.h"
#include "libai/study/compare.h"
#include "libai/study/findings.h"
#include "libai/study/stratagems.h"
#include "libai/study/suggest.h"
#include "tests/study/battles.h"
#include "tools/study/lab.h"

namespace vedette::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// Blue holds a town that is worth the game, and has a wagon train far from anything.
constexpr const char* kSiege = R"(
rules = "hm"
turns = 2
[map]
terrain = """
....
....
....
....
....
....
....
.T..
"""
objectives = [{ at = "b1", points = 5 }, { at = "a7" }]
[blue]
units = [{ type = "infantry-muskets", at = "b1" }, { type = "wagons", at = "d1", name = "Train" }]
[red]
units = [{ type = "infantry-muskets", at = "b8" }]
)";

Balance balance_of(const Setting& setting, const std::optional<PlayerSpec>& second = {}) {
  Lab lab({});
  return must(study_balance(lab, setting, second));
}

std::vector<std::string> warned(const Balance& balance, const Setting& setting) {
  std::vector<std::string> texts;
  for (const Warning& warning : warnings_of(balance, setting)) texts.push_back(warning.text);
  return texts;
}

TEST(Intervals, AreStudentsAndWilsons) {
  Sample sample;
  for (const double value : {1, 2, 3, 4, 5}) sample.add(value);
  EXPECT_NEAR(sample.margin(), 2.776445 * std::sqrt(11.0 / 4 / 5), 1e-6);
  EXPECT_NEAR(proportion(8, 10).low, 0.4902, 1e-4);
  EXPECT_NEAR(proportion(8, 10).high, 0.9433, 1e-4);
}

TEST(Intervals, CoverASymmetricBattleWhenStoppedEarly) {
  Setting setting = setting_for(duel_of(1), "script", {.precision = 0.05});
  int covered = 0;
  for (setting.seed = 1; setting.seed <= 100; ++setting.seed) {
    const Balance balance = balance_of(setting);
    EXPECT_LE(balance.adjusted.margin(), 0.05);
    covered += balance.adjusted.score().covers(0.5) ? 1 : 0;
  }
  EXPECT_GE(covered, 89);
  EXPECT_LE(covered, 99);
}

TEST(Intervals, CoverALopsidedChanceWhenStoppedEarly) {
  Random random(1);
  for (const double chance : {0.5, 0.9, 0.97}) {
    int covered = 0;
    for (int study = 0; study < 400; ++study) {
      Sample sample;
      while (sample.count() < 100 || Extent{.precision = 0.05}.games_to_go(sample, 1) > 0) {
        sample.add(random.chance(chance) ? 1 : 0);
      }
      covered += sample.score().covers(chance) ? 1 : 0;
    }
    EXPECT_GE(covered, 368) << chance;
  }
}

TEST(Intervals, StayWithinWhatIsPossibleAfterAFewGames) {
  const Setting setting = setting_for(kDuel, "script", {2});
  const Balance balance = balance_of(setting, must(parse_player("random")));
  for (const Probe& probe : balance.probes) {
    EXPECT_EQ(probe.change.low, -1);
    EXPECT_EQ(probe.change.high, 1);
  }
  Lab lab({});
  const auto variants = must(variants_of(*setting.battle, "turns=1"));
  const Compared brief = must(compare(lab, setting, variants)).variants[0];
  for (std::size_t i = 0; i < kMeasures.size(); ++i) {
    EXPECT_GE(brief.means[i].low, 0) << kMeasures[i].key;
    EXPECT_TRUE(!kMeasures[i].is_share() || brief.means[i].high <= 1) << kMeasures[i].key;
    EXPECT_EQ(brief.differences[i].high == 1, kMeasures[i].kind == Measure::Kind::score)
        << kMeasures[i].key;
  }
}

TEST(Intervals, OfAComparisonAreWilsonsForWhatNeverHappened) {
  const Setting setting = setting_for(kSiege, "sit", {100});
  Lab lab({});
  const Compared longer =
      must(compare(lab, setting, must(variants_of(*setting.battle, "turns=3")))).variants[0];
  EXPECT_NEAR(longer.means[0].low, 0.963, 1e-3);
  for (const int measure : {1, 2, 4, 5}) {
    EXPECT_EQ(longer.means[measure].mean, 0);
    EXPECT_NEAR(longer.means[measure].high, 0.037, 1e-3) << kMeasures[measure].key;
    EXPECT_NEAR(longer.differences[measure].low, -0.037, 1e-3) << kMeasures[measure].key;
  }
}

TEST(Intervals, CoverAChangeInACount) {
  constexpr int kPairs = 100;
  constexpr int kStudies = 1000;
  Random random(1);
  for (const auto& [up, down] : {std::pair{0.02, 0.0}, {0.03, 0.01}, {0.1, 0.3}, {0.97, 0.0}}) {
    int covered = 0;
    for (int study = 0; study < kStudies; ++study) {
      int gained = 0;
      int lost = 0;
      for (int pair = 0; pair < kPairs; ++pair) {
        const double roll = random.fraction();
        gained += roll < up ? 1 : 0;
        lost += roll >= 1 - down ? 1 : 0;
      }
      covered += paired_change(gained, lost, kPairs).covers(up - down) ? 1 : 0;
    }
    EXPECT_NEAR(covered, 0.96 * kStudies, 0.03 * kStudies) << up;
  }
}

TEST(Luck, AveragesZeroAndExplainsMostOfTheResult) {
  const Setting setting = setting_for(duel_of(2), "script", {1500});
  Lab lab({});
  Sample luck;
  const Balance balance = must(
      study_balance(lab, setting, {}, [&](const StudiedGame& game) { luck.add(game.trial.luck); }));
  EXPECT_LT(std::abs(luck.mean()), 1.5 * luck.margin());
  EXPECT_GT(balance.luck_saving(), 2);
}

TEST(Luck, FromAUselessJudgeLosesItsWeight) {
  Random random(1);
  LuckFilter filter;
  for (int game = 0; game < 2000; ++game) filter.adjust(random.below(2), random.fraction() - 0.5);
  EXPECT_NEAR(filter.weight(), 0, 0.1);
}

TEST(Story, AccountsForEveryHitAndLoss) {
  const std::unique_ptr<Battle> start = must(load_battle("chessboard"));
  const PlayerSpec player = must(parse_player("script"));
  for (int seed = 0; seed < 20; ++seed) {
    const Trial trial =
        play_trial(*start, {.players = {{&player, &player}}, .keeps_actions = true}, seed);
    const Story story = story_of(*start, trial.actions);
    const Scene end = after(*start, trial.actions)->scene();
    int given_less_taken = 0;
    std::size_t lost = 0;
    for (std::size_t i = 0; i < end.units.size(); ++i) {
      given_less_taken += story.units[i].hits_given - story.units[i].hits_taken;
      lost += end.units[i].whereabouts == Scene::Whereabouts::lost ? 1 : 0;
      EXPECT_LE(story.units[i].orders, story.turns);
    }
    EXPECT_EQ(given_less_taken, 0);
    EXPECT_EQ(story.falls.size(), lost);
    EXPECT_EQ(std::ssize(story.holders), story.turns);
    EXPECT_EQ(story.holders.back(), end.holders);
    EXPECT_TRUE(story.contact);
  }
}

TEST(Stratagems, SitStillMovesNobodyAndRushDoes) {
  const std::unique_ptr<Battle> start = must(load_battle("skirmish"));
  const PlayerSpec player = must(parse_player("script"));
  const auto moves = [&](const Steering& both) {
    return story_of(*start,
                    play_trial(*start, {{{&player, &player}}, {{both, both}}, true}, 1).actions)
        .moves.size();
  };
  EXPECT_EQ(moves(sit_still), 0U);
  EXPECT_GT(moves(rush), 4U);
}

TEST(Warnings, NameWhatBreaksABattle) {
  const Setting siege = setting_for(kSiege, "script", {120});
  const auto warnings = warned(balance_of(siege, must(parse_player("random"))), siege);
  EXPECT_THAT(warnings, Contains(HasSubstr("Blue can win by sitting still")));
  EXPECT_THAT(warnings, Contains(HasSubstr("Train (d1) never mattered")));
  EXPECT_THAT(warnings, Contains(HasSubstr("Red cannot reach the objective at b1 by turn 2")));
  EXPECT_THAT(warnings, Contains(HasSubstr("never met in 100%")));
  EXPECT_THAT(warnings, Not(Contains(HasSubstr("Red can win"))));
  const Setting duel = setting_for(kDuel, "best:nodes=20", {120});
  EXPECT_THAT(warned(balance_of(duel), duel), Not(Contains(HasSubstr("objective"))));
}

TEST(Reach, CountsTheTurnsOfAMarch) {
  const auto is_too_far = [](const char* turns) {
    const auto siege = must(read_battle(absl::StrReplaceAll(kSiege, {{"turns = 2", turns}}), ""));
    return mission::is_out_of_reach(siege->scenario(), Side::red,
                                    *siege->scenario().find_objective("b1"));
  };
  EXPECT_TRUE(is_too_far("turns = 2"));
  EXPECT_FALSE(is_too_far("turns = 7"));
}

TEST(Variants, ChangeWhatTheyName) {
  const auto base = must(read_battle(kSiege, ""));
  const auto chart = [&](const char* vary) {
    return must(variants_of(*base, vary)).back().battle->chart();
  };
  EXPECT_EQ(chart("turns=8,9").turns, 9);
  EXPECT_EQ(chart("train=absent").units.size(), 2U);
  EXPECT_EQ(chart("red.b8.quality=elite").units[2].quality, "elite");
  EXPECT_EQ(chart("objective.b1=0").objectives.size(), 1U);
  EXPECT_EQ(chart("objective.C4=3").objectives.back().points, 3);
  EXPECT_THAT(must(variants_of(*base, "Activation=d6"))[0].battle->write(), HasSubstr("\"d6\""));
  EXPECT_THAT(must(variants_of(*base, "red.break_point=0.25"))[0].battle->write(),
              HasSubstr("break_point = 0.25"));
}

TEST(Compare, SharesDiceAndFindsADifference) {
  const Setting setting = setting_for(kDuel, "script", {300});
  auto variants = must(variants_of(*setting.battle, "c4=present,absent"));
  variants.push_back(must(variants_of(*setting.battle, "name=Another"))[0]);
  Lab lab({});
  const Comparison comparison = must(compare(lab, setting, variants));
  EXPECT_TRUE(comparison.variants[0].is_base);
  EXPECT_GT(comparison.variants[1].differences[0].low, 0);
  EXPECT_EQ(comparison.variants[2].differences[0].mean, 0);
  EXPECT_EQ(lab.games_played(), 900);
}

TEST(Suggest, MendsAnUnfairBattle) {
  Setting setting = setting_for(
      absl::StrReplaceAll(duel_of(2),
                          {{R"(at = "c1" })", R"(at = "c1" }, { type = "cavalry", at = "a1" })"}}),
      "script", {.precision = 0.025});
  const Estimate before = balance_of(setting).adjusted.score();
  ASSERT_GT(before.low, kFairHigh);
  Lab lab({});
  const std::vector<Suggestion> suggestions = must(suggest(lab, setting, before.mean));
  ASSERT_THAT(suggestions, Not(IsEmpty()));
  EXPECT_TRUE(suggestions[0].reaches_target);
  setting.battle = suggestions[0].battle;
  setting.seed = 2;
  EXPECT_NEAR(balance_of(setting).adjusted.mean(), 0.5, 0.08);
}

TEST(Markup, KeepsTextAsText) {
  EXPECT_EQ(report::Markup::of("<b>%s</b>%d", "<i a='%s'>&\"", 3).source(),
            "<b>&lt;i a=&#39;%s&#39;&gt;&amp;&quot;</b>3");
  EXPECT_EQ(report::CsvLine().text("=1+2").text(" @a,\"b\"").text("x-y").number(-1).end(),
            "'=1+2,\"' @a,\"\"b\"\"\",x-y,-1\r\n");
}

}  // namespace
}  // namespace vedette::testing
