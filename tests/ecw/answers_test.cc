// What a player is told: errors in a file, objections to a decision, and odds.
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include <map>

#include "libai/advice/explanation.h"
#include "libai/rules/rule_sets.h"
#include "tests/ecw/tabletop.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

using absl::StrCat;
using ::testing::AllOf;
using ::testing::HasSubstr;

template <class T>
std::string error_of(const absl::StatusOr<T>& result) {
  return std::string(result.status().message());
}

TEST(Files, AUnitThatCannotBeIsAnErrorWithFileAndLine) {
  for (const auto& [words, cause] : {std::pair{"trotters e5 pikes", "line or column (E4)"},
                                     {"gallopers e5 unformed", "line or column (E4)"},
                                     {"cuirassiers e5 undeclared arrives=3", "line or column (E4)"},
                                     {"shot e5 pikes", "cannot form a stand of pikes (E3)"},
                                     {"foot e5 line; woods e5", "unformed in woods terrain (E4)"},
                                     {"foot e5 square", "\"square\""},
                                     {"foot e5 E", "corner of a hex"},
                                     {"foot e5 facing=west", "corner of a hex"},
                                     {"foot e5 up", "unknown facing"},
                                     {"foot e5 bases=4", "only Horse may vary (E3)"},
                                     {"trotters e5 bases=5", "bases"},
                                     {"trotters e5 class=0", "class"},
                                     {"shot e5 hits=2", "hits"},
                                     {"foot e5 duty=charging", "only Horse"},
                                     {"foot e5; river e5", "no road over it"}}) {
    const std::string text = scenario_of(StrCat("blue foot a2; blue foot a3; blue ", words));
    const std::string before = text.substr(0, text.find("\"e5\""));
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    EXPECT_THAT(error_of(read_battle(text, "mine.toml")),
                AllOf(HasSubstr(StrCat("mine.toml:", line, ":")), HasSubstr(cause)));
  }
}

TEST(Files, AFacingIsReadInAnySpelling) {
  for (const char* word : {"NE", "ne", "facing=north-east", "facing=NorthEast"}) {
    EXPECT_EQ(Tabletop(StrCat("blue foot e5 ", word)).at("e5"), "blue NE line") << word;
  }
}

TEST(Files, ACombatThatTheRulesCouldNotReachIsRefused) {
  const auto error = [](const std::string& words, const std::string& combat) {
    return error_of(read_battle(scenario_of(words) + "combat = { " + combat + " }", "mine.toml"));
  };
  const std::string reaction = "blue foot e5; red foot e6; [position] phase=reaction";
  EXPECT_EQ(error(reaction, "from = 'e5', at = 'e6'"), "");
  EXPECT_THAT(error(reaction, "from = 'e6', at = 'e5'"), HasSubstr("does not agree"));
  EXPECT_THAT(error(reaction, "from = 'e5', at = 'e6', flags = 2"), HasSubstr("does not use"));
  EXPECT_THAT(error(reaction, "from = 'e5', at = 'e6', second = true"),
              HasSubstr("does not agree"));
  EXPECT_EQ(error("blue trotters e5; [position] phase=breakthrough", "from = 'e5'"), "");
  EXPECT_THAT(error("blue foot e5; [position] phase=breakthrough", "from = 'e5'"),
              HasSubstr("does not agree"));
}

struct Objection {
  const char* words;
  const char* played;
  const char* typed;
  const char* cause;
};

void expect_objections(std::initializer_list<Objection> objections) {
  for (const auto& [words, played, typed, cause] : objections) {
    EXPECT_THAT(Tabletop(words).play(played).refusal(typed), HasSubstr(cause)) << words;
  }
}

