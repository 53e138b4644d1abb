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

  /// Root may write anything.
  const std::string another_user =
      geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups " : "";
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
  const Outcome merged = shell(another_user + "./program merge whole dir --out all --json");
  EXPECT_EQ(merged.out, printed(study)) << merged.err;
  EXPECT_THAT(shell(another_user + "./program merge whole").err, HasSubstr("give --out DIR"));
  shell("chmod -R u+w dir whole");
}

TEST_F(NothingLost, AFileOfAnotherKindIsReplacedOnlyByForce) {
  const std::string study = " skirmish --player script --games 2 ";
  run("play skirmish --seed 1 --level script --save save.toml </dev/null");
  const std::string save = contents("save.toml");
  run("balance" + study + "--quick --out old");
  for (const auto& [file, command] : std::vector<std::pair<std::string, std::string>>{
           {"a", "handout skirmish --out a"},
           {"b", "match skirmish --a script --b script --games 2 --record b"},
           {"c", "watch skirmish --blue script --red script --record c"},
           {"d", "balance" + study + "--quick --record d"},
           {"e", openings + " --points 2 --book e"},
           {"f", "play chessboard --level script --save f"},
           {"g/report.html", "compare" + study + "--vary turns=2 --out g"},
           {"h/study.txt", "merge old --out h"},
           {"i/curve.csv", "train --out i --games 1 --gate 2"},
           {"old/games.csv", "balance" + study + "--quick --out old"}}) {
    fs::create_directories(fs::path(folder + file).parent_path());
    must(write_file(folder + file, save));
    EXPECT_EQ(run(command + " </dev/null").exit_code, 2) << command;
    EXPECT_EQ(contents(file), save) << command;
    EXPECT_EQ(run(command + " --force </dev/null").exit_code, 0) << command;
    EXPECT_NE(contents(file), save) << command;
  }
}

TEST_F(NothingLost, AHandoutReplacesAHandoutButNoReport) {
  fs::copy_file(data_path("release-0.2/duel.html"), folder + "page.html");
  EXPECT_EQ(run("handout naseby --out page.html").exit_code, 0);
  EXPECT_THAT(contents("page.html"), HasSubstr("Naseby"));
  fs::copy_file(data_path("release-0.2/balance/report.html"), folder + "report.html");
  expect_refusal("handout naseby --out report.html", "is no handout");
}

TEST_F(NothingLost, AnotherStudyMakesWayOnlyByForce) {
  const std::string study = "balance skirmish --player script --quick --games 4";
  run(study + " --out dir");
  expect_refusal(study + " --seed 2 --out dir", "--force");
  EXPECT_EQ(printed(study + " --seed 2 --out dir --force"), printed(study + " --seed 2"));
  EXPECT_THAT(run(study + " --seed 2 --out dir --force").err, HasSubstr("played 0 games"));
  shell("echo mine >dir/study.txt");
  expect_refusal("merge dir --force", "a different study");
  EXPECT_TRUE(fs::exists(folder + "dir/study.sqlite"));
}

TEST_F(NothingLost, ASuggestionNeverTakesThePlaceOfAnother) {
  const std::string study = "balance '" + data_path("release-0.2/duel.toml") +
                            "' --player script --quick --games 60 --suggest --out dir";
  run(study);
  const std::string first = contents("dir/suggestion-1.toml");
  const std::string files = shell("ls dir").out;
  run(study);
  EXPECT_EQ(shell("ls dir").out, files);
  must(write_file(folder + "dir/suggestion-1.toml", first + "# mine\n"));
  const std::string said = run(study).err;
  EXPECT_EQ(contents("dir/suggestion-1.toml"), first + "# mine\n");
  const std::string name = said.substr(said.find("Suggestion 1 is dir/") + 20, 17);
  EXPECT_EQ(contents("dir/" + name), first);
  EXPECT_THAT(contents("dir/report.html"), HasSubstr(name));
  run(study + " --force");
  EXPECT_EQ(contents("dir/suggestion-1.toml"), first);
}

TEST_F(NothingLost, AFileThatTheShellOpenedIsOnlyAddedTo) {
  for (const std::string& command :
       {std::string("handout skirmish --out /dev/stdout >>log"),
        std::string("handout skirmish --force --out /dev/fd/3 3>>log"),
        std::string("match skirmish --a script --b script --games 1 --record /dev/stdout >>log"),
        openings + " --points 2 --book /dev/stderr 2>>log"}) {
    must(write_file(folder + "log", "so far\n"));
    EXPECT_EQ(run(command).exit_code, 0) << command;
    EXPECT_THAT(contents("log"), StartsWith("so far\n")) << command;
    EXPECT_THAT(contents("log"), HasSubstr("Skirmish at the mill")) << command;
  }
}

