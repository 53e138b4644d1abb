// What a designer is told, and offered.
#include <gmock/gmock.h>

#include "gamestate/scenario/files.h"
#include "libai/report/handout.h"
#include "libai/report/markup.h"
#include "libai/study/findings.h"
#include "libai/study/ratings.h"
#include "libai/study/small_changes.h"
#include "libai/study/suggest.h"
#include "libai/study/variants.h"
#include "tests/study/battles.h"
#include "tests/tools/program.h"
#include "tools/study/lab.h"

namespace vedette::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// Blue has only to walk round by the bridge, and red's wagon can do nothing about it.
constexpr const char* kLongWayRound = R"(
rules = "hm"
turns = 9
[map]
terrain = """
.....#.
.....##
###.###
.......
"""
objectives = [{ name = "the farm", at = "a3", points = 2 }]
[blue]
units = [{ type = "cavalry", at = "a1", name = "Hussars" }]
[red]
units = [{ type = "wagons", at = "g4" }]
)";

Balance checked(const Setting& setting) {
  Lab lab({});
  return must(study_balance(lab, setting, must(parse_player("script"))));
}

TEST(Verdict, SaysFirstThatACrippledPlayerMisplaysASide) {
  const Setting setting = setting_for(kLongWayRound, "sit", {60});
  const Balance balance = checked(setting);
  EXPECT_FALSE(balance.is_trusted());
  EXPECT_THAT(
      verdict_on(balance, setting.battle->briefing()),
      AllOf(StartsWith("Do not trust this score. The AI misplays Blue"), HasSubstr("to 100%")));
  EXPECT_EQ(warnings_of(balance, setting).at(0).kind, "misplayed");
}

TEST(Verdict, IsQuietAboutASoundPlayer) {
  for (const char* scenario : {kLongWayRound, kDuel}) {
    const Setting setting = setting_for(scenario, "best:nodes=250", {40});
    const Balance balance = checked(setting);
    EXPECT_GE(balance.checks.size(), 12U);
    EXPECT_TRUE(balance.is_trusted()) << scenario;
    EXPECT_THAT(
        findings_of(balance, setting).front(),
        HasSubstr("passed its checks. They could have missed a misplay of up to 10 points, or 25"));
  }
}

TEST(Verdict, GivesEachEventsShareAndTheScoreWithItAndWithout) {
  const std::string text =
      absl::StrReplaceAll(
          duel_of(1), {{"[blue]", "[blue]\nwins_if = [{ happened = \"dawn\", worth = 0.8 }]"}}) +
      "[[events]]\nname = \"dawn\"\non = 4";
  const Setting setting = setting_for(text, "sit", {400});
  Lab lab({});
  EXPECT_THAT(findings_of(must(study_balance(lab, setting, {})), setting),
              Contains(::testing::MatchesRegex("Dawn came in (4[5-9]|5[0-5])% of the games; Blue "
                                               "scored 80% in those, and 50% in the rest.")));
}

TEST(Verdict, NeverCallsABattleOfDrawsFair) {
  const Setting setting = setting_for(kLongWayRound, "sit", {200});
  Lab lab({});
  const Balance balance = must(study_balance(lab, setting, {}));
  EXPECT_LT(balance.adjusted.margin(), 0.05);
  EXPECT_THAT(verdict_on(balance, setting.battle->briefing()),
              AllOf(StartsWith("It is a stand-off"), Not(HasSubstr("fair"))));
}

TEST(Story, CountsNoComebackFromALeadOnPaper) {
  const Setting setting =
      setting_for(absl::StrReplaceAll(kLongWayRound, {{"points = 2", "points = 2, owner = 'red'"}}),
                  "best:nodes=100", {10});
  Lab lab({});
  const Balance balance = must(study_balance(lab, setting, {}));
  EXPECT_EQ(balance.census.wins[Side::blue], 10);
  EXPECT_EQ(balance.census.comebacks, 0);
}

std::vector<Suggestion> suggested(const Brief& brief) {
  const Setting setting = setting_for(
      absl::StrReplaceAll(duel_of(2),
                          {{R"(at = "c1" })", R"(at = "c1" }, { type = "cavalry", at = "a1" })"}}),
      "script", {150});
  Lab lab({});
  return must(suggest(lab, setting, must(study_balance(lab, setting, {})).adjusted.mean(), brief));
}

TEST(Suggest, KeepsWhatItIsToldToAndChangesNothingTwice) {
  const std::vector<Suggestion> suggestions =
      suggested({.target = 0.3, .keep = {"units", "objective.b2"}});
  ASSERT_FALSE(suggestions.empty());
  for (const Suggestion& suggestion : suggestions) {
    EXPECT_TRUE(suggestion.reaches_target || suggestions.size() == 1);
    EXPECT_EQ(suggestion.reaches_target, std::abs(suggestion.score.mean - 0.3) <= 0.05);
    EXPECT_THAT(suggestion.changes, Each(AllOf(Not(HasSubstr("(")), Not(HasSubstr("b2")))));
    EXPECT_LE(std::ranges::count_if(suggestion.changes,
                                    [](const std::string& it) { return it.starts_with("play "); }),
              1);
  }
}