TEST(Objections, ToAnOrderNameTheRule) {
  expect_objections({
      {"blue foot e5; [position] points=0", "", "e5-e6/N", "no counters left (E5)"},
      {"blue foot e5", "hold e5", "e5-e6/N", "had its order this turn (E5)"},
      {"red foot e5", "", "e5-e4/S", "blue has no unit on e5"},
      {"blue foot e5", "", "e5-e10/N", "e10 is not on this map"},
      {"blue foot e5", "", "e5-e7/N", "a move of 1"},
      {"blue foot e5", "", "e5-e6/S", "costs the whole move (E7)"},
      {"blue trotters e5", "", "e5-e8/N column", "change of formation, costs 1 (E7)"},
      {"blue foot e5", "", "e5-e6/N column", "all of Foot's move (E7)"},
      {"blue foot e5; blue foot e6", "", "e5-e6/N", "taken or impassable (E1, E16)"},
      {"blue foot e5; red general e6", "", "e5-e6/N", "general blocks e6 (E15)"},
      {"blue foot e5 column; rough e6", "", "e5-e7/N", "ends early in terrain"},
      {"blue foot e5 column", "", "e5-e8/N", "needs a road"},
      {"blue foot e5 pikes", "", "e5-e6/N", "neither moves nor turns (E4)"},
      {"blue foot e5", "", "e5/N pikes", "no facing (E4)"},
      {"blue shot e5", "", "e5 pikes", "(E3)"},
      {"blue trotters e5", "", "e5/N unformed", "line or column (E4)"},
      {"blue foot e5; woods e5", "", "e5/N line", "always unformed in woods terrain (E4)"},
      {"blue foot e5", "", "e5/N undeclared", "(E21)"},
      {"blue foot e5", "", "e5/N", "order it to hold (E20)"},
      {"blue foot e5 column", "", "e5/N", "changes nothing (E7)"},
      {"blue foot e5 column", "", "hold e5", "a column cannot attack"},
      {"blue foot e5", "", "hold e5/NE", "its facing and its formation (E20)"},
      {"blue general e5", "", "Ge5-e9", "up to 3 hexes"},
      {"blue foot e5; blue general e5", "hold e5", "Ge5-e4", "had his order this turn (E19)"},
      {"blue foot e5; red foot e6", "hold e5", "e5xe6", "all moves come first"},
      {"opening; blue foot e5", "", "e5-e6/N", "not the time"},
  });
}

TEST(Objections, ToAnAttackNameTheRule) {
  for (const auto& [words, order, typed, cause] : std::initializer_list<Objection>{
           {"blue foot e5; red foot e6", "", "e5xe6", "has had an order may attack (E6)"},
           {"blue foot e5; red foot e6", "e5/NE", "e5xe6", "no attack (E6 to E8)"},
           {"blue foot e5", "hold e5", "e5xe6", "no enemy on e6"},
           {"blue foot e5 column; red foot e6", "", "e5xe6", "no dice (E4)"},
           {"blue foot e5; red foot e4", "hold e5", "e5xe4", "front hexes (E8)"},
           {"blue trotters e4; red foot f5", "e4-e5/N", "e5xf5", "directly ahead (E8)"},
           {"blue trotters e5; red foot e6; village e6", "hold e5", "e5xe6", "no dice (E16)"},
           {"blue trotters e5; red foot e7", "hold e5", "e5xe7", "does not fire"},
           {"blue foot e5 pikes; red foot e7", "hold e5", "e5xe7", "does not fire (E4)"},
           {"blue foot e4; red foot e7", "e4-e5/N", "e5xe7", "moved does not fire (E7)"},
           {"blue foot e5; red foot e8", "hold e5", "e5xe8", "muskets reach 2 (E3)"},
           {"blue foot e5; red foot g5", "hold e5", "e5xg5", "arc (E2)"},
           {"blue foot e5; red foot e7; woods e6", "hold e5", "e5xe7", "blocked (E10)"},
           {"blue foot e5; red foot e7; red foot e4", "hold e5", "e5xe7", "enemy unit (E10)"},
           {"blue foot e5; red general e7", "hold e5", "e5xe7", "only in melee (E15)"}}) {
    // Another attack keeps the phase open.
    Tabletop table(StrCat("blue foot i1; red foot i2; ", words));
    EXPECT_THAT(table.play(order).play("hold i1, end").refusal(typed), HasSubstr(cause)) << words;
  }
}

TEST(Objections, InACombatNameTheRule) {
  const std::string words =
      "blue trotters e5; blue foot i1; red shot e6; red general e6; red foot f6";
  EXPECT_THAT(melee(words).refusal("react e6 pikes"), HasSubstr("(E3)"));
  EXPECT_THAT(melee(words).refusal("react e6/S line"), HasSubstr("(E12)"));
  EXPECT_THAT(melee(words).refusal("react e6/S undeclared"), HasSubstr("(E21)"));
  EXPECT_THAT(blows(words).play("hits 0 flags 1, ignore 0").refusal("retreat e6-f5"),
              HasSubstr("(E11)"));
  Tabletop table = blows(words);
  EXPECT_THAT(table.play("hits 2 flags 0, escapes").refusal("Ge6-f5"), HasSubstr("(E15)"));
  EXPECT_THAT(table.play("Ge6-e9").refusal("advance e5-e6/S"), HasSubstr("(E14)"));
  EXPECT_THAT(table.play("advance e5-e6/N, end").refusal("i1xi2"), HasSubstr("(E14)"));
}

