// However a study is run, its figures are the same.
#include <csignal>

#include "tests/study/battles.h"
#include "tests/study/kept_figures.h"
#include "tests/tools/program.h"
#include "tools/common/output_file.h"
#include "tools/study/store.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class LongRuns : public InAFolder {
 protected:
  LongRuns() { must(write_file(folder + "duel.toml", duel_of(2))); }

  /// Sends the signal as soon as the store has some games in it.
  Outcome interrupt(const std::string& arguments, const std::string& signal) const {
    return shell("\"$V\" " + arguments + " --out dir & " +
                 "until [ \"$(cat dir/*-wal | wc -c)\" -gt 200000 ] || ! kill -0 $!; "
                 "do sleep 0.01; done 2>/dev/null; kill -" +
                 signal + " $!; wait $!");
  }

  const std::string study =
      "balance duel.toml --player best:nodes=10 --second random --precision 0.05 --seed 7";
};

TEST_F(LongRuns, AreTheSameOnAnyNumberOfThreads) {
  EXPECT_EQ(printed(study + " --threads 1 --out one"), printed(study + " --threads 3 --out three"));
  for (const std::string file : {"/report.html", "/games.csv", "/notable.jsonl"}) {
    EXPECT_EQ(contents("one" + file), contents("three" + file)) << file;
  }
  EXPECT_EQ(run("replay one/notable.jsonl --all").exit_code, 0);
}

TEST_F(LongRuns, ResumeAfterAnInterruptOrAKill) {
  const std::string endless = "balance duel.toml --player best:nodes=50,tune=0 --quick --games ";
  const Outcome interrupted = interrupt(endless + "100000000", "TERM");
  EXPECT_EQ(interrupted.exit_code, 128 + SIGTERM);
  EXPECT_THAT(interrupted.err, HasSubstr("the same command resumes"));
  EXPECT_THAT(interrupt(endless + "100000000", "KILL").err, HasSubstr("Resuming from"));
  const std::int64_t kept = must(must(Store::open_existing(folder + "dir/study.sqlite"))->count());
  EXPECT_GT(kept, 10);
  const std::string whole = endless + std::to_string(kept + 50);
  const Outcome resumed = run(whole + " --out dir --json");
  EXPECT_THAT(resumed.err, HasSubstr("played 50 games"));
  EXPECT_EQ(resumed.out, printed(whole));
}

TEST_F(LongRuns, AreTheSameInShards) {
  for (const std::string& command :
       {study, std::string("compare duel.toml --vary turns=1,3 --player script --games 40")}) {
    for (const char* const part : {"1/3 --out a", "2/3 --out a", "3/3 --out b"}) {
      EXPECT_THAT(run(command + " --shard " + part).out, HasSubstr("vedette merge"));
    }
    const std::string whole = printed(command);
    EXPECT_EQ(printed("merge a b --out all"), whole);
    EXPECT_EQ(printed("merge b"), whole) << "it plays the games of the missing shards";
    shell("rm -r a b all");
  }
}

TEST_F(LongRuns, LeaveNothingToPlayAfterShardsOfAFixedSize) {
  for (const char* const part : {"1/2", "2/2"}) {
    run(std::string("balance duel.toml --player script --quick --games 33 --out a --shard ") +
        part);
  }
  EXPECT_THAT(run("merge a").err, HasSubstr("played 0 games"));
}

TEST_F(LongRuns, AreTheSameUnderMpirun) {
  if (testing::mpirun_path().empty()) GTEST_SKIP() << "built without MPI";
  // Open MPI leaks by design, and must be told that root and more ranks than cores are meant.
  const std::string mpirun =
      "ASAN_OPTIONS=detect_leaks=0 OMPI_MCA_mpi_yield_when_idle=1 OMPI_MCA_btl=self,vader "
      "OMPI_MCA_pml=ob1 " +
      testing::mpirun_path() + " --allow-run-as-root --oversubscribe -n 3 \"$V\" ";
  run("balance duel.toml --player best:nodes=10 --seed 7 --games 9 --out dir");
  const Outcome spread = shell(mpirun + study + " --out dir --json");
  EXPECT_THAT(spread.err, HasSubstr("Resuming from"));
  EXPECT_EQ(spread.out, printed(study));
  const std::string match = "match duel.toml skirmish --a script --b random --sprt";
  EXPECT_EQ(shell(mpirun + match + " --json").out, printed(match));
  const Outcome refused = shell(mpirun + "balance skirmish --out dir");
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("holds a different study"));
}

TEST_F(LongRuns, KeepTheirGamesWhenTheDiskFills) {
  const std::string command = "balance duel.toml --player script --quick --games 300";
  const Outcome full = shell("ulimit -f 400; \"$V\" " + command + " --out dir");
  EXPECT_EQ(full.exit_code, 1);
  EXPECT_THAT(full.err, HasSubstr("study.sqlite: cannot be written"));
  const Outcome resumed = run(command + " --out dir --json");
  EXPECT_THAT(resumed.err, HasSubstr("Resuming from"));
  EXPECT_EQ(resumed.out, printed(command));
  const Outcome unwritable = run(command + " --out duel.toml/dir");
  EXPECT_EQ(unwritable.exit_code, 1);
  EXPECT_THAT(unwritable.err, HasSubstr("duel.toml/dir: cannot be written"));
}

