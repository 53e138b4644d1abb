// What people type in earnest is read if it has one meaning, and otherwise gets its true cause.
#include "tests/conformance/bare_field.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

std::string repeated(std::string_view item, int times) {
  return absl::StrJoin(std::vector<std::string>(times, std::string(item)), ", ");
}

class InEarnest : public OnABareField {
 protected:
  static std::string meaning(const Keys& keys) { return table(keys).battle().write(); }
  static std::string objective_at(const std::string& cells) {
    return meaning({.objectives = "{ at = " + cells + " }"});
  }
};

TEST_P(InEarnest, ARectangleMayHaveAnyDashOrAColon) {
  const std::string clean = objective_at(R"(["c5", "d5", "e5"])");
  for (const std::string typed : {"c5-e5", "c5–e5", "C5 — E5", "c5:e5", "c5..e5", "c5 to e5",
                                  "e5 - c5", "c5\u00a0−\u00a0e5", "c5_e5", "c5--e5"})
    EXPECT_EQ(objective_at('"' + typed + '"'), clean) << typed;
}

TEST_P(InEarnest, CellsSideBySideAreJustThose) {
  const std::string clean = objective_at(R"(["b2", "e5"])");
  for (const std::string typed : {"b2 e5", "b2, e5", "b2;e5", "b2 and e5", "b2\u00a0e5", "b2+e5"})
    EXPECT_EQ(objective_at('"' + typed + '"'), clean) << typed;
  EXPECT_EQ(objective_at(R"("b2-b4 e5")"), objective_at(R"(["b2", "b3", "b4", "e5"])"));
  const Keys keys{.objectives = R"({ at = "b2 e5" })", .blue = R"(wins_if = { holds = "b2, e5" })"};
  EXPECT_THAT(table(keys).battle().briefing().aims[Side::blue][0], HasSubstr("on b2 e5"));
  const auto roads = [](const std::string& cells) {
    const std::string text = absl::StrReplaceAll(scenario_for(GetParam(), {}),
                                                 {{"objectives = []", "roads = " + cells}});
    return must(read_battle(text, "test"))->write();
  };
  EXPECT_EQ(roads(R"("c2 c4, e1:e3")"), roads(R"(["c2", "c4", "e1", "e2", "e3"])"));
}

TEST_P(InEarnest, AShareMayBeAFractionOrAPercentage) {
  for (const std::string typed : {"1/4", "1 / 4", "25%", "25 %", "0,25", "0.25", "¼"}) {
    EXPECT_EQ(meaning({.blue = "break_point = \"" + typed + '"'}),
              meaning({.blue = "break_point = 0.25"}));
  }
  const std::string five = repeated("{ type = FOOT, destroyed = true }", 5);
  for (const auto& [share, losses] : {std::pair{"1/3", 2}, {"2/3", 4}}) {
    const Keys keys{.blue = absl::StrFormat(R"(break_point = "%s")", share), .blue_units = five};
    const auto written = must(read_battle(meaning(keys), "written"));
    EXPECT_EQ(written->scene().break_points[Side::blue], losses);
  }
}

TEST_P(InEarnest, AScoreMayHaveAPlusAndANumberOrFlagQuotes) {
  const auto needing = [](const std::string& score) {
    return meaning({.options = "ends = { from = 2, on = " + score + " }",
                    .blue_units = R"({ type = FOOT, at = "c1", arrives_on = )" + score + " }"});
  };
  for (const char* typed : {R"("4+")", R"("4–6")", R"("4 or more")", R"("4")", "4.0"})
    EXPECT_EQ(needing(typed), needing("4")) << typed;
  EXPECT_EQ(meaning({.blue_units = R"({ type = FOOT, at = "c1", expendable = "Yes" })"}),
            meaning({.blue_units = R"({ type = FOOT, at = "c1", expendable = true })"}));
}

TEST_P(InEarnest, TheRestGetTheirTrueCause) {
  const std::vector<std::pair<Keys, const char*>> faults{
      {{.blue = "break_point = 0,5"}, "test:10: a number takes a point, and no comma; write 0.5"},
      {{.blue = "break_point = .5"}, "write 0.5"},
      {{.blue = "break_point = 1/3"}, R"(write "1/3")"},
      {{.blue = "break_point = 50 %"}, R"(write "50 %")"},
      {{.blue = "break_point = 50"}, "at most 1"},
      {{.blue = R"(break_point = "-1/3")"}, "above 0"},
      {{.blue = R"(break_point = "1/0")"}, "above 0"},
      {{.options = "ends = { from = 2, on = 4+ }"}, R"(write "4+")"},
      {{.blue = "wins_if = { destroyed = 0.5 }"}, "takes a whole number of units"},
      {{.blue = "wins_if = { destroyed = 0,5 }"}, "takes a point"},
      {{.blue = R"(wins_if = { destroyed = "50%" })"}, "takes a whole number of units"},
      {{.blue = R"(wins_if = { destroyed = "2+" })"}, "takes a whole number of units"},
      {{.objectives = R"({ at = "b2" }, { at = "e5" })",
        .blue = R"(wins_if = { holds = "b2 e5" })"},
       "to name several"},
      {{.objectives = R"({ at = "5c" })"}, "is no cell"},
      {{.objectives = R"({ at = "c5-" })"}, "is no cell"},
      {{.objectives = R"({ at = "c5-d5-d7" })"}, "is no cell"},
      {{.objectives = R"({ at = "c5 c9" })"}, R"("c9" is not on this map)"},
      {{.blue_units = R"({ type = FOOT, at = "c1 d1" })"}, "takes just one cell"},
      {{.blue_units = R"({ type = FOOT, at = "c1", hits = 0.5 })"}, "a whole number"},
  };
  for (const auto& [keys, cause] : faults) EXPECT_THAT(refusal(keys), HasSubstr(cause));
}

