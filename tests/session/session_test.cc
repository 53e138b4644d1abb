#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <filesystem>

#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "libai/position.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/session/review.h"
#include "libai/service/session/saved_game.h"
#include "tests/support/check.h"
#include "tools/common/output_file.h"

namespace vedette::session {
namespace {

using ::testing::HasSubstr;
using testing::must;
using ::testing::Not;

/// Blue has two points, and the last turn in which to take the objective on a2.
constexpr std::string_view kLastTurn = R"(
name = "Last turn"
rules = "hm"
turns = 2
[map]
terrain = "....\n....\n....\n....\n...."
objectives = [{ at = "a2", points = 3 }, { at = "d5", points = 1 }]
[blue]
generals = ["c1"]
units = [
  { type = "infantry-muskets", at = "a1", name = "49th" },
  { type = "infantry-muskets", at = "c1", name = "89th", quality = "elite" },
]
[red]
units = [
  { type = "infantry-muskets", at = "c3", name = "Militia" },
  { type = "cavalry", at = "d5", name = "Dragoons" },
]
[position]
turn = 2
points = 2
moved_first = false
)";

Session game_of(std::unique_ptr<Battle> battle, const std::string& red, bool manual = false) {
  return must(Session::begin(std::move(battle), {{{"human", red}}, manual, 7}));
}
Session last_turn(bool manual = false) {
  return game_of(must(read_battle(kLastTurn, "last turn")), "human", manual);
}
Session reopened(const std::string& save) { return must(open_text(save, "save")).saved.value(); }
std::string refusal(const absl::Status& status) {
  EXPECT_TRUE(absl::IsInvalidArgument(status)) << status;
  return message_of(status);
}

/// One step, by whoever is due, at random for a person.
void step_on(Session& game, Random& random) {
  if (game.wait() == Wait::decision) {
    must(game.decide(game.battle().text(random.pick(game.battle().actions()))));
  } else if (game.wait() == Wait::real_dice) {
    const DiceCall call = game.call();
    std::vector<std::string> shown(call.count);
    for (std::string& face : shown) face = random.pick(call.faces);
    must(game.enter_dice(absl::StrJoin(shown, " ")));
  } else {
    must(game.advance());
  }
}

TEST(Session, EveryScenarioSavesAndResumesAsItWasAndAsAScenario) {
  Random random(1);
  bool manual = false;
  for (const std::string_view name : built_in_scenario_names()) {
    SCOPED_TRACE(name);
    Session game = game_of(must(load_battle(std::string(name))), "random", manual = !manual);
    for (int step = 1; step <= 60 && game.wait() != Wait::nothing; ++step) {
      step_on(game, random);
      if (step % 30 != 0) continue;
      const std::string save = write_save(game);
      const Session resumed = reopened(save);
      ASSERT_EQ(write_save(resumed), save);
      EXPECT_EQ(resumed.can_undo(), game.can_undo());
      EXPECT_EQ(must(Position::parse(save)).to_toml(), game.battle().write());
    }
  }
}

TEST(Session, EveryScenarioCanBeCorrected) {
  for (const std::string_view name : built_in_scenario_names()) {
    SCOPED_TRACE(name);
    Session game = game_of(must(load_battle(std::string(name))), "random");
    for (Random random(2); game.battle().moment().deploying || game.steps().size() < 5;) {
      step_on(game, random);
    }
    const std::vector<Scene::Unit> units = game.battle().scene().units;
    std::size_t unit = units.size() - 1;
    while (units[unit].whereabouts != Scene::Whereabouts::on_field) --unit;
    const std::string at = name_of(units[unit].at);
    must(game.correct("set " + at + " facing N"));
    EXPECT_EQ(game.battle().scene().units[unit].facing, 0);
    must(game.correct("remove " + at));
    EXPECT_EQ(game.battle().scene().units[unit].whereabouts, Scene::Whereabouts::lost);
    const std::size_t generals = game.battle().scene().generals.size();
    if (generals > 0) {
      must(game.correct("remove general " + name_of(game.battle().scene().generals[0].at)));
      EXPECT_EQ(game.battle().scene().generals.size(), generals - 1);
    }
    EXPECT_EQ(reopened(write_save(game)).battle().write(), game.battle().write());
  }
}

TEST(Session, AnIllegalOrderNamesItsRuleAndChangesNothing) {
  Session game = last_turn();
  must(game.decide("FIRE  c1"));
  must(game.decide("end"));
  const std::string before = write_save(game);
  EXPECT_THAT(refusal(game.decide("c1xd5")), HasSubstr("(H16)"));
  EXPECT_THAT(refusal(game.enter_dice("6")), HasSubstr("no real dice"));
  EXPECT_THAT(refusal(game.advance()), HasSubstr("nothing to do"));
  EXPECT_EQ(write_save(game), before);
}

Session about_to_shoot(bool manual) {
  Session game = last_turn(manual);
  for (const char* order : {"fire c1", "end", "c1xc3"}) must(game.decide(order));
  return game;
}

TEST(Session, UndoStopsAtTheProgramsDiceEvenAfterALoad) {
  Session game = about_to_shoot(false);
  Session retreating = game;
  for (int i = 0; i < 3; ++i) must(retreating.undo());
  EXPECT_EQ(write_save(retreating), write_save(last_turn()));
  EXPECT_THAT(refusal(retreating.undo()), HasSubstr("nothing to take back"));

  Session loaded = reopened(write_save(game));
  must(game.advance());
  must(loaded.advance());
  EXPECT_EQ(loaded.steps().back().faces, game.steps().back().faces);
  EXPECT_THAT(refusal(game.undo()), HasSubstr("dice have been rolled"));
  EXPECT_FALSE(reopened(write_save(game)).can_undo());
}

TEST(Session, TheProgramsDiceAreFair) {
  constexpr int kRolls = 3000;
  const Session ready = about_to_shoot(false);
  std::array<int, 6> seen{};
  for (std::uint64_t seed = 0; seed < kRolls; ++seed) {
    Session game = ready;
    must(game.set_arrangements({game.arrangements().players, false, seed}));
    must(game.advance());
    ++seen.at(game.steps().back().faces.at(0));
  }
  for (const int count : seen) EXPECT_NEAR(count, kRolls / 6.0, 4 * std::sqrt(kRolls * 5.0 / 36));
}

TEST(Session, RealDiceDecideAndAMistypedOneCanBeTakenBack) {
  Session game = about_to_shoot(true);
  EXPECT_THAT(game.call().prompt, HasSubstr("1 die for 89th on c1, hitting Militia on c3 on"));
  EXPECT_THAT(refusal(game.enter_dice("7")), HasSubstr("reads 1, 2, 3, 4, 5, 6"));
  EXPECT_THAT(refusal(game.enter_dice("3 4")), HasSubstr("1 wanted, 2 given"));
  must(game.enter_dice("1"));
  EXPECT_EQ(game.battle().scene().units[2].hits, 0);
  must(game.undo());
  must(game.enter_dice(" 6 "));
  EXPECT_EQ(game.battle().scene().units[2].hits, 1);
}

TEST(Session, ARollThatIsHalfThrownSurvivesASave) {
  Session game = game_of(must(load_battle("skirmish")), "human", true);
  must(game.enter_dice("44"));
  game = reopened(write_save(game));
  must(game.enter_dice("2,5"));
  EXPECT_EQ(game.steps().back().text, "first red");
  EXPECT_EQ(game.steps().back().throws().size(), 2U);
}

TEST(Session, ACorrectionMovesAUnitWithItsGeneralAndKeepsTheTurn) {
  Session game = last_turn();
  must(game.correct("PUT C1 b2"));
  must(game.correct("set b2 hits 2"));
  const Scene scene = game.battle().scene();
  EXPECT_EQ(name_of(scene.units[1].at), "b2");
  EXPECT_EQ(scene.units[1].hits, 2);
  EXPECT_EQ(name_of(scene.generals.at(0).at), "b2");
  EXPECT_EQ(game.battle().headline(), last_turn().battle().headline());

  EXPECT_EQ(refusal(game.correct("put b2 a1")), "that cannot be: two units are on a1");
  EXPECT_THAT(refusal(game.correct("put b2 z9")), HasSubstr("not on this map"));
  EXPECT_THAT(refusal(game.correct("set b2 hitz 1")), HasSubstr(R"(did you mean "hits")"));
  EXPECT_THAT(refusal(game.correct("remove b3")), HasSubstr("no unit"));
  EXPECT_THAT(refusal(game.correct("put")), HasSubstr("a correction is like"));
  must(game.undo());
  must(game.undo());
  EXPECT_EQ(write_save(game), write_save(last_turn()));
}

TEST(Session, ACorrectionMayRemoveTheTargetOfAShotInHand) {
  Session game = about_to_shoot(true);
  must(game.correct("remove c3"));
  EXPECT_THAT(game.steps().back().sentence(), HasSubstr("calls off"));
  EXPECT_EQ(game.battle().fault(), std::nullopt);
}

TEST(Session, MoveNowEndsAnHourOfThoughtWithWholeOrders) {
  Session game = last_turn();
  must(game.set_arrangements({{{"marshal:time=1h,memory=4MB", "human"}}}));
  std::stop_source hurry;
  hurry.request_stop();
  must(game.advance(hurry.get_token()));
  EXPECT_EQ(game.steps().back().text, "end");
}

TEST(Review, BlamesTheOrderThatThrewTheBattleAway) {
  Session game = last_turn();
  EXPECT_GT(must(game.hint()).win_probability, 0.9);
  must(game.decide("c1/E"));
  must(game.decide("end"));
  ASSERT_EQ(game.wait(), Wait::nothing);
  const Review review = review_of(game);
  EXPECT_EQ(review.chances.back(), 0);
  ASSERT_EQ(review.mistakes.size(), 1U);
  EXPECT_EQ(review.mistakes[0].step, 1U);
  EXPECT_DOUBLE_EQ(review.mistakes[0].cost, 1);
  EXPECT_THAT(review.mistakes[0].better.orders.at(0).text, HasSubstr("a1-a2"));
}

TEST(Review, CountsTheLuckOfADecidingShotExactly) {
  Session game = last_turn(true);
  must(game.correct("set c3 hits 1"));
  for (const char* order : {"fire c1", "end"}) must(game.decide(order));
  const double chance = must(game.battle().shot_odds("c1xc3")).summary[0].probability;
  must(game.decide("c1xc3"));
  must(game.enter_dice("6"));
  ASSERT_EQ(game.battle().score(), 1);
  const Review review = review_of(game);
  EXPECT_NEAR(review.luck[Side::blue].gained, 1 - chance, 1e-12);
  EXPECT_EQ(review.luck[Side::blue].best_step, 4U);
  EXPECT_EQ(review.luck[Side::red].gained, 0);
}

std::string sample_save() {
  return must(read_file(testing::data_path("saved-game-1.toml"), 1 << 20));
}

TEST(SavedGame, FormatOneStillOpens) {
  const Session game = reopened(sample_save());
  EXPECT_EQ(game.arrangements().players[Side::red], "recruit");
  EXPECT_EQ(game.steps().back().text, "set d1 hits 1");
  EXPECT_EQ(game.battle().scene().units[2].hits, 1);
}

TEST(SavedGame, DamageIsRefusedWithItsCause) {
  const auto after = [](const char* from, const char* to) {
    return refusal(open_text(absl::StrReplaceAll(sample_save(), {{from, to}}), "save").status());
  };
  EXPECT_THAT(after("[saved_game]\nformat = 1", "[saved_game]\nformat = 3"), HasSubstr("newer"));
  EXPECT_THAT(after("hits = 1", "hits = 0"), HasSubstr("steps do not lead to its position"));
  EXPECT_THAT(after("\nname = \"", "\nname = \"Ω "), HasSubstr("which has `name = \"Ω "));
  EXPECT_THAT(after("dice = [6, 2]", "dice = [2, 6]"), HasSubstr("its dice do not give"));
  EXPECT_THAT(after("dice = [6, 2]", "dice = [9, 2]"), HasSubstr("no such face"));
  EXPECT_THAT(after("dice = [6, 2]", "dice = [6]"), HasSubstr("number of dice"));
  EXPECT_THAT(after("c1-c2/N", "c1-c6/N"), HasSubstr("damaged: \"c1-c6/N\" is not legal"));
  EXPECT_THAT(after("\"recruit\"", "\"best:weights=w\""), HasSubstr("takes no weights"));
  EXPECT_THAT(after("\"recruit\"", "\"best:book=b\""), HasSubstr("or book="));
  const std::string save = sample_save();
  for (std::size_t cut = save.find("[saved_game]") + 1; cut + 1 < save.size(); cut += 37) {
    EXPECT_THAT(refusal(open_text(save.substr(0, cut), "save").status()), HasSubstr("save:"));
  }
}

TEST(SavedGame, ItsFormatSettlesTheRulesForWinningForGood) {
  const Session old = reopened(sample_save());
  EXPECT_TRUE(old.start().scenario().ends_as_in_0_2);
  EXPECT_THAT(write_save(old), HasSubstr("[saved_game]\nformat = 2"));
  EXPECT_TRUE(reopened(write_save(old)).start().scenario().ends_as_in_0_2);
  const std::string save = absl::StrReplaceAll(
      sample_save(), {{"[saved_game]\nformat = 1", "[saved_game]\nformat = 2"}});
  EXPECT_FALSE(reopened(save).start().scenario().ends_as_in_0_2);
}

TEST(SavedGame, ThatIsCutOffBeforeItsTableOpensWithAWarning) {
  const auto warned = ::testing::Contains(HasSubstr("may be cut short"));
  const std::string save = write_save(reopened(sample_save()));
  EXPECT_THAT(must(open_text(save, "save")).battle->briefing().warnings, Not(warned));
  const Opened cut = must(open_text(save.substr(0, save.find("[saved_game]")), "save"));
  EXPECT_FALSE(cut.saved);
  EXPECT_THAT(cut.battle->briefing().warnings, warned);
}

/// `vedette play`, through a pipe.
class Terminal : public ::testing::Test {
 protected:
  Terminal() { std::filesystem::create_directories(folder); }
  ~Terminal() override { std::filesystem::remove_all(folder); }

