#include "libai/best_orders.h"

#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "libai/rules/rule_sets.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

Position chessboard(int points) {
  Position position = must(Position::load("chessboard"));
  must(position.begin_orders(points));
  return position;
}

void expect_playable(Position position, const Advice& advice) {
  for (const Decision& order : advice.orders) must(position.play(order.text));
  EXPECT_EQ(advice.orders.back().text, "end");
  EXPECT_EQ(advice.reasons.size(), advice.orders.size());
  EXPECT_GT(advice.win_probability, -1e-9);
  EXPECT_LT(advice.win_probability, 1 + 1e-9);
}

TEST(BestOrders, EveryPlayerGivesALegalTurnWithAnyBudget) {
  for (const std::string_view player : kPlayerNames) {
    for (const std::int64_t nodes : {0, 1, 200}) {
      SCOPED_TRACE(player);
      expect_playable(chessboard(5), must(best_orders(chessboard(5), {.nodes = nodes}, player)));
    }
    expect_playable(chessboard(5),
                    must(best_orders(chessboard(5), {.time = std::chrono::seconds(0)}, player)));
  }
}

TEST(BestOrders, KeepsToItsNodesForTheWholeTurn) {
  for (const char* player : {"best", "mcts", "mcts:threads=3", "expectimax", "uct", "oep"}) {
    const Advice advice = must(best_orders(chessboard(6), {.nodes = 900}, player));
    EXPECT_LE(advice.nodes, 900) << player;
    EXPECT_GT(advice.nodes, 300) << player;
  }
}

TEST(BestOrders, GivesRunnersUpThatCanBePlayed) {
  const Advice advice = must(best_orders(chessboard(4), {.nodes = 5000}));
  ASSERT_EQ(advice.alternatives.size(), 3U);
  for (const Alternative& alternative : advice.alternatives) {
    Position position = chessboard(4);
    for (const std::string& order : alternative.orders) must(position.play(order));
    EXPECT_NEAR(alternative.win_probability, advice.win_probability, 0.1);
  }
}

TEST(BestOrders, CanBeCancelledFromAnotherThread) {
  std::stop_source source;
  const std::jthread canceller([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    source.request_stop();
  });
  const Limits endless{
      .time = std::chrono::hours(1), .memory = 8 << 20, .threads = 2, .stop = source.get_token()};
  expect_playable(chessboard(5), must(best_orders(chessboard(5), endless, "expectimax")));
  expect_playable(chessboard(5), must(best_orders(chessboard(5), endless)));
}

TEST(BestOrders, SharesASearchAmongThreadsUnderAnyRules) {
  for (const char* name : {"chessboard", "convoy", "ecw-skirmish", "palo-alto", "lindenfeld"}) {
    Position position = must(Position::load(name));
    must(position.begin_orders(3));
    for (const char* player : {"best:nodes=9000,threads=3", "mcts:nodes=1500,threads=3"}) {
      SCOPED_TRACE(std::string(name) + " " + player);
      expect_playable(position, must(best_orders(position, {}, player)));
    }
  }
}

TEST(BestOrders, GivesThreadsThatAskAtOnceTheSameAnswer) {
  const Position position = chessboard(4);
  std::array<double, 4> chances{};
  {
    std::vector<std::jthread> askers;
    askers.reserve(chances.size());
    for (double& chance : chances) {
      askers.emplace_back([&] { chance = best_orders(position, {.nodes = 500})->win_probability; });
    }
  }
  const double alone = must(best_orders(position, {.nodes = 500})).win_probability;
  for (const double chance : chances) EXPECT_EQ(chance, alone);
}

TEST(BestOrders, AnswersAReaction) {
  const Position position = must(Position::parse(R"(
    rules = "hm"
    map.terrain = "....\n....\n....\n...."
    blue.units = [{ type = "infantry-muskets", at = "b2", hits = 1 }]
    red.units = [{ type = "infantry-rifles", at = "b3", hits = 1 }]
    position = { phase = "close-combat" })"));
  const Advice advice = must(best_orders(position));
  EXPECT_EQ(advice.side, Side::red);
  ASSERT_EQ(advice.orders.size(), 1U);
  EXPECT_EQ(advice.orders[0].text, "defensive-fire b3");
}

TEST(BestOrders, VariesWithTheSeed) {
  std::set<std::vector<std::string>> turns;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    std::vector<std::string> turn;
    for (const Decision& order :
         must(best_orders(chessboard(5), {.nodes = 5000, .seed = seed})).orders) {
      turn.push_back(order.text);
    }
    std::sort(turn.begin(), turn.end());
    turns.insert(turn);
  }
  EXPECT_GT(turns.size(), 1U);
}

TEST(BestOrders, ReturnsAStatusForBadInput) {
  EXPECT_TRUE(absl::IsFailedPrecondition(best_orders(must(Position::load("chessboard"))).status()));
  EXPECT_TRUE(absl::IsInvalidArgument(best_orders(chessboard(1), {.threads = 0}).status()));
  EXPECT_TRUE(absl::IsInvalidArgument(Position::load("no-such-battle").status()));
}

TEST(Position, IsUnchangedByAnIllegalOrderOrByItsCopies) {
  Position position = chessboard(2);
  const std::string before = position.to_toml();
  Position copy = position;
  must(copy.play(" C2 - C3 / n "));
  EXPECT_FALSE(position.play("c2-c5/N").ok());
  EXPECT_EQ(position.to_toml(), before);
  EXPECT_NE(copy.to_toml(), before);
}

TEST(Position, LeavesAUnitThatHasArrivedWhereItStandsAndWarnsOfABrokenSide) {
  const Position position = must(Position::parse(R"(
    rules = "hm"
    map.terrain = "....\n....\n....\n...."
    blue.units = [{ type = "cavalry", at = "b2", arrives = 2 }]
    red = { lost = 1, units = [{ type = "wagons", at = "b3" }] }
    position.turn = 3)"));
  EXPECT_NE(position.to_toml().find(R"(at = "b2")"), std::string::npos);
  EXPECT_EQ(
      position.battle().briefing().warnings,
      std::vector<std::string>{"text:6: red has lost enough to break at the next check (H28)"});
}

TEST(PlayerSpec, ReadsOptionsOverTheDefaults) {
  const PlayerSpec spec = must(parse_player("MCTS:time=1.5s, threads=2,memory=2GB", {.nodes = 7}));
  EXPECT_EQ(spec.kind, PlayerKind::mcts);
  EXPECT_EQ(spec.limits.time, std::chrono::milliseconds(1500));
  EXPECT_EQ(spec.limits.nodes, std::nullopt);
  EXPECT_EQ(spec.limits.threads, 2);
  EXPECT_EQ(spec.limits.memory, std::size_t{2} << 30);
}

TEST(PlayerSpec, NamesWhatIsWrong) {
  for (const auto& [text, cause] : {std::pair{"gredy", "did you mean \"greedy\""},
                                    {"mcts:tim=1s", "did you mean \"time\""},
                                    {"mcts:time=100", "like 100ms"},
                                    {"mcts:time=-1s", "from 0 to 24 hours"},
                                    {"mcts:nodes=many", "no whole number"},
                                    {"mcts:memory=0MB", "from 1MB"},
                                    {"best:style=rush", "did you mean \"rash\""},
                                    {"greedy:style=rash", "play is fixed"}}) {
    const std::string message(parse_player(text).status().message());
    EXPECT_NE(message.find(cause), std::string::npos) << message;
  }
}

}  // namespace
}  // namespace vedette::testing
