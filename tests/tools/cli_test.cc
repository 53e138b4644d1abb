// The program, run as a user runs it.
#include "tests/tools/program.h"
#include "tools/common/output_file.h"

namespace vedette::testing {
namespace {

using nlohmann::json;

using Cli = InAFolder;

bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

TEST_F(Cli, PrintsABuiltInScenarioThatItCanCheck) {
  EXPECT_TRUE(has(run("scenarios").out, "hooks-farm"));
  must(write_file(folder + "mine.toml", run("scenarios hooks-farm").out));
  EXPECT_EQ(answer("check mine.toml"), json::parse(R"({"ok": true, "warnings": []})"));
}

TEST_F(Cli, ListsOrdersWithTheirCosts) {
  EXPECT_EQ(answer("orders chessboard --points 1")["side"], "blue");
  const json listed = answer("orders chessboard --points 3 --side red --after 'c7-c6/S; d7/E'");
  EXPECT_EQ(listed["side"], "red");
  for (const json& order : listed["orders"])
    EXPECT_EQ(order["cost"], order["text"] == "end" ? 0 : 1);
}

TEST_F(Cli, GivesTheSameBestOrdersForTheSameSeed) {
  const std::string question = "best chessboard --points 4 --player best:nodes=500 --seed 5";
  const json advice = answer(question);
  EXPECT_EQ(advice["orders"], answer(question)["orders"]);
  EXPECT_EQ(advice["orders"].back(), "end");
  EXPECT_TRUE(advice["win_probability"].is_number() && advice["seconds"].is_number());
  EXPECT_TRUE(advice["alternatives"].is_array() && advice["nodes"].is_number());
}

TEST_F(Cli, GivesOdds) {
  EXPECT_DOUBLE_EQ(answer("odds chessboard --shot b2xb7")["summary"]["hit"].get<double>(), 1.0 / 3);
  const json melee =
      answer("odds '" + data_path("hm-examples/01.toml") + "' --melee c3 --reaction face=c2");
  EXPECT_NEAR(melee["summary"]["all-destroyed"].get<double>(), 5.0 / 12, 1e-12);
  EXPECT_FALSE(melee["outcomes"].empty());
}

TEST_F(Cli, RecordsAMatchAndReplaysIt) {
  const json match =
      answer("match skirmish chessboard --a greedy --b random --games 7 --record games.jsonl");
  EXPECT_EQ(match["wins"].get<int>() + match["draws"].get<int>() + match["losses"].get<int>(), 7);
  EXPECT_LT(match["low"], match["score"]);
  EXPECT_EQ(answer("replay games.jsonl --all")["games"], 7);
  EXPECT_TRUE(has(run("replay games.jsonl --game 3").out, "The chessboard: Blue (greedy)"));
}

TEST_F(Cli, StopsASequentialTestEarly) {
  const json match = answer("match skirmish --a script --b random --sprt");
  EXPECT_EQ(match["sprt"]["finding"], "high");
  const json fixed =
      answer("match skirmish --a script --b random --games " + match["games"].dump());
  EXPECT_EQ(match["score"], fixed["score"]);
  EXPECT_LT(match["low"], fixed["low"]);
  EXPECT_LT(match["as_red"]["low"], fixed["as_red"]["low"]);
  EXPECT_LT(match["games"], 200);
}

TEST_F(Cli, TunesWeightsThatAPlayerCanUse) {
  EXPECT_EQ(answer("train --scenario skirmish --out tuned --games 4 --gate 2")["rounds"].size(),
            1U);
  EXPECT_EQ(
      answer("best skirmish --points 2 --player best:nodes=50,weights=tuned/best.weights")["side"],
      "blue");
}

TEST_F(Cli, FindsASymmetricBattleBalanced) {
  const json study = answer("balance skirmish --player random --quick --games 1000");
  EXPECT_EQ(study["games"], 1000);
  EXPECT_NEAR(study["score"].get<double>(), 0.5, 0.05);
}

TEST_F(Cli, ShowsAWholeBattle) {
  const Outcome shown = run("watch skirmish --blue script --red random --seed 1");
  EXPECT_TRUE(has(shown.out, "Turn 1\n") && has(shown.out, "victory for Blue")) << shown.out;
}

TEST_F(Cli, AnswersBadInputWithOneMessageAndExitTwo) {
  must(write_file(folder + "bad.toml", "format = 1\nrules = \"hm\"\nturn = 3\n"));
  for (const auto& [arguments, cause] :
       {std::pair{"check bad.toml", R"(bad.toml:3: unknown key "turn"; did you mean "turns"?)"},
        {"check bad", R"(did you mean "bad.toml"?)"},
        {"check chessbord", R"(did you mean "chessboard"?)"},
        {"check missing.toml", "missing.toml: cannot be read: No such file"},
        {"bets chessboard", R"(did you mean "best"?)"},
        {"best chessboard --points 99", "from 0 to 72"},
        {"best chessboard --points 2 --side green", "unknown side"},
        {"match chessboard --games 0", R"(--games: "0" is not a whole number from 1)"},
        {"match chessboard --seed -1", "--seed"},
        {"match chessboard --a mcts:node=5", R"(did you mean "nodes"?)"},
        {"match chessboard --a best:weights=bad.toml",
         "bad.toml: this is not a Vedette weights file"},
        {"match chessboard --sprt --between 0.6 0.5", "two rising scores"},
        {"odds chessboard --shot c2xc7", "its range is 2"},
        {"odds chessboard --melee c7", "no unit is placed to attack"},
        {"orders chessboard --points 1 --after c2-c5/N", "is not legal here"},
        {"orders chessboard --points 1 --after c2-c3/north", R"(the nearest that is: "c2-c3/N")"},
        {"replay bad.toml", "bad.toml:1: this is not a Vedette record"}}) {
    const Outcome result = run(arguments);
    EXPECT_EQ(result.exit_code, 2) << arguments;
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(has(result.err, cause)) << result.err;
    EXPECT_EQ(std::count(result.err.begin(), result.err.end(), '\n'), 1) << result.err;
  }
}

TEST_F(Cli, SaysSoWhenTheDiskIsFull) {
  const Outcome result = run("match skirmish --a random --b random --record /dev/full");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_TRUE(has(result.err, "No space left on device")) << result.err;
}

TEST(Readme, ShowsTheCompiledExample) {
  const std::string readme = must(read_file(data_path("../../README.md"), 1 << 20));
  EXPECT_TRUE(has(readme, must(read_file(data_path("../../examples/best_orders.cc"), 1 << 20))));
}

TEST_F(Cli, AHandoutForOneSideKeepsTheOthersSecrets) {
  const std::string whole = run("handout bunker-hill").out;
  const std::string ours = run("handout bunker-hill --side red").out;
  for (const char* secret : {"Ways to win for British", "47th Foot", "Clinton"}) {
    EXPECT_TRUE(has(whole, secret)) << secret;
    EXPECT_FALSE(has(ours, secret)) << secret;
  }
  for (const char* known : {"Ways to win for Americans", "Royal Artillery", "R = redoubt"})
    EXPECT_TRUE(has(ours, known)) << known;
  expect_refusal("handout bunker-hill --side green", "green");
}

TEST_F(Cli, AHandoutDrawsNoFacingsUnderABookThatHasNone) {
  const std::string point = "L0-14L";
  EXPECT_TRUE(has(run("handout attrition-ridge").out, point));
  EXPECT_FALSE(
      has(run("handout " + data_path("../../bench/books/chequers-battle.toml")).out, point));
}

TEST_F(Cli, AHandoutSaysWhoHoldsAnObjectiveOnceTheSidesHaveDeployed) {
  EXPECT_THAT(run("handout san-jacinto").out,
              ::testing::ContainsRegex("f8-g8</td>.{0,60}Mexicans"));
}

TEST_F(Cli, BestCanBeToldWhichOrdersToGiveAndToAvoid) {
  const std::string best = "best chessboard --points 3 --player best:nodes=500 ";
  const auto advice = answer(best + "--only 'C2-C3/E; d2-d3/N' --avoid d2 --lines 1");
  EXPECT_EQ(advice["orders"], nlohmann::json({"c2-c3/E", "end"}));
  EXPECT_TRUE(advice["alternatives"].empty());
  expect_refusal(best + "--only c7", "blue has nothing on c7");
}

}  // namespace
}  // namespace vedette::testing