TEST(Suggest, SaysSoWhenNothingThatIsLeftWillDo) {
  const std::vector<Suggestion> nearest =
      suggested({.target = 0.02, .keep = {"units", "objectives", "turns", "break_point"}});
  ASSERT_EQ(nearest.size(), 1U);
  EXPECT_FALSE(nearest[0].reaches_target);
  EXPECT_EQ(describe(nearest[0]), "a tie goes to Red");
  EXPECT_FALSE(Brief{.keep = {"trns"}}.check(*nearest[0].battle).ok());
}

TEST(Suggest, KnowsTheTermsOfAMissionUnderEachRuleSet) {
  for (const auto& [name, words] : {std::pair{"quatre-bras", "turns running"},
                                    {"naseby", " banners"},
                                    {"san-jacinto", "by turn"},
                                    {"coa", "units away"}}) {
    std::vector<SmallChange> changes = small_changes(*must(load_battle(name)), Side::blue);
    std::erase_if(changes, [](const SmallChange& change) {
      return change.reach == SmallChange::Reach::troops;
    });
    EXPECT_THAT(changes, Contains(Field(&SmallChange::name, HasSubstr(words)))) << name;
  }
}

TEST(Variants, ReachTheGroundAndTheWholeMission) {
  const auto base = must(load_battle("quatre-bras"));
  const auto scenario = [&](const char* vary) {
    return must(variants_of(*base, vary)).at(0).battle->scenario();
  };
  EXPECT_EQ(scenario("terrain.d4=woods").terrain_at({3, 3}).name, "woods");
  EXPECT_EQ((scenario("height.d4-e5=2").map[{4, 4}].height), 2);
  EXPECT_EQ(scenario("blue.wins_if.1.for_turns=4").armies[Side::blue].wins_if.at(0).for_turns, 4);
  EXPECT_EQ(
      scenario("red.wins_if.1.destroyed=Ney+Reille").armies[Side::red].wins_if.at(0).victims.size(),
      2U);
  EXPECT_TRUE(scenario("blue.wins_if.1=absent").armies[Side::blue].wins_if.empty());
  EXPECT_EQ(scenario("Wellington.arrives=6").armies[Side::red].generals.at(1).arrives, 6);
  EXPECT_EQ(scenario("general.f2=absent").armies[Side::blue].generals.size(), 1U);
  EXPECT_EQ(scenario("ends.on=2").ends->on, 2);
  EXPECT_EQ(scenario("objective.Bossu wood.until=3").objectives.at(2).until, 3);
  for (const char* wrong : {"terrain.d4=lava", "blue.units.0=absent", "blue.wins_if.9.exited=1",
                            "general.a1=absent", "blue.generals.x.at=a1", ".=1"})
    EXPECT_FALSE(variants_of(*base, wrong).ok()) << wrong;
}

using Commands = InAFolder;

TEST_F(Commands, CrossPlaysEveryCombinationAndDrawsAGrid) {
  const nlohmann::json result = answer(
      "compare skirmish --cross --vary turns=2,3 --vary terrain.a3=woods,town,river --player "
      "script --games 2 --out grid");
  ASSERT_EQ(result.at("variants").size(), 6U);
  EXPECT_EQ(result["variants"][4].at("name"), "turns=3, terrain.a3=town");
  EXPECT_THAT(contents("grid/report.html"), HasSubstr("<tr><td>turns=3</td>"));
}

TEST(Handout, HasEveryUnitAndWayToWinAsText) {
  for (const char* name : {"bunker-hill", "naseby", "san-jacinto", "coa"}) {
    const auto battle = must(read_battle(
        absl::StrReplaceAll(must(scenario_text(name)), {{"name = \"B", "name = \"<b>B"}}), name));
    const std::string page = report::handout_page(*battle);
    const auto has = [&](const std::string& text) {
      EXPECT_THAT(page, HasSubstr(report::Markup(text.substr(1)).source()));
    };
    for (const Chart::Unit& unit : battle->chart().units) has(unit.name);
    for (const Side side : kSides) {
      has(battle->briefing().orders[side]);
      std::ranges::for_each(battle->briefing().aims[side], has);
    }
    EXPECT_THAT(page, Not(HasSubstr("<b>B")));
  }
}

TEST(Ratings, CoverEveryBuiltInBattle) {
  for (const std::string_view name : built_in_scenario_names())
    EXPECT_TRUE(rating_of(name)) << name << ": run bench/ratings.sh";
}

}  // namespace
}  // namespace vedette::testing
