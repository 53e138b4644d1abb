// What users stored with release 0.2 opens whole, however the AI now plays.
#include "libai/service/session/saved_game.h"
#include "tests/study/kept_figures.h"
#include "tests/tools/program.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class FilesOfRelease02 : public InAFolder {
 protected:
  FilesOfRelease02() {
    std::filesystem::copy(data_path("release-0.2"), folder,
                          std::filesystem::copy_options::recursive);
  }

  void expect_figures(const std::string& name, const std::string& command) const {
    const Outcome outcome = run(command + " --json");
    ASSERT_EQ(outcome.exit_code, 0) << command << ": " << outcome.err;
    EXPECT_THAT(outcome.err, Not(HasSubstr("Unfinished"))) << command;
    expect_same_figures(nlohmann::json::parse(outcome.out),
                        nlohmann::json::parse(contents(name + ".json")), command);
  }

  const std::string balance =
      "balance duel.toml --player best:nodes=5 --suggest --out balance --games ";
  const std::string match =
      "match skirmish.toml ecw-skirmish.toml san-gabriel.toml lindenfeld.toml --a best:nodes=20 "
      "--b script --out match --games ";
};

TEST_F(FilesOfRelease02, StudiesGiveTheFiguresThatTheyGaveThen) {
  expect_figures("balance", balance + "70");
  expect_figures("balance", "merge balance");
  expect_figures("shards", "merge shards");
  expect_figures("compare",
                 "compare ecw-skirmish.toml --vary turns=4 --player best:nodes=20 --games 4 --out "
                 "compare");
  expect_figures(
      "openings",
      "openings skirmish.toml --points 2 --count 2 --games 4 --hold-fire --out openings");
  expect_figures("openings", "merge openings --out elsewhere");
  expect_figures("match", match + "8");
}

TEST_F(FilesOfRelease02, StudiesGainNoGamesByAnotherPlayer) {
  for (const auto& [name, command] :
       {std::pair{"balance", balance + "80"}, {"match", match + "10 --force"}}) {
    const std::string store = contents(std::string(name) + "/study.sqlite");
    const Outcome outcome = run(command + " --json");
    EXPECT_THAT(outcome.err, ::testing::ContainsRegex("Unfinished.*another release")) << name;
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["games"],
              nlohmann::json::parse(contents(std::string(name) + ".json"))["games"]);
    EXPECT_EQ(contents(std::string(name) + "/study.sqlite"), store) << name;
  }
  printed("balance san-gabriel.toml --player best:nodes=20 --quick --games 4 --out new");
  expect_refusal("merge shards new", "a different study");
}

TEST_F(FilesOfRelease02, SavesOpenWithEveryStepAndGoOn) {
  for (const std::string name : {"skirmish", "ecw-skirmish", "san-gabriel", "lindenfeld"}) {
    const std::string save = contents(name + ".save.toml");
    const session::Session game = must(session::open_text(save, name)).saved.value();
    const std::string steps = shell("grep -cE '^  \\{ (order|roll) = ' " + name + ".save.toml").out;
    EXPECT_EQ(std::ssize(game.steps()), std::stoi(steps)) << name;
    EXPECT_EQ(game.arrangements().players[Side::red], "recruit");
    EXPECT_EQ(shell("echo 'hint; accept' | $V play " + name + ".save.toml").exit_code, 0) << name;
  }
}

TEST_F(FilesOfRelease02, RecordsReplay) {
  EXPECT_EQ(answer("replay match.jsonl --all")["games"], 8);
  EXPECT_EQ(answer("replay balance/notable.jsonl --all")["games"],
            std::stoi(shell("grep -c '^{\"game\"' balance/notable.jsonl").out));
}

TEST_F(FilesOfRelease02, ABookStillGivesItsLine) {
  const nlohmann::json orders =
      answer("best skirmish.toml --points 2 --player best:nodes=9,book=skirmish.book")["orders"];
  std::string line;
  for (const nlohmann::json& order : orders) line += (line.empty() ? "[" : ", ") + order.dump();
  EXPECT_THAT(contents("skirmish.book"), HasSubstr(line + "]"));
}

}  // namespace
}  // namespace vedette::testing