  std::string file(const std::string& name) const {
    return must(read_file(folder + name, 1 << 22));
  }

  std::string run(const std::string& arguments, const std::string& typed, int exit_code = 0) const {
    must(write_file(folder + "typed", typed));
    const std::string command = "cd '" + folder + "' && cat typed | '" + testing::program_path() +
                                "' " + arguments + " >out 2>&1";
    const int status = std::system(command.c_str());
    EXPECT_EQ(WEXITSTATUS(status), exit_code) << file("out");
    return file("out");
  }

  std::string folder = ::testing::TempDir() + "vedette-play-" + std::to_string(getpid()) + "/";
};

TEST_F(Terminal, PlaysAGameWithRealDice) {
  must(write_file(folder + "last.toml", kLastTurn));
  const std::string out = run("play last.toml --dice manual --level recruit",
                              "help\nhint\nodds c1xc3\n  A1 - a2 / n\nundo\nset c3 hits 1\n"
                              "Fire C1; end\nc1xd5\n\x1b[2J\n2\n9\nsave half.toml\n6\nreview\n");
  for (const char* part :
       {"remove c2", "your chance of winning", "33.33%  hit", "49th on a1: advance to a2",
        "Taken back", "Militia on c3 is set right (hits: 1)", "(H16)", "\\x1b[2J",
        "Throw 1 die for 89th on c1, hitting Militia on c3 on 5 or more", "not on such a die",
        "Militia on c3 is destroyed", "victory for Blue", "Lucky rolls gave Blue 67"}) {
    EXPECT_THAT(out, HasSubstr(part));
  }
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run("play half.toml", "1\n"), HasSubstr("victory for Red"));
  EXPECT_THAT(run("check half.toml", ""), HasSubstr("roll for the shot at c3"));
}

