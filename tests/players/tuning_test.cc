#include "libai/learning/tuning.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include "evaluators/network/sealed.h"
#include "libai/best_orders.h"
#include "libai/learning/tuning_cache.h"
#include "libai/match/harness.h"
#include "libai/studies.h"
#include "tests/support/check.h"
#include "tools/common/output_file.h"

namespace vedette::testing {
namespace {

namespace fs = std::filesystem;

Tuning tuning_of(const char* scenario, std::int64_t games, std::uint64_t seed = 1) {
  return {.battles = {must(load_battle(scenario))}, .games = games, .seed = seed};
}

std::string checksum_of(const SharedWeights& weights) {
  std::string bytes;
  weights->append_to(bytes);
  return network::checksum(bytes);
}

/// If this changes, so must `Tuner::kEdition`, or users' caches would give the old weights.
TEST(Tuning, GivesTheSameBytesOnAnyMachineAndThreads) {
  Tuning tuning = tuning_of("skirmish", 200);
  tuning.start = must(weights_for(rule_sets().front(), data_path("weights-2/hm.weights")));
  for (const int threads : {1, 3})
    EXPECT_EQ(checksum_of(must(tune(tuning, Effort{threads})).weights), "38c8b611dc194954");
}

TEST(Tuning, ThatIsStoppedGivesWhatAShorterOneWould) {
  const Tuned stopped = must(tune(tuning_of("skirmish", 1'000'000),
                                  Effort{1, [](std::int64_t games) { return games < 60; }}));
  EXPECT_EQ(stopped.games, 64);
  EXPECT_EQ(checksum_of(stopped.weights),
            checksum_of(must(tune(tuning_of("skirmish", 64), Effort())).weights));
}

TEST(Tuning, GivesThroughTheFrontDoorWhatThePlayersOptionDoes) {
  Position position = must(Position::load("skirmish"));
  const TunedWeights weights =
      must(TunedWeights::from_bytes(must(tune(position, Schedule{.games = 200})).to_bytes()));
  must(position.begin_orders(3));
  const double usual = must(best_orders(position, {.nodes = 100})).win_probability;
  const double tuned =
      must(analyse(position, {.limits = {.nodes = 100}, .weights = weights})).win_probability;
  EXPECT_NE(tuned, usual);
  EXPECT_EQ(must(best_orders(position, {.nodes = 100}, "best:tune=200")).win_probability, tuned);
  EXPECT_EQ(must(best_orders(position, {.nodes = 100}, "best:tune=0")).win_probability, usual);

  const auto cause = [](const auto& result) { return std::string(result.status().message()); };
  EXPECT_THAT(cause(match(must(Position::load("naseby")), "best", "script", {.weights = weights})),
              ::testing::HasSubstr("for the rules"));
  EXPECT_THAT(cause(best_orders(position, {}, "greedy:tune=5")),
              ::testing::HasSubstr("takes no tune"));
  EXPECT_THAT(cause(best_orders(position, {}, "best:tune=-1")), ::testing::HasSubstr("from 0 to"));
}

TEST(Tuning, IsDoneOnceForPlayersWhoLearnAlike) {
  const auto tunings_for = [](const char* b) {
    MatchPlan plan{
        {must(load_battle("skirmish"))}, must(parse_player("best:tune=32")), must(parse_player(b))};
    int tunings = 0;
    must(plan.tune_players({1, [&](std::int64_t games) {
                              tunings += games == 32 ? 1 : 0;
                              return true;
                            }}));
    EXPECT_NE(plan.tuned.front()[1], nullptr);
    return tunings;
  };
  EXPECT_EQ(tunings_for("regular:tune=32"), 1);
  EXPECT_EQ(tunings_for("best:tune=33"), 2);
}

class Cache : public ::testing::Test {
 protected:
  ~Cache() override { fs::remove_all(folder); }

  fs::path folder = ::testing::TempDir() + "vedette-cache-" + std::to_string(getpid());
  SharedWeights weights = must(weights_for(rule_sets().front(), ""));
  Tuning tuning = tuning_of("skirmish", 100);
};

TEST_F(Cache, KnowsWeightsByAllThatDecidesThem) {
  const TuningCache cache(folder);
  EXPECT_EQ(cache.find(tuning), nullptr);
  cache.keep(tuning, *weights);
  EXPECT_EQ(checksum_of(cache.find(tuning)), checksum_of(weights));
  Tuning from_others = tuning;
  from_others.start = must(weights_for(rule_sets().front(), data_path("weights-1/hm.weights")));
  for (const Tuning& other : {tuning_of("skirmish", 101), tuning_of("skirmish", 100, 2),
                              tuning_of("chessboard", 100), from_others})
    EXPECT_EQ(cache.find(other), nullptr);
}

TEST_F(Cache, PassesOverWhatIsDamagedOrCannotBeWritten) {
  const TuningCache cache(folder);
  cache.keep(tuning, *weights);
  fs::resize_file(fs::directory_iterator(folder)->path(), 100'000);
  EXPECT_EQ(cache.find(tuning), nullptr);
  cache.keep(tuning, *weights);
  EXPECT_NE(cache.find(tuning), nullptr);
  const TuningCache nowhere("/dev/null/vedette");
  nowhere.keep(tuning, *weights);
  EXPECT_EQ(nowhere.find(tuning), nullptr);
}

TEST_F(Cache, KeepsToItsLimitAndDeletesOnlyItsOwn) {
  const TuningCache cache(folder, network::encode(*weights, rule_sets().front().layout).size());
  cache.keep(tuning, *weights);
  const fs::path first = fs::directory_iterator(folder)->path();
  fs::last_write_time(first, fs::last_write_time(first) - std::chrono::hours(1));
  must(write_file(folder / "mine.weights", "mine"));
  cache.keep(tuning_of("skirmish", 101), *weights);
  EXPECT_EQ(cache.find(tuning), nullptr);
  EXPECT_NE(cache.find(tuning_of("skirmish", 101)), nullptr);
  EXPECT_TRUE(fs::exists(folder / "mine.weights"));
}

}  // namespace
}  // namespace vedette::testing
