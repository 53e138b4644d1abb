#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "gamestate/scenario/files.h"
#include "tests/support/check.h"
#include "tools/train/learner.h"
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

TEST_F(Training, GoesOnFromACheckpointOfFormatOne) {
  std::filesystem::create_directories(root + "kept");
  std::filesystem::copy(data_path("checkpoint-1.bin"), root + "kept/checkpoint.bin");
  const RuleSet& rules = rule_set_of(*must(load_battle("lindenfeld")));
  must(run({.folder = root + "kept",
            .rules = &rules,
            .start = must(weights_for(rules, "")),
            .games = 4,
            .games_a_round = 2,
            .gate_games = 2}));
  EXPECT_EQ(resumed_after, 2);
  const std::string curve = file("kept/curve.csv");
  EXPECT_EQ(std::count(curve.begin(), curve.end(), '\n'), 3);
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

TEST(Learner, FitsItsLessonsAndKeepsThemInFixedPoint) {
  const RuleSet& rules = rule_sets().front();
  const auto teacher = must(weights_for(rules, ""));
  const std::vector<network::Lesson> lessons =
      rules.size_classes[0].self_play(*must(load_battle("skirmish")), teacher, 1);
  std::vector<const network::Lesson*> all;
  all.reserve(lessons.size());
  for (const network::Lesson& lesson : lessons) all.push_back(&lesson);
  const auto losses_of = [&](network::Learner& learner, float rate) {
    network::Learner::Losses losses;
    learner.learn(all, rate, losses);
    return losses;
  };

  network::Learner learner(rules.layout, Random(1));
  const auto first = losses_of(learner, 0);
  for (int pass = 0; pass < 60; ++pass) losses_of(learner, 5e-4F);
  const auto last = losses_of(learner, 0);
  EXPECT_LT(last.value, first.value / 4);
  EXPECT_LT(last.prior, first.prior);
  network::Learner rounded(rules.layout, learner.weights());
  EXPECT_NEAR(losses_of(rounded, 0).value, last.value, first.value / 20);
  EXPECT_TRUE(network::encode(network::Learner(rules.layout, *teacher).weights(), rules.layout) ==
              network::encode(*teacher, rules.layout));
}

}  // namespace
}  // namespace vedette::testing
