#include <gtest/gtest.h>

#include <filesystem>

#include "libai/match/tally.h"
#include "tests/support/golden.h"
#include "tools/common/output_file.h"
#include "tools/selfplay/record.h"

namespace vedette::testing {
namespace {

MatchPlan plan_of(const std::string& scenario, std::string_view a, std::string_view b, int games) {
  return {.scenarios = {must(load_battle(scenario))},
          .a = must(parse_player(a)),
          .b = must(parse_player(b)),
          .games = games};
}

std::vector<std::vector<Action>> games_of(const MatchPlan& plan) {
  std::vector<std::vector<Action>> games;
  must(play_match(plan, [&](const GameResult& game) {
    games.push_back(game.actions);
    return true;
  }));
  return games;
}

TEST(Harness, GivesTheSameMatchOnAnyNumberOfThreads) {
  MatchPlan plan = plan_of("skirmish", "best:nodes=300", "uct:nodes=30", 8);
  const auto alone = games_of(plan);
  ASSERT_EQ(alone.size(), 8U);
  plan.threads = 3;
  EXPECT_EQ(games_of(plan), alone);
  plan.seed = 2;
  EXPECT_NE(games_of(plan), alone);
}

TEST(Harness, SwapsSidesWithinAPairAndTakesScenariosInTurn) {
  MatchPlan plan = plan_of("skirmish", "script", "random", 4);
  plan.scenarios.push_back(must(load_battle("chessboard")));
  for (int index = 0; index < 4; ++index) {
    const GameResult game = play_game(plan, index);
    EXPECT_EQ(game.side_of_a, kSides[index % 2]);
    EXPECT_EQ(game.scenario, index / 2);
    EXPECT_EQ(game.score_of_a(), 1);
  }
}

TEST(Harness, KeepsEachSideToItsNodesInEveryTurn) {
  std::map<std::pair<int, Actor>, std::int64_t> spent;
  play_game(plan_of("chessboard", "best:nodes=500", "mcts:nodes=500", 1), 0,
            [&](const Battle& battle, const Verdict& verdict) {
              spent[{battle.moment().turn, battle.actor()}] += verdict.nodes;
            });
  EXPECT_GT((spent[{1, Actor::blue}]), 250);
  for (const auto& [turn, nodes] : spent) EXPECT_LE(nodes, 500);
}

/// Later work is measured against these players, so any change in their play must be noticed.
TEST(Baselines, PlayAsTheyAlwaysHave) {
  std::string signatures;
  const auto sign = [&](const char* scenario, const char* player) {
    std::uint64_t signature = 0;
    play_game(plan_of(scenario, player, player, 1), 0,
              [&](const Battle& battle, const Verdict& verdict) {
                for (const char letter : battle.text(verdict.action))
                  signature = scramble(signature + letter);
              });
    signatures += absl::StrFormat("%s %s %016x\n", scenario, player, signature);
  };
  for (const char* scenario : {"chessboard", "river-crossing"}) {
    for (const char* player : {"random", "script", "greedy", "uct:nodes=60", "oep:nodes=300"}) {
      sign(scenario, player);
    }
  }
  for (const char* scenario : {"convoy", "rearguard", "open-field", "montgomery", "ecw-skirmish",
                               "palo-alto", "lindenfeld", "lindenfeld-tangled"}) {
    for (const char* player : {"random", "script", "greedy"}) sign(scenario, player);
  }
  for (const char* scenario :
       {"river-crossing", "convoy", "montgomery", "palo-alto", "lindenfeld"}) {
    for (const char* player : {"sit", "march", "seeded-oep:nodes=300", "puct:nodes=100"})
      sign(scenario, player);
  }
  expect_golden("baselines.txt", signatures);
}

TEST(Record, ReplaysExactly) {
  const std::string path = ::testing::TempDir() + "vedette-replays.jsonl";
  std::filesystem::remove(path);
  const MatchPlan plan = plan_of("river-crossing", "script", "random", 4);
  RecordWriter writer = must(RecordWriter::create(path, plan));
  must(play_match(plan, [&](const GameResult& game) { return writer.add(game).ok(); }));
  std::vector<std::vector<Action>> replayed;
  must(read_record(path, std::nullopt,
                   [&](const RecordedGame& game) { replayed.push_back(game.actions); }));
  EXPECT_EQ(replayed, games_of(plan));
  EXPECT_FALSE(RecordWriter::create(path, plan).ok()) << "it would overwrite those games";
}

TEST(Record, OfFormatOneStillOpens) {
  int games = 0;
  must(read_record(data_path("record-1.jsonl"), std::nullopt,
                   [&](const RecordedGame&) { ++games; }));
  EXPECT_EQ(games, 2);
}

TEST(Record, NamesTheLineThatIsDamaged) {
  const std::string good = must(read_file(data_path("record-1.jsonl"), 1 << 20));
  const auto changed = [&](const std::string& from, const std::string& to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  const std::string path = ::testing::TempDir() + "vedette-damaged.jsonl";
  for (const auto& [text, cause] :
       {std::pair{good.substr(0, good.size() - 9), ":3: this line is cut short"},
        {changed("\"end\"", "\"a1xa2\""), ":2: \"a1xa2\" is not legal"},
        {changed("\"actions\"", "\"acts\""), ":2: this line is damaged"},
        {changed("\"format\":1", "\"format\":3"), ":1: this record needs a newer"},
        {"hello\n", ":1: this is not a Vedette record"}}) {
    must(write_file(path, text));
    const std::string message(
        read_record(path, std::nullopt, [](const RecordedGame&) {}).message());
    EXPECT_NE(message.find(cause), std::string::npos) << message;
  }
}

TEST(Tally, GivesWilsonsIntervalForIndependentGames) {
  Tally tally;
  for (int game = 0; game < 100; ++game) tally.add(game, game < 60 ? 1 : 0);
  EXPECT_NEAR(tally.interval().low, 0.5020, 1e-4);
  EXPECT_NEAR(tally.interval().high, 0.6906, 1e-4);
}

TEST(Tally, StaysUnsureWhenOneSideWinsEverything) {
  Tally tally;
  for (int game = 0; game < 20; ++game) tally.add(game / 2, 1);
  EXPECT_NEAR(tally.interval().low, 0.7225, 1e-4);
  EXPECT_DOUBLE_EQ(tally.interval().high, 1);
}

TEST(Tally, CoversTheTruthWhenPairsAreCorrelated) {
  Random random(1);
  int covered = 0;
  for (int match = 0; match < 2000; ++match) {
    Tally tally;
    for (int pair = 0; pair < 50; ++pair) {
      const bool first = random.chance(0.7);
      tally.add(pair, first ? 1 : 0);
      tally.add(pair, (random.chance(0.5) ? first : random.chance(0.7)) ? 1 : 0);
    }
    covered += tally.interval().low <= 0.7 && 0.7 <= tally.interval().high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 1900, 35);
}

}  // namespace
}  // namespace vedette::testing
