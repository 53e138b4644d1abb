#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "gamestate/scenario/files.h"
#include "libai/learning/learner.h"
#include "tests/support/check.h"
#include "tools/train/trainer.h"

namespace vedette::testing {
namespace {

class Training : public ::testing::Test {
 protected:
  ~Training() override { std::filesystem::remove_all(root); }

  TrainingPlan plan_in(const std::string& folder) const {
    return {.folder = root + folder,
            .rules = &rule_sets().front(),
            .scenarios = {must(load_battle("skirmish"))},
            .generated = 0,
            .games = 8,
            .games_a_round = 4,
            .gate_games = 2};
  }

  absl::Status run(const TrainingPlan& plan, bool to_the_end = true) {
    return train(plan, {.resumed = [&](std::int64_t games) { resumed_after = games; },
                        .played = [](std::int64_t /*games*/) {},
                        .finished_round = [=](const Round& /*round*/) { return to_the_end; }});
  }

  std::string file(const std::string& name) const { return must(read_file(root + name, 1 << 26)); }

  std::string root = ::testing::TempDir() + "vedette-training-" + std::to_string(getpid()) + "/";
  std::int64_t resumed_after = 0;
};

TEST_F(Training, EndsTheSameWhetherStoppedOrNotAndOnAnyThreads) {
  must(run(plan_in("whole")));
  TrainingPlan broken = plan_in("broken");
  broken.threads = 2;
  must(run(broken, false));
  EXPECT_FALSE(file("broken/checkpoint.bin") == file("whole/checkpoint.bin"));
  must(run(broken));
  EXPECT_EQ(resumed_after, 4);
  EXPECT_TRUE(file("broken/checkpoint.bin") == file("whole/checkpoint.bin"));
  const std::string curve = file("whole/curve.csv");
  EXPECT_EQ(std::count(curve.begin(), curve.end(), '\n'), 3);
  must(weights_for(*broken.rules, root + "whole/best.weights"));
}

TEST_F(Training, GoesOnFromTheCheckpointsOfEarlierReleases) {
  const RuleSet& rules = rule_set_of(*must(load_battle("lindenfeld")));
  for (const std::string name : {"checkpoint-1.bin", "release-0.2/checkpoint.bin.gz"}) {
    std::filesystem::remove_all(root);
    std::filesystem::create_directories(root + "kept");
    const std::string copy =
        "gzip -dcf '" + data_path(name) + "' >'" + root + "kept/checkpoint.bin'";
    ASSERT_EQ(std::system(copy.c_str()), 0);
    resumed_after = 0;
    must(run({.folder = root + "kept",
              .rules = &rules,
              .start = must(weights_for(rules, "")),
              .games = 4,
              .games_a_round = 2,
              .gate_games = 2}));
    EXPECT_EQ(resumed_after, 2) << name;
    const std::string curve = file("kept/curve.csv");
    EXPECT_EQ(std::count(curve.begin(), curve.end(), '\n'), 3) << name;
  }
}

TEST_F(Training, RefusesTheFolderOfAnotherRunAndLeavesItAlone) {
  TrainingPlan plan = plan_in("run");
  must(run(plan, false));
  const std::string before = file("run/checkpoint.bin");
  plan.seed = 2;
  EXPECT_TRUE(absl::IsInvalidArgument(run(plan)));
  EXPECT_TRUE(file("run/checkpoint.bin") == before);
  std::filesystem::remove(root + "run/checkpoint.bin");
  EXPECT_TRUE(absl::IsInvalidArgument(run(plan))) << "best.weights would be lost";
}

using network::Learner;

TEST(Learner, FitsItsSamplesAndKeepsThemInFixedPoint) {
  const RuleSet& rules = rule_sets().front();
  const auto teacher = must(weights_for(rules, ""));
  const std::vector<network::Sample> samples =
      rules.size_classes[0]
          .self_play(*must(load_battle("skirmish")), teacher, {}, nullptr, 1)
          .samples;
  std::vector<const network::Sample*> all;
  all.reserve(samples.size());
  for (const network::Sample& sample : samples) all.push_back(&sample);
  const auto losses_of = [&](Learner& learner, float rate) {
    Learner::Losses losses;
    learner.learn(all, {rate}, losses);
    return losses;
  };

  Learner learner(rules.layout,
                  Learner::grown(network::Tables<float>(rules.layout.shape(0, 0)), 32, 16, 1));
  learner.leave_unmet_rows_alone();
  const auto first = losses_of(learner, 0);
  for (int pass = 0; pass < 100; ++pass) losses_of(learner, 4e-3F);
  const auto last = losses_of(learner, 0);
  EXPECT_LT(last.value, first.value / 4);
  EXPECT_LT(last.prior, first.prior);
  Learner rounded(rules.layout, Learner::in_floats(learner.weights()));
  EXPECT_NEAR(losses_of(rounded, 0).value, last.value, first.value / 20);
  EXPECT_TRUE(network::encode(Learner::in_fixed_point(Learner::in_floats(*teacher)),
                              rules.layout) == network::encode(*teacher, rules.layout));
}

TEST(Adam, TakesShortStepsOnGradientsThatAreFaint) {
  const auto moved_by = [](float slope, network::Pace pace) {
    network::Adam adam(1);
    float weight = 0;
    for (int step = 0; step < 1000; ++step) {
      float gradient = slope;
      adam.descend({&weight, 1}, {&gradient, 1}, pace);
    }
    return -weight;
  };
  constexpr network::Pace kWary{.rate = 1e-4F, .faint = 0.1F};
  const float full = moved_by(10, {kWary.rate});
  EXPECT_NEAR(moved_by(10, kWary), full, full / 20);
  EXPECT_GT(moved_by(0.01F, {kWary.rate}), full / 2);
  EXPECT_LT(moved_by(0.01F, kWary), full / 10);
}

TEST(Learner, GrowsANetworkWithoutChangingItsOpinions) {
  const std::unique_ptr<Battle> battle = must(load_battle("naseby"));
  const network::Layout& layout = rule_set_of(*battle).layout;
  const auto narrow = must(weights_for(rule_set_of(*battle), ""));
  const std::string file = network::encode(
      Learner::in_fixed_point(Learner::grown(Learner::in_floats(*narrow), 128, 64, 1)), layout);
  const auto wide =
      std::make_shared<const network::Weights>(must(network::decode(file, layout, "")));
  EXPECT_EQ(wide->shape.width, 128);
  EXPECT_EQ(judge_for(*battle, wide)->value(*battle), judge_for(*battle, narrow)->value(*battle));
}

}  // namespace
}  // namespace vedette::testing
