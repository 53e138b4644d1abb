#include "evaluators/hm/hand_evaluator.h"

#include <gtest/gtest.h>

#include "libai/rules/rule_sets.h"
#include "libai/search/expectimax.h"
#include "tests/support/check.h"
#include "tests/support/plain_expectimax.h"

namespace vedette::testing {
namespace {

using Rules = hm::Rules<hm::Small>;
using Hand = hm::HandEvaluator<hm::Small>;

/// A 4x4 battle with woods on a2 and an objective on d2.
struct Fight {
  Fight(std::string_view blue, std::string_view red, std::string_view more = "")
      : battle(must(read_battle(absl::StrFormat(R"(
          rules = "hm"
          turns = 4
          map.terrain = "....\n....\nW...\n...."
          map.objectives = [{ at = "d2" }]
          blue.units = [%s]
          red.units = [%s]
          %s)",
                                                blue, red, more),
                                "test"))) {}

  const BattleOf<Rules>& sized() const { return dynamic_cast<const BattleOf<Rules>&>(*battle); }
  hm::Factors factors() const { return Hand(sized().game()).factors(sized().state(), Side::blue); }
  float value() const { return Hand(sized().game()).value(sized().state()); }

  std::unique_ptr<Battle> battle;
};

std::string foot(std::string_view at, std::string_view more = "") {
  return absl::StrFormat(R"({ type = "infantry-muskets", at = "%s" %s },)", at, more);
}

TEST(HandEvaluator, EachTermAnswersToWhatItNames) {
  const std::string red = foot("b4");
  const hm::Factors plain = Fight(foot("b2"), red).factors();
  EXPECT_LT(Fight(foot("b2", ", hits = 1"), red).factors().strength, plain.strength);
  EXPECT_GT(Fight(foot("b2") + foot("a1") + foot("b1"), red).factors().breaking, plain.breaking);
  EXPECT_GT(Fight(foot("d2"), red).factors().objectives, plain.objectives);
  EXPECT_GT(Fight(foot("d2"), red, "position.turn = 4").factors().objectives,
            Fight(foot("d2"), red).factors().objectives);
  EXPECT_LT(Fight(foot("b1"), red).factors().threats, plain.threats);
  EXPECT_GT(Fight(foot("a2"), red).factors().cover, plain.cover);
  EXPECT_LT(Fight(foot("b2", R"(, facing = "S")"), red).factors().flanks, plain.flanks);
  EXPECT_GT(Fight(foot("b2"), red, R"(blue.generals = ["b2"])").factors().generals, plain.generals);
}

TEST(HandEvaluator, GivesAWinProbability) {
  EXPECT_NEAR(Fight(foot("b1"), foot("b4")).value(), 0.5, 0.01);
  EXPECT_GT(Fight(foot("b1") + foot("c1") + foot("a1"), foot("b4")).value(), 0.9);
}

TEST(Expectimax, PrunedEqualsUnprunedOnSmallEndings) {
  const std::string horse = R"({ type = "cavalry", at = "c1" },)";
  const std::string lights = R"({ type = "light-infantry-rifles", at = "c3" },)";
  const std::string last = "position = { turn = 4, moved_first = false, points = 2 }";
  for (const Fight& fight :
       {Fight(foot("b2") + horse, foot("b3") + lights, last),
        Fight(foot("a2"), foot("b3", ", hits = 1"), "position = { turn = 4, points = 1 }"),
        Fight(horse, lights, "position = { turn = 3, points = 1 }")}) {
    const Rules& rules = fight.sized().game();
    PlainExpectimax<Rules, Hand> plain{rules, Hand(rules)};
    Expectimax search(rules, Hand(rules), 1 << 20);
    for (int depth = 1; depth <= 5; ++depth) {
      EXPECT_NEAR(search.value(fight.sized().state(), depth),
                  plain.value(fight.sized().state(), depth), 1e-9);
    }
  }
  const Fight ending(foot("b2") + horse, foot("b3") + lights, last);
  const Rules& rules = ending.sized().game();
  const Verdict solved = Expectimax(rules, Hand(rules), 1 << 20).decide(ending.sized().state(), {});
  EXPECT_TRUE(solved.exact);
  EXPECT_NEAR(solved.value.value(),
              (PlainExpectimax<Rules, Hand>{rules, Hand(rules)}.value(ending.sized().state(), 60)),
              1e-9);
}

}  // namespace
}  // namespace vedette::testing