TEST_P(InEarnest, EveryListHasALimit) {
  const auto conditions = [](int count) {
    return refusal({.blue = "wins_if = [" + repeated("{ destroyed = 1 }", count) + "]"});
  };
  EXPECT_EQ(conditions(100), "");
  EXPECT_EQ(conditions(101), R"(test:10: "wins_if" lists more than the limit of 100)");
  std::string types;
  for (int i = 0; i <= 1000; ++i) absl::StrAppend(&types, "types.t", i, ".like = FOOT\n");
  const std::vector<std::pair<Keys, const char*>> faults{
      {{.blue = "wins_if = { survives = [" + repeated(R"("A")", 101) + "] }"}, "limit of 100"},
      {{.blue = "exits = [" + repeated(R"("a1")", 1001) + "]"}, "limit of 1000"},
      {{.blue = "exits = \"" + repeated("a1", 1001) + '"'}, "limit of 1000"},
      {{.objectives = repeated(R"({ at = "c3" })", 17)}, "at most 16 objectives"},
      {{.options = types}, "limit of 1000 keys"},
  };
  for (const auto& [keys, cause] : faults) EXPECT_THAT(refusal(keys), HasSubstr(cause));
}

TEST_P(InEarnest, TwoTerrainsMaySwapTheirLetters) {
  const Keys keys{.tables = "[terrain.town]\nletter = \"X\"\n[terrain.woods]\nletter = \"" +
                            std::string(GetParam() == "hm" ? "T" : "V") + '"'};
  EXPECT_EQ(must(read_battle(meaning(keys), "written"))->write(), meaning(keys));
}

TEST_P(InEarnest, AMoveWithNoFacingKeepsTheOneThatTheUnitHas) {
  Table game = table({.blue_units = R"({ type = FOOT, at = "d4", facing = "S" })"});
  const Battle& battle = game.to_orders(Side::blue, 1).battle();
  for (const char* typed : {"d4-d3", "D4 d3", "d4–d3", "d4→d3"})
    EXPECT_EQ(battle.text(must(parse_action(battle, typed))), "d4-d3/S") << typed;
  EXPECT_FALSE(game.can("d4"));
  const auto cause = [&](const char* typed) {
    return game.refusal(typed).substr(game.refusal(typed).find(" is not legal"));
  };
  EXPECT_EQ(cause("d4-h7"), cause("d4-h7/S"));
}

INSTANTIATE_TEST_SUITE_P(All, InEarnest, every_rule_set(), rule_set_of_test);

/// The open moves, by what is left of each without its facing.
std::map<std::string, std::vector<Action>> moves_by_path(const Battle& battle) {
  std::map<std::string, std::vector<Action>> moves;
  for (const Action action : open_actions(battle)) {
    const std::vector<std::string> parts = parts_of(battle.text(action), '/');
    if (parts.size() == 2 && parts[0].find('-') != std::string::npos &&
        parts[1].find(' ') == std::string::npos)
      moves[parts[0]].push_back(action);
  }
  return moves;
}

TEST(AMoveWithNoFacing, TakesTheOnlyLegalOneOrElseAsksWhich) {
  int only = 0;
  int asked = 0;
  Random random(1);
  for (const std::string_view rules : rule_set_names()) {
    const auto battle =
        must(load_battle(data_path(absl::StrFormat("language/every-key-%s.toml", rules))));
    for (int step = 0; step < 150 && battle->actor() != Actor::nobody; ++step) {
      for (const auto& [path, actions] : moves_by_path(*battle)) {
        if (actions.size() > 3 || !random.chance(0.2)) continue;
        const absl::StatusOr<Action> read = parse_action(*battle, path);
        if (read.ok()) {
          EXPECT_THAT(actions, ::testing::Contains(*read)) << path;
          only += actions.size() == 1 ? 1 : 0;
          continue;
        }
        ++asked;
        EXPECT_GT(actions.size(), 1U) << path;
        EXPECT_THAT(std::string(read.status().message()), HasSubstr(battle->text(actions[0])));
      }
      battle->apply(random.pick(open_actions(*battle)));
    }
  }
  EXPECT_GT(only, 0);
  EXPECT_GT(asked, 0);
}

}  // namespace
}  // namespace vedette::testing
