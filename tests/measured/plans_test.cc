// What a plan makes of the measured games' own ways of moving.
#include <absl/strings/str_format.h>
#include <gmock/gmock.h>

#include "evaluators/mission/steering.h"
#include "libai/advice/explanation.h"
#include "libai/rules/rule_sets.h"
#include "tests/measured/tabletop.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kBystander = "{type='infantry', at='a16'}";

Explanation explanation_of(const Tabletop& table, const char* order) {
  return explain(table.battle(), {must(parse_action(table.battle(), order))});
}

mission::Overview overview_of(const Tabletop& table) {
  return rule_set_of(table.battle())
      .size_class_of(table.battle())
      .sketch_of(table.battle(), {})
      .overview;
}

/// In turns, for blue.
float steering_of(Tabletop table, const char* order) {
  const mission::Overview start = overview_of(table);
  mission::Plan plan;
  plan.make(start, Side::blue, mission::Intent::natural);
  mission::Steering steering;
  steering.set_out(start, plan, {}, Side::blue);
  return steering.gain(overview_of(table.play(order)), plan, {});
}

Tabletop before_a_wood() {
  return {"1846",
          {.blue = "{type='infantry', at='c2'}",
           .red = kBystander,
           .terrain = {{"c3", 'W'}},
           .map = "objectives = [{name='the wood', at='c3'}]"}};
}

TEST(MeasuredPlans, PartOfAStepIsAGain) { EXPECT_GT(steering_of(before_a_wood(), "creep c2"), 0); }

TEST(MeasuredPlans, PartOfAStepIsNotSaidToTakeAnything) {
  const Explanation explanation = explanation_of(before_a_wood(), "creep c2");
  EXPECT_EQ(explanation.plan, "Send the foot towards the wood.");
  EXPECT_EQ(explanation.reasons[0], "begins a step that takes two moves, on the way to the wood");
}

TEST(MeasuredPlans, AGunThatHasFiredLeavesAPrizeToTheFoot) {
  const auto plan_with = [](const char* has_fired) {
    const Tabletop table(
        "featherstone",
        {.blue = absl::StrFormat("{type='artillery', at='b4', has_fired=%s}, {type='infantry', "
                                 "at='c2'}, {type='infantry', at='e2'}",
                                 has_fired),
         .red = kBystander,
         .map = "objectives = [{name='the mill', at='b5'}, {name='the farm', at='f4', points=3}]"});
    return explanation_of(table, "c2-c4/N").plan;
  };
  EXPECT_THAT(plan_with("true"), HasSubstr("towards the mill"));
  EXPECT_THAT(plan_with("false"), Not(HasSubstr("towards the mill")));
}

TEST(MeasuredPlans, ToWalkOffAnObjectiveCostsMoreIfThatLosesIt) {
  const auto steering_under = [](const char* control) {
    return steering_of(
        {"featherstone",
         {.blue = "{type='infantry', at='c2'}",
          .red = kBystander,
          .map = absl::StrFormat("objectives = [{at='c2', control='%s'}]", control)}},
        "c2-c3/N");
  };
  EXPECT_LT(steering_under("sole"), steering_under("last") - 10);
}

}  // namespace
}  // namespace vedette::testing