TEST(Reasons, SayWhatAnOrderAchieves) {
  for (const auto& [words, order, reason] :
       {std::tuple{"red foot e9", "e5-e6/N", "closes to within 3 hexes of the enemy"},
        {"red foot e3", "e5-e6/N", "draws off to 3 hexes from the enemy"},
        {"red foot e7", "hold e5", "can fire at red foot on e7 with 2 dice: 56% to hit"},
        {"red foot e6 N", "hold e5", "on e6 in the rear with 5 dice"},
        {"red foot e6 NE", "hold e5", "on e6 in the flank with 5 dice"},
        {"red foot e9; blue general e7", "Ge7-e8", "ends 1 hex from the nearest enemy"},
        {"blue general e7", "Ge7-e8", "has no enemy on the field"},
        {"", "e5-e6/N", "takes post while no enemy is in reach"},
        {"objective e6", "e5-e6/N", "takes the objective"},
        {"objective e6 only_for=red", "e5-e6/N", "to hold the objective"}}) {
    const Tabletop table(StrCat("blue foot e5; ", words));
    const Action action = must(parse_action(table.battle(), order));
    EXPECT_THAT(explain(table.battle(), {action}).reasons.at(0), HasSubstr(reason)) << words;
  }
}

TEST(Reasons, ForNoDecisionAreNone) {
  EXPECT_TRUE(melee("blue foot e5; red foot e6").battle().reasons({}).empty());
}

absl::StatusOr<Resolution> ask(const std::string& words, Random* dice = nullptr) {
  return resolve(all_resolvers(), "ecw", absl::StrSplit(words, ' '), dice);
}

double share(const Odds& odds, std::string_view result) {
  double total = 0;
  for (const Odds::Line& line : odds.outcomes) total += line.probability;
  EXPECT_NEAR(total, 1, 1e-12);
  for (const Odds::Line& line : odds.summary) {
    if (line.text == result) return line.probability;
  }
  return 0;
}

TEST(Odds, WithNoBoardAreThoseOfPencilAndPaper) {
  const std::string fire = "fire firer=foot target=";
  const std::string foot = "melee attacker=foot defender=foot";
  const std::string horse = "melee attacker=trotters defender=foot";
  for (const auto& [words, result, chance] : {
           std::tuple<std::string, const char*, double>{"reaction", "pass", 5.0 / 6},
           {"reaction class=3 losses=2 general=yes", "pass", 3.0 / 6},
           {"reaction class=1 general=yes", "fail", 1.0 / 6},
           {"reaction class=4 losses=3", "pass", 1.0 / 6},
           {fire + "foot", "hit", 5.0 / 9},
           {fire + "foot", "retreats", 11.0 / 36},
           {fire + "foot target-supported=yes", "retreats", 1.0 / 36},
           {fire + "trotters", "hit", 11.0 / 36},
           {fire + "foot target-terrain=woods", "hit", 1.0 / 3},
           {fire + "foot slope=uphill", "hit", 1.0 / 3},
           {fire + "foot slope=downhill", "hit", 5.0 / 9},
           {fire + "shot", "destroyed", 1.0 / 9},
           {fire + "shot target-blocked=yes", "destroyed", 1.0 / 4},
           {foot, "defender-destroyed", 5.0 / 16},
           // Of 1296 throws, 405 destroy it and 16 + 96 + 216 others have no flag.
           {foot, "defender-retreats", 563.0 / 1296},
           {foot, "attacker-destroyed", (16 * 5.0 / 16 + 96 * 1.0 / 8) / 1296},
           {foot + " flank=yes", "defender-destroyed", 1.0 / 2},
           {foot + " flank=yes", "attacker-retreats", 0},
           {foot + " flank=yes reaction=face", "defender-destroyed", 5.0 / 6 * 5 / 16 + 1.0 / 12},
           {horse + " defender-formation=pikes", "attacker-retreats", 1.0 / 6},
           {horse + " reaction=pikes", "defender-destroyed", 1.0 / 6 / 8},
           {"melee attacker=trotters attacker-bases=2 defender=gallopers", "attacker-destroyed",
            7.0 / 27},
           // The longest retreat that there is, of 12 hexes, costs nothing.
           {"melee attacker=gallopers attacker-bases=4 defender=foot defender-class=4 flank=yes",
            "defender-destroyed", 42.0 / 64},
       }) {
    EXPECT_NEAR(share(must(ask(words)).odds, result), chance, 1e-12) << words << ": " << result;
  }
}

