// A file as people type or paste it means what the clean one does, and all that is written is read.
#include <gmock/gmock.h>

#include "gamestate/scenario/document.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/session/saved_game.h"
#include "tests/support/check.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kPlainMap = ".....\n.W..T\n.....\nW....\n";

std::string file_with(const std::string& map, const std::string& more = "",
                      const std::string& rules = "\"1846\"") {
  return "rules = " + rules + R"(
blue.units = [{ type = "infantry", at = "c1" }]
red.units = [{ type = "infantry", at = "c4" }]
[map]
terrain = """
)" + map +
         "\"\"\"\n" + more;
}

std::string meaning_of(const std::string& text) {
  const auto battle = read_battle(text, "mine");
  return battle.ok() ? (*battle)->write() : std::string(battle.status().message());
}

TEST(AsTyped, AMapMayBeLaidOutInAnyUsualWay) {
  const std::string clean = must(read_battle(file_with(kPlainMap), "mine"))->write();
  for (const char* map :
       {".,.,.,.,.\n.,W,.,.,T\n.,.,.,.,.\nW,.,.,.,.\n",
        ".; .; .; .; .;\n.; W; .; .; T;\n.; .; .; .; .;\nW; .; .; .; .;\n",
        ",,,,\n,W,,,T\n,,,,\nW,,,,\n", "\t\t\t\t\n\tW\t\t\tT\n\t\t\t\t\nW\t\t\t\t\n",
        ".\t.\t.\t.\t.\n.\tW\t.\t.\tT\n\t\t\t\t\nW\t.\t.\t.\t.\n",
        "\t.\t.\t.\t.\t.\n\t.\tW\t.\t.\tT\n\t.\t.\t.\t.\t.\n\tW\t.\t.\t.\t.\n\t",
        "\t. . . . .\n\t. W . . T\n\n\t. . . . .\n\tW . . . .\n\t",
        "  a b c d e\n4 . . . . . 4\n3 . W . . T 3\n2 . . . . . 2\n1 W . . . . 1\n  A B C D E\n",
        "\ta\tb\tc\td\te\n4\t\t\t\t\t\n3\t\tW\t\t\tT\n2\t\t\t\t\t\n1\tW\t\t\t\t\n"}) {
    EXPECT_EQ(meaning_of(file_with(map)), clean) << map;
  }
  EXPECT_EQ(meaning_of(file_with(kPlainMap, "", "1846")), clean);
}

TEST(AsTyped, HeightsMayHaveEmptyCellsAndRoadsMayBeRuns) {
  const auto same = [](const std::string& typed, const std::string& clean) {
    EXPECT_EQ(meaning_of(file_with(kPlainMap, typed)),
              must(read_battle(file_with(kPlainMap, clean), "mine"))->write());
  };
  same("height = '''\n,,,,\n,1,1,,\n,,2,,\n,,,,\n'''",
       "height = '''\n00000\n01100\n00200\n00000\n'''");
  same(R"(roads = ["c3-c1", "d3-e3"])", R"(roads = ["c1", "c2", "c3", "d3", "e3"])");
}

TEST(AsTyped, WhatIsAmbiguousOrAstrayIsNamed) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {file_with("1 .....\n2 .W..T\n3 .....\n4 W....\n"), "rank 1 is the bottom row"},
           {file_with(".\t.\t.\t.\n.\t.\t.\t.\n\n.\t.\t.\t.\n.\t.\t.\t.\n"),
            "mine:8: this empty line"},
           {file_with(",,,,\n,W,,T\n,,,,\nW,,,,\n"), "mine:7: the map is ragged"},

           {file_with(kPlainMap, "turns = 8"),
            "mine:11: \"turns\" is in the wrong place; it belongs at the top"},
           {file_with(kPlainMap, R"(wins_ties = "red")"), "belongs under [options]"}}) {
    EXPECT_THAT(meaning_of(text), HasSubstr(cause));
  }
}

TEST(AsTyped, APathMayHaveCommas) {
  const PlayerSpec player =
      must(parse_player("best:weights=May 3, 2020/a,b.weights, nodes=7,book=x,y=z,"));
  EXPECT_EQ(player.weights_file, "May 3, 2020/a,b.weights");
  EXPECT_EQ(player.book_file, "x,y=z");
  EXPECT_EQ(player.limits.nodes, 7);
}

/// Much of it needs escaping, and some takes several bytes.
std::string awkward_text(std::size_t bytes, Random& random) {
  constexpr std::array kPieces{"\"", "\\", "é", "'", "x", "#", "{.", "]"};
  std::string text;
  while (text.size() + 2 <= bytes) text += kPieces[random.below(kPieces.size())];
  return text + std::string(bytes - text.size(), 'x');
}

TEST(AtTheLimits, ASaveOpensAgain) {
  Random random(1);
  for (const std::string_view rules : rule_set_names()) {
    Scenario scenario = generate_battle(recipe_for(std::string(rules)), random.bits());
    scenario.description = awkward_text(rules == "hm" ? kLongestParagraph : 20'000, random);
    scenario.name = awkward_text(kLongestName, random);
    for (Army& army : scenario.armies.values) {
      for (Regiment& unit : army.units) unit.name = awkward_text(kLongestName, random);
    }
    session::Session game =
        must(session::Session::begin(set_up(scenario), {{{"script", "script"}}}));
    while (game.steps().size() < 30 && game.wait() != session::Wait::nothing) must(game.advance());
    const std::string save = write_save(game);
    EXPECT_TRUE(write_save(must(session::open_text(save, "save")).saved.value()) == save) << rules;
  }
}

}  // namespace
}  // namespace vedette::testing