TEST_F(NothingLost, ARecordIsTakenUpWhereItStopped) {
  for (const std::string command : {"match skirmish --a script --b random --games ",
                                    "balance skirmish --player script --quick --games "}) {
    run(command + "6 --record whole");
    run(command + "3 --out dir --record part");
    fs::resize_file(folder + "part", fs::file_size(folder + "part") - 9);
    for (const char* const games : {"6", "2"}) {
      EXPECT_EQ(run(command + games + " --out dir --record part").exit_code, 0);
      EXPECT_EQ(contents("part"), contents("whole"));
    }
    expect_refusal(command + "6 --seed 2 --record part", "no record of these games");
    expect_refusal("watch skirmish --seed 1 --blue sit --red sit --record part", "no record of");
    EXPECT_EQ(contents("out"), "") << "it is refused before the game";
    EXPECT_EQ(contents("part"), contents("whole"));
    shell("rm -r dir part whole");
  }
}

TEST_F(NothingLost, ReplayShowsTheFirstGameThatARecordHas) {
  shell("$V match skirmish --a script --b random --games 4 --record all; sed 2,3d all >some");
  EXPECT_EQ(answer("replay some")["game"], 3);
  expect_refusal("replay some --game 1", "no game 1; it has 3, 4");
}

TEST_F(NothingLost, AKilledRunLeavesNoDraftAndBarsNoOtherUser) {
  shell(
      "umask 077; $V balance skirmish --player script --games 100000000 --out dir & "
      "until [ $(cat dir/*-wal | wc -c) -gt 200000 ] || ! kill -0 $!; do sleep 0.01; done; "
      "kill -KILL $!; wait $!");
  EXPECT_EQ(shell("ls -A dir | grep -v -e sqlite -e study.txt").out, "");
  EXPECT_EQ(fs::status(folder + "dir/.study.sqlite.lock").permissions(), fs::perms{0666});
  // As 0.2 left its locks, and as a kill in the moment of writing leaves a draft.
  shell("touch .page.lock .page.part; chmod 444 .page.*; chmod a+rwx .; cp \"$V\" program");
  EXPECT_EQ(shell(another_user + "./program handout skirmish --out page").exit_code, 0);
  EXPECT_EQ(shell("ls -A | grep page").out, "page\n");
}

/// Starts a game, takes its folder away, and makes a step. `say` types a line and awaits the
/// answer.
constexpr const char* kTypist = R"sh(mkfifo keys; mkdir -p dir; touch said
"$V" play skirmish --side both --seed 1 --save dir/game.toml <keys >said & exec 3>keys
asked=0
say() {
  printf '%s\nhelp\n' "$1" >&3; asked=$((asked + 1))
  until [ "$(grep -c 'At a real table' said)" = $asked ] || ! kill -0 $!; do sleep 0.01; done
}
say units; mv dir away; say 'set c1 hits 1'
)sh";

TEST_F(NothingLost, ASaveThatFailedIsTriedAgain) {
  const Outcome outcome = shell(std::string(kTypist) +
                                "mv away dir; say 'remove c1'; cp dir/game.toml seen; "
                                "echo quit >&3; wait $!");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(contents("said"), ::testing::ContainsRegex("Not saved.*Saved again"));
  EXPECT_THAT(contents("seen"), HasSubstr("remove c1"));
}

TEST_F(NothingLost, AGameThatEndsUnsavedIsAFailure) {
  const Outcome lost = shell(std::string(kTypist) + "echo quit >&3; wait $!");
  EXPECT_EQ(lost.exit_code, 1);
  EXPECT_THAT(lost.err, HasSubstr("the game was not saved"));
  shell("rm -r keys away said");
  EXPECT_EQ(shell(std::string(kTypist) + "echo 'save here.toml; quit' >&3; wait $!").exit_code, 0);
  EXPECT_THAT(contents("here.toml"), HasSubstr("set c1 hits 1"));
  EXPECT_EQ(shell("echo save nowhere/game.toml | $V play --side both").exit_code, 1);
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