TEST(Odds, WithNoBoardRefuseWhatTheRulesDo) {
  for (const auto& [words, cause] :
       {std::pair{"fire firer=trotters target=foot", "Horse does not fire"},
        {"fire firer=foot target=foot target-terrain=village", "no dice (E16)"},
        {"fire firer=foot", "\"target\" is missing"},
        {"fire firer=foot target=foot flank=yes", "unknown key"},
        {"melee attacker=foot attacker-formation=column defender=foot", "no dice (E4)"},
        {"melee attacker=foot defender=trotters defender-formation=pikes", "(E4)"},
        {"melee attacker=foot defender=shot reaction=pikes", "(E3)"},
        {"melee attacker=foot defender=foot reaction=face", "change nothing (E12)"},
        {"melee attacker=foot defender=foot reaction=run", "unknown reaction"},
        {"melee attacker=foot defender=foot defender-losses=3", "from 0 to 2"},
        {"reaction class=5", "from 1 to 4"}}) {
    EXPECT_THAT(error_of(ask(words)), HasSubstr(cause)) << words;
  }
}

TEST(Odds, RolledDiceGiveEachResultAsOftenAsTheySay) {
  constexpr int kRolls = 200;
  Random dice(4);
  for (const char* words :
       {"reaction class=3", "fire firer=foot target=shot target-general=yes target-blocked=yes",
        "melee attacker=trotters defender=shot defender-general=yes flank=yes reaction=face"}) {
    std::map<std::string, int> counts;
    for (int i = 0; i < kRolls; ++i) {
      const Resolution rolled = must(ask(words, &dice));
      ++counts[rolled.result];
      ASSERT_FALSE(rolled.working.empty());
      for (const std::string& line : rolled.working)
        ASSERT_THAT(line, ::testing::Not(::testing::ContainsRegex(" [a-i][0-9]")));
    }
    EXPECT_GT(counts.size(), 1U);
    for (const auto& [result, count] : counts) {
      const double mean = kRolls * share(must(ask(words)).odds, result);
      EXPECT_GT(mean, 0) << result;
      EXPECT_NEAR(count, mean, 1 + 3 * std::sqrt(mean)) << words << ": " << result;
    }
  }
}

TEST(Odds, OnABoardAllowForWhatIsOnIt) {
  const auto destroys = [](const std::string& words, const char* reaction = "none") {
    return share(must(Tabletop(words).battle().melee_odds("e5xe6", reaction)),
                 "defender-destroyed");
  };
  const std::string words = "blue foot e5; red foot e6";
  EXPECT_NEAR(destroys(words), 5.0 / 16, 1e-12);
  // Hits and flags alike take a base: three or four of four dice, at 2 in 3.
  EXPECT_NEAR(destroys(words + "; river d6 e7 f6"), 48.0 / 81, 1e-12);
  // He is not made to take the dead end at d6.
  EXPECT_NEAR(destroys(words + "; river c7 d7 e7"), 5.0 / 16, 1e-12);
  EXPECT_NEAR(destroys(words + " N", "face=SE,column"), 5.0 / 6 * 5 / 16 + 1.0 / 12, 1e-12);
  const Tabletop table("red foot e7; blue trotters e5; red foot a8; blue general a7");
  EXPECT_NEAR(share(must(table.battle().shot_odds("e7xe5")), "hit"), 11.0 / 36, 1e-12);
  EXPECT_NEAR(share(must(table.battle().melee_odds("a7", "none")), "general-lost"), 671.0 / 1296,
              1e-12);
}

TEST(Odds, OnABoardSayWhyThereAreNone) {
  const Tabletop table("blue foot e5; blue foot f5; red foot e6; red foot e7");
  const Battle& battle = table.battle();
  EXPECT_THAT(error_of(battle.melee_odds("e6", "none")), HasSubstr("f5xe6, e5xe6"));
  EXPECT_THAT(error_of(battle.melee_odds("e7", "none")), HasSubstr("no unit is placed"));
  EXPECT_THAT(error_of(battle.shot_odds("e5xe6")), HasSubstr("it is a melee"));
  EXPECT_THAT(error_of(battle.shot_odds("e5xe7")), HasSubstr("(E10)"));
  EXPECT_THAT(error_of(battle.shot_odds("a1xe7")), HasSubstr("no unit on a1"));
  EXPECT_THAT(error_of(battle.shot_odds("e5xz9")), HasSubstr("not a hex of this map"));
  EXPECT_THAT(error_of(battle.shot_odds("")), HasSubstr("write c2xc4"));
}

}  // namespace
}  // namespace vedette::testing
