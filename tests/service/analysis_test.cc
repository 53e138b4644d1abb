#include "libai/studies.h"
#include "tests/service/battles.h"

namespace vedette::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Not;

/// Those to whom a turn's orders are given.
std::set<int> units_ordered(Position position, const std::vector<std::string>& orders) {
  std::set<int> units;
  for (const std::string& order : orders) {
    must(position.play(order));
    const Happening deed = position.events().front();
    if (!deed.units.empty()) units.insert(deed.units.front());
  }
  return units;
}

std::string cell_of(const Position& position, int id) {
  const Battlefield field = position.scene();
  return std::ranges::find(field.units, id, &Battlefield::Unit::id)->at;
}

TEST_P(Missions, OnlyAndAvoidHoldForEveryLineAndTheWholeTurn) {
  const Position position = ordering();
  const Limits limits{.nodes = 400};
  const std::vector<std::string> free = texts_of(must(best_orders(position, limits)));
  const int unit = *units_ordered(position, free).begin();
  const std::string cell = cell_of(position, unit);

  const Advice only = must(analyse(position, {.limits = limits, .only = {cell}}));
  EXPECT_THAT(units_ordered(position, texts_of(only)), ElementsAre(unit));
  const Advice avoid = must(analyse(position, {.limits = limits, .avoid = {cell}}));
  EXPECT_FALSE(units_ordered(position, texts_of(avoid)).contains(unit));
  for (const Alternative& other : avoid.alternatives)
    EXPECT_FALSE(units_ordered(position, other.orders).contains(unit));

  EXPECT_THAT(texts_of(must(analyse(position, {.limits = limits, .avoid = {free[0]}}))),
              Not(::testing::Contains(free[0])));
  const std::string odd = position.decisions().back().text;
  EXPECT_THAT(texts_of(must(analyse(position, {.limits = {.nodes = 0}, .only = {odd}}))),
              ElementsAre(odd, "end"));
  EXPECT_THAT(texts_of(must(analyse(position, {.limits = limits, .only = free}))),
              ::testing::IsSubsetOf(free));
  EXPECT_FALSE(analyse(position, {.limits = limits, .only = {odd}, .avoid = {odd}}).ok());
  EXPECT_FALSE(analyse(position, {.limits = limits, .player = "greedy", .only = {odd}}).ok());
}

TEST_P(Missions, ProgressChangesNoAdviceAndEveryLineCanBePlayed) {
  const Position position = ordering();
  std::vector<Advice> reports;
  const Advice advice =
      must(analyse(position, {.limits = {.nodes = 4000}, .progress = [&](const Advice& so_far) {
                                reports.push_back(so_far);
                              }}));
  const Advice quiet = must(best_orders(position, {.nodes = 4000}));
  EXPECT_EQ(advice.line, quiet.line);
  EXPECT_EQ(advice.win_probability, quiet.win_probability);
  EXPECT_FALSE(reports.empty());
  reports.push_back(advice);
  for (const Advice& report : reports) {
    must(Position(position).play_all(report.line));
    EXPECT_GT(report.line.size(), report.orders.size());
    EXPECT_EQ(report.line.front(), report.orders.front().text);
  }
}

TEST(Analysis, GivesAsManyLinesAsAreAskedFor) {
  Position position = must(Position::load("chessboard"));
  must(position.begin_orders(4));
  for (const int lines : {1, 4, 20}) {
    const Advice advice = must(analyse(position, {.limits = {.nodes = 3000}, .lines = lines}));
    std::set<std::vector<std::string>> turns{texts_of(advice)};
    for (const Alternative& other : advice.alternatives) turns.insert(other.orders);
    EXPECT_EQ(turns.size(), lines);
  }
}

TEST(Studies, GiveTheSameFiguresOnAnyNumberOfThreads) {
  const Position position = must(Position::load("skirmish"));
  const auto figures = [&](int threads) {
    const Schedule schedule{.games = 12, .threads = threads};
    const MatchResult result = must(match(position, "greedy:nodes=100", "random", schedule));
    EXPECT_GT(result.low, 0.5);
    EXPECT_EQ(result.as_red.games, 6);
    const BalanceResult study = must(balance(position, schedule, "random"));
    EXPECT_EQ(study.games, 12);
    return std::tuple(result.mean_turns, study.score, study.findings,
                      must(rollout(position, schedule, "script")).score);
  };
  EXPECT_EQ(figures(1), figures(3));
}

TEST(Studies, StopGivesTheGamesSoFarOrSaysThatThereAreNone) {
  const Position position = must(Position::load("skirmish"));
  std::stop_source stop;
  const Schedule schedule{
      .games = 1'000'000, .stop = stop.get_token(), .progress = [&](std::int64_t games) {
        if (games == 5) stop.request_stop();
      }};
  EXPECT_EQ(must(match(position, "random", "random", schedule)).games, 5);
  EXPECT_TRUE(absl::IsCancelled(rollout(position, schedule).status()));
  EXPECT_TRUE(absl::IsCancelled(balance(position, schedule).status()));
  stop = {};
  EXPECT_EQ(must(balance(position,
                         {.games = 1000, .stop = stop.get_token(), .progress = schedule.progress},
                         "random"))
                .games,
            5);
}

TEST(Studies, ARolloutOfAFinishedBattleIsItsScore) {
  Position position = must(Position::load("skirmish"));
  for (Random dice(1); position.roll(dice), position.actor() != Actor::nobody;)
    must(position.play(position.decisions().front().text));
  const Score result = must(rollout(position, {.games = 2}));
  EXPECT_EQ(std::pair(result.low, result.high), std::pair(*position.score(), *position.score()));
  EXPECT_FALSE(match(position, "best", "best").ok());
}

}  // namespace
}  // namespace vedette::testing
