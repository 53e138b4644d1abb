// Every file has one writer, outputs are checked first, and an interruption keeps what is done.
#include <csignal>

#include "tests/tools/program.h"
#include "tools/common/claim.h"
#include "tools/common/output_file.h"

namespace vedette::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class NothingLost : public InAFolder {
 protected:
  void expect_failure(const std::string& arguments, const std::string& cause) const {
    const Outcome outcome = run(arguments + " </dev/null");
    EXPECT_NE(outcome.exit_code, 0) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
  }

  /// Sends the signal once the shell's test holds.
  Outcome interrupt(const std::string& arguments, const std::string& ready,
                    const std::string& signal = "INT") const {
    return shell("\"$V\" " + arguments + " & until " + ready +
                 " || ! kill -0 $!; do sleep 0.01; done 2>/dev/null; kill -" + signal +
                 " $!; wait $!");
  }

  const std::string openings =
      "openings skirmish --games 4 --count 2 --turns 1 --player script --hold-fire";
};

TEST_F(NothingLost, AFileKeepsItsModeAndItsLink) {
  must(write_file(folder + "real", "old"));
  fs::permissions(folder + "real", static_cast<fs::perms>(0640));
  fs::create_symlink("real", folder + "link");
  must(write_file(folder + "link", "new"));
  EXPECT_TRUE(fs::is_symlink(folder + "link"));
  EXPECT_EQ(contents("real"), "new");
  EXPECT_EQ(fs::status(folder + "real").permissions(), static_cast<fs::perms>(0640));
  must(must(OutputFile::replacing(folder + "real")).add("never finished"));
  EXPECT_EQ(contents("real"), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 2);
}

TEST_F(NothingLost, TheSecondWriterIsToldWhoHasIt) {
  fs::create_directories(folder + "run");
  fs::create_symlink("game.toml", folder + "link.toml");
  for (const auto& [file, command] : std::vector<std::pair<std::string, std::string>>{
           {"game.toml", "play skirmish --save link.toml"},
           {"run/checkpoint.bin", "train --out run --games 1"},
           {"run/study.sqlite", "balance skirmish --player script --games 2 --out run"},
           {"games.jsonl", "match skirmish --a script --b script --record games.jsonl"},
           {"my.book", openings + " --book my.book"}}) {
    const Claim claim = must(Claim::on(folder + file));
    expect_failure(command,
                   absl::StrFormat("in use by another run (vedette, process %d on", getpid()));
    EXPECT_FALSE(fs::exists(folder + file));
  }
}

TEST_F(NothingLost, AGameIsNotSavedOverItsOwnFuture) {
  run("play skirmish --seed 1 --level script --save early.toml </dev/null");
  shell("cp early.toml late.toml; $V play late.toml --side none --save late.toml </dev/null");
  const std::string late = contents("late.toml");
  EXPECT_THAT(shell("echo save late.toml | $V play early.toml").out,
              HasSubstr("has steps that this game has not"));
  EXPECT_EQ(contents("late.toml"), late);
}

TEST_F(NothingLost, OutputsAreCheckedBeforeTheWork) {
  expect_failure("openings chessboard --games 100000000 --book nowhere/my.book",
                 "cannot be written");
  expect_failure("balance skirmish --games 100000000 --shard 1/2 --out ''", "needs a folder");
  expect_failure("train --out ''", "needs a name");
  expect_failure("play skirmish --save ''", "needs a name");
  expect_failure("serve --no-open --port 0 --saves out/games", "cannot be saved");
}

TEST_F(NothingLost, ABookIsOnlyAddedTo) {
  printed(openings + " --points 2 --book my.book");
  const std::string first = contents("my.book") + "# a note of my own\n";
  must(write_file(folder + "my.book", first));
  printed(openings + " --points 2 --book my.book");
  EXPECT_EQ(contents("my.book"), first);
  printed(openings + " --points 3 --book my.book");
  EXPECT_THAT(contents("my.book"), StartsWith(first + "\n[[pages]]"));
  const std::string study =
      "balance skirmish --player best:nodes=9,book=my.book --quick --games 2 --out study";
  printed(study);
  must(write_file(folder + "my.book", first));
  expect_refusal(study, "player's book");
}