TEST_F(Terminal, TellsTheAisOrdersAsSentencesAndAsksForItsDice) {
  const std::string out = run("play skirmish --dice manual --level veteran --seed 1", "1 6\n3 3\n");
  EXPECT_THAT(out, HasSubstr("Throw 2 dice for the activation of Red"));
  EXPECT_THAT(out, ::testing::ContainsRegex("Red [a-z]+ on [a-f]6: advance to [a-f][1-5]"));
}

TEST_F(Terminal, SaysWhatToDoAfterATieOrALoad) {
  const std::string out = run("play skirmish --dice manual", "2 2\nload old.toml\n");
  EXPECT_THAT(out, HasSubstr("> 2 2\nNow throw 2 dice"));
  EXPECT_THAT(out, HasSubstr("quit and run \"vedette play FILE\""));
}

TEST_F(Terminal, WatchesTwoAisToTheEndAndKeepsTheGame) {
  run("play skirmish --side none --level recruit --style rash --seed 3 --save kept.toml", "");
  const Session game = reopened(file("kept.toml"));
  EXPECT_EQ(game.wait(), Wait::nothing);
  EXPECT_EQ(game.arrangements().players[Side::blue], "recruit:style=rash");
}

TEST_F(Terminal, NeverWritesOverAnotherFileOrADamagedSave) {
  const std::string damaged = absl::StrReplaceAll(sample_save(), {{"c1-c2/N", "c1-c6/N"}});
  must(write_file(folder + "bad.toml", damaged));
  EXPECT_THAT(run("play bad.toml --save bad.toml", "", 2), HasSubstr("damaged"));
  EXPECT_THAT(run("play --save bad.toml", "", 2), HasSubstr("there already"));
  EXPECT_THAT(run("play --side both", "save bad.toml\n"), HasSubstr("there already"));
  EXPECT_EQ(file("bad.toml"), damaged);
  EXPECT_THAT(run("play --level marshel", "", 2), HasSubstr("did you mean"));
}

}  // namespace
}  // namespace vedette::session