TEST_F(LongRuns, RefuseWhatIsWrongAndTouchNothing) {
  const std::string small = "balance duel.toml --player random --games 4 --out ";
  run(small + "a");
  run(small + "b --seed 2");
  const std::string report = contents("a/report.html");
  shell("mkdir mine junk; echo x >mine/games.csv; echo 'no database' >junk/study.sqlite");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {small + "a --seed 2", R"(it has "seed: 1", and this has "seed: 2")"},
           {"balance skirmish --out a", "a holds a different study"},
           {"merge a b", "holds a different study"},
           {"merge mine", "mine holds no study"},
           {"merge junk", "is not a Vedette study"},
           {small + "mine", "a games.csv that is no study's"},
           {small + "new --shard 3/2", "write it like 2/8"},
           {small + "new --precision 2", "0.02 is 2 points"},
           {"compare duel.toml --out new --vary turn=3", R"(did you mean "turns"?)"},
           {"compare duel.toml --vary turns", "write it like turns=8,12"},
           {"compare duel.toml --vary turns.x=1", R"("turns" has no keys of its own)"},
           {"compare duel.toml --vary a1=absent", "no such unit"},
           {"compare duel.toml --vary b1.quality=good", "b1.quality=good: unknown"}}) {
    expect_refusal(arguments, cause);
  }
  EXPECT_EQ(contents("a/report.html"), report);
  EXPECT_FALSE(std::filesystem::exists(folder + "new"));
}

TEST_F(LongRuns, KeepNamesAsText) {
  must(write_file(folder + "odd.toml",
                  absl::StrReplaceAll(kDuel, {{"Duel", "<script>"},
                                              {"[blue]", "[blue]\nname = '=SUM(1)<script>'"},
                                              {"\"c1\"", "'c1', name = '@\"><script>'"}})));
  run("balance odd.toml --player script --games 20 --out a");
  run("compare odd.toml --player script --games 2 --vary '@\"><script>=absent' --out b");
  for (const char* const page : {"a/report.html", "b/report.html"}) {
    EXPECT_THAT(contents(page), HasSubstr("&gt;&lt;script&gt;"));
    EXPECT_THAT(contents(page), Not(HasSubstr("<script")));
  }
  EXPECT_THAT(contents("a/games.csv"), HasSubstr(",'=SUM(1)"));
  EXPECT_THAT(contents("b/variants.csv"), HasSubstr("\n\"'@\"\">"));
}

class StudiesOfFormatOne : public InAFolder {
 protected:
  StudiesOfFormatOne() {
    std::filesystem::copy(data_path("studies-1"), folder, std::filesystem::copy_options::recursive);
  }

  const std::string balance =
      "balance river-crossing --player best:nodes=30 --second script --out balance --games ";
  const std::string openings =
      "openings skirmish --points 2 --count 2 --games 4 --hold-fire --out openings";
};

TEST_F(StudiesOfFormatOne, GiveTheFiguresThatTheyGaveThen) {
  for (const auto& [name, command] :
       {std::pair{"balance", balance + "4"},
        {"balance", "merge balance"},
        {"compare",
         "compare river-crossing --vary turns=6 --games 3 --player best:nodes=30 --out compare"},
        {"openings", openings}}) {
    const nlohmann::json now = answer(command);
    const nlohmann::json then = nlohmann::json::parse(contents(std::string(name) + ".json"));
    expect_same_figures(now, then, command);
    EXPECT_THAT(run(command).err, Not(HasSubstr("Unfinished"))) << command;
  }
}

TEST_F(StudiesOfFormatOne, ReportTheGamesThatTheyHaveAndSayWhyThereCanBeNoMore) {
  EXPECT_EQ(answer(balance + "40")["games"], 4);
  EXPECT_THAT(run(balance + "40").err,
              ::testing::AllOf(HasSubstr("Unfinished"), HasSubstr("another release")));
  std::filesystem::remove(folder + "openings/openings.json");
  EXPECT_THAT(run(openings).out,
              HasSubstr("for blue in 4 games: Going first with 2 points, final"));
}

TEST_F(LongRuns, OpenAStoreOfFormatOne) {
  std::filesystem::copy_file(data_path("study-1.sqlite"), folder + "old.sqlite");
  const std::unique_ptr<Store> store = must(Store::open_existing(folder + "old.sqlite"));
  EXPECT_THAT(store->heading().value().label.text(), HasSubstr("scenario: Skirmish at the mill"));
  EXPECT_EQ(must(store->count()), 2);
  const Trial trial = must(store->find("main", 1)).value_or(Trial());
  EXPECT_GT(trial.actions.size(), 10U);
  std::string bytes = packed(trial);
  EXPECT_TRUE(unpacked(bytes));
  bytes.back() ^= 1;
  EXPECT_FALSE(unpacked(bytes));
}

}  // namespace
}  // namespace vedette::testing