TEST_F(NothingLost, AnInterruptedMatchGivesItsResultAndResumes) {
  const std::string match = "match skirmish --a script --b random --games ";
  const Outcome cut = interrupt(match + "100000000 --json --out dir --record seen",
                                "[ $(cat seen | wc -l) -gt 5 ]");
  EXPECT_EQ(cut.exit_code, 128 + SIGINT);
  const nlohmann::json so_far = nlohmann::json::parse(cut.out);
  EXPECT_EQ(so_far["interrupted"], true);
  EXPECT_GE(so_far["games"], 5);
  const std::string longer = match + std::to_string(so_far["games"].get<int>() + 9);
  const Outcome resumed = run(longer + " --out dir --json");
  EXPECT_THAT(resumed.err, HasSubstr("Resuming from"));
  EXPECT_EQ(resumed.out, printed(longer));
  expect_refusal(longer + " --seed 2 --out dir", "holds a different study");
}

TEST_F(NothingLost, ABotHasPipesAndEndsWithTheMatch) {
  must(write_file(folder + "bot.sh", "\"$1\" engine </dev/stdin >/dev/stdout\n"));
  EXPECT_EQ(
      answer("match skirmish --games 1 --b script --a \"engine:nodes=9,command=sh bot.sh $V\"")
          ["forfeits"]["a"],
      0);
  must(write_file(folder + "bot.sh", "echo $$ >pid; exec sleep 1000\n"));
  const Outcome cut = interrupt(
      "match skirmish --games 1 --b script --a 'engine:timeout=900s,command=exec sh bot.sh'",
      "[ -s pid ]");
  EXPECT_EQ(cut.exit_code, 128 + SIGINT);
  EXPECT_NE(kill(std::stoi(contents("pid")), 0), 0);
}

TEST_F(NothingLost, AnEmptyShardDoesNotBlockAMerge) {
  const std::string study = "balance skirmish --player script --quick --games 6";
  run(study + " --shard 1/2 --out dir");
  must(write_file(folder + "dir/shard-2-of-2.sqlite", ""));
  EXPECT_EQ(printed("merge dir"), printed(study));
}

TEST_F(NothingLost, AReadOnlyStudyIsMergedElsewhere) {
  const std::string study = "balance skirmish --player script --quick --games 6";
  interrupt(study + "0000000 --out dir", "[ $(cat dir/*-wal | wc -c) -gt 200000 ]", "KILL");
  run(study + " --out whole");
  shell("chmod -R a+rX,a-w dir whole; chmod a+rwx .; cp \"$V\" program");
  // Root may write anything.
  const std::string user =
      geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups " : "";
  const Outcome merged = shell(user + "./program merge whole dir --out all --json");
  EXPECT_EQ(merged.out, printed(study)) << merged.err;
  EXPECT_THAT(shell(user + "./program merge whole").err, HasSubstr("give --out DIR"));
  shell("chmod -R u+w dir whole");
}

TEST_F(NothingLost, AnotherLauncherIsRefusedUnlessEachHasAShard) {
  for (const std::string launcher : {"SLURM_STEP_NUM_TASKS=4", "PMI_SIZE=4"}) {
    const std::string study = launcher + " $V balance skirmish --player script --quick --games 4";
    EXPECT_THAT(shell(study).err, HasSubstr("one of 4 processes"));
    EXPECT_EQ(shell(study + " --shard 1/4 --out dir").exit_code, 0);
  }
}

#ifdef __linux__
TEST_F(NothingLost, ThreadsKeepToTheCoresThatAreAllowed) {
  const std::string pinned = absl::StrFormat("taskset -c %d ", sched_getcpu());
  EXPECT_THAT(shell(pinned + "$V match skirmish --a script --b script --games 2").err,
              HasSubstr("on 1 thread\n"));
}
#endif

}  // namespace
}  // namespace vedette::testing
