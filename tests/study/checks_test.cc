// The error rates that docs/balance.md states for the checks, by simulation.
#include <gmock/gmock.h>

#include "libai/study/findings.h"
#include "tests/study/battles.h"
#include "tests/tools/program.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

/// How made-up games go for blue.
struct World {
  std::string name;
  double score;
  /// The share of a result's surprise that the judge puts down to luck.
  double explained;
  /// How often a way plays the very game that the study's player does, gain aside.
  double alike;
};

/// Answers with made-up games, in which blue gains so much by one way, and nothing by any other.
class MadeUpGames final : public GameSource {
 public:
  MadeUpGames(World world, std::string way, double gain, std::uint64_t seed)
      : world_(std::move(world)),
        series_("check: blue, " + std::move(way)),
        gain_(gain),
        random_(seed) {}

  absl::Status run(const Batch& batch, const Take& take) override {
    for (std::int64_t game = batch.first; game < batch.end; ++game) {
      const double shared = random_.fraction();
      std::vector<Trial> row;
      for (const Series& series : batch.series) {
        const double chance = world_.score + (series.name == series_ ? gain_ : 0);
        const double roll = random_.chance(world_.alike) ? shared : random_.fraction();
        const double score = roll < chance ? 1 : 0;
        row.push_back({score, random_.chance(world_.explained) ? score - chance : 0});
      }
      if (take(game, row) == 0) break;
    }
    return absl::OkStatus();
  }

  absl::StatusOr<SharedWeights> learn(const std::string& /*name*/, const Tuning& tuning) override {
    return tuning.start;
  }

 private:
  World world_;
  std::string series_;
  double gain_;
  Random random_;
};

struct Shares {
  double refuted = 0;
  double passed = 0;
};

Shares shares_in(const World& world, const std::string& way, double gain,
                 std::int64_t games = 256) {
  constexpr int kStudies = 400;
  const Setting setting = setting_for(kDuel, "best:nodes=1000", {games});
  Shares shares;
  for (int seed = 0; seed < kStudies; ++seed) {
    MadeUpGames source(world, way, gain, seed);
    std::vector<Check> checks = must(play_checks(source, setting, Ways::plans));
    std::ranges::copy(must(play_checks(source, setting, Ways::others)), std::back_inserter(checks));
    const auto found = [&](GainTest::Finding finding) {
      return std::ranges::count(checks, finding, &Check::finding);
    };
    shares.refuted += found(GainTest::Finding::misplay) > 0 ? 1.0 / kStudies : 0;
    shares.passed +=
        found(GainTest::Finding::no_misplay) == std::ssize(checks) ? 1.0 / kStudies : 0;
  }
  return shares;
}

const std::array<World, 5> kWorlds{{{"tossed coins", 0.5, 0, 0},
                                    {"mostly luck", 0.5, 0.7, 0},
                                    {"ways that seldom differ", 0.5, 0, 1},
                                    {"a lost cause", 0.01, 0, 0},
                                    {"nearly won", 0.89, 0.3, 0.5}}};

TEST(Checks, CatchAGainOfTenPointsNineTimesInTen) {
  for (const World& world : kWorlds)
    EXPECT_GE(shares_in(world, "sit", 0.1).refuted, 0.9) << world.name;
  EXPECT_GE(shares_in(kWorlds[0], "more-thought", 0.25).refuted, 0.9);
}

TEST(Checks, RefuteASoundStudyAtMostOnceInTwenty) {
  for (const World& world : kWorlds) {
    const Shares shares = shares_in(world, "sit", 0);
    EXPECT_LE(shares.refuted, 0.05) << world.name;
    EXPECT_GE(shares.passed, 0.95) << world.name;
  }
  EXPECT_LE(shares_in(kWorlds[1], "more-thought", 0.15).refuted, 0.05);
}

TEST(Checks, DoNotPassAMisplayForWantOfGames) {
  const Shares shares = shares_in(kWorlds[2], "sit", 0.1, 2);
  EXPECT_LT(shares.refuted, 0.5);
  EXPECT_LE(shares.passed, 0.1);
}

using Trust = InAFolder;

TEST_F(Trust, IsOnlyForAStudyThatPassedAndTheTextSaysWhich) {
  const std::string study = "balance '" + data_path("release-0.2/ecw-skirmish.toml") + "' ";
  for (const auto& [options, checking, words] :
       {std::tuple{"--player script --games 20 --quick --out a", "skipped", "This is unchecked."},
        {"--player random --games 1 --out b", "unfinished",
         "need more games. So far they could have"},
        {"--player script --second random --games 32 --out c", "refuted", "by never moving"}}) {
    const nlohmann::json result = answer(study + options);
    EXPECT_EQ(result["trusted"], false) << options;
    EXPECT_EQ(result["checking"], checking);
    EXPECT_GT(result["could_miss"], GainTest::kMisplay) << options;
    EXPECT_THAT(run(study + options).out, HasSubstr(words));
  }
}

}  // namespace
}  // namespace vedette::testing
