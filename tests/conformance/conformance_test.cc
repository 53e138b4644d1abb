// What every rule set must do. It runs on every built-in scenario and example position.
#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <set>

#include "gamestate/scenario/files.h"
#include "libai/rule_sets.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

std::vector<std::string> all_scenarios() {
  std::vector<std::string> names;
  for (const std::string_view name : built_in_scenario_names()) names.emplace_back(name);
  for (const auto& file : std::filesystem::recursive_directory_iterator(data_path(""))) {
    if (file.path().extension() == ".toml") names.push_back(file.path());
  }
  std::sort(names.begin(), names.end());
  return names;
}

class Conformance : public ::testing::TestWithParam<std::string> {
 protected:
  /// Visits every state of some seeded games. Half are random, and half are fought by the script
  /// with an occasional random decision, since random armies seldom meet.
  void for_each_state(int games, const std::function<void(const Battle&)>& visit) const {
    constexpr int kLongestGame = 20'000;
    for (int game = 0; game < games && !HasFailure(); ++game) {
      Random random(game);
      const std::unique_ptr<Battle> battle = start->clone();
      Commander script = commander_for(*start, must(parse_player("script")), Side::blue,
                                       Commander::Scope::whole_turn);
      int length = 0;
      for (visit(*battle); battle->actor() != Actor::nobody && !HasFailure(); visit(*battle)) {
        ASSERT_LT(++length, kLongestGame) << "the game does not end";
        if (battle->actor() == Actor::dice) {
          battle->apply(draw(battle->outcomes(), random));
        } else {
          const bool aimless = game % 2 == 1 || random.chance(0.2);
          battle->apply(aimless ? random.pick(battle->actions()) : script.decide(*battle).action);
        }
      }
    }
  }

  std::unique_ptr<Battle> start = must(load_battle(GetParam()));
};

TEST_P(Conformance, KeepsEveryInvariantAndEnds) {
  int segment = 0;
  for_each_state(8, [&](const Battle& battle) {
    ASSERT_EQ(battle.fault(), std::nullopt) << battle.write();
    if (battle.actor() == Actor::nobody) {
      EXPECT_TRUE(battle.score() == 0 || battle.score() == 0.5 || battle.score() == 1);
      segment = 0;
      return;
    }
    EXPECT_GE(battle.moment().segment, std::exchange(segment, battle.moment().segment));
  });
}

TEST_P(Conformance, OffersDistinctOutcomesWhoseWeightsAreWholeDice) {
  for_each_state(4, [](const Battle& battle) {
    if (battle.actor() != Actor::dice) return;
    std::set<std::string> texts;
    for (const Outcome& outcome : battle.outcomes()) {
      EXPECT_GT(outcome.weight, 0U);
      EXPECT_TRUE(texts.insert(battle.text(outcome.action)).second);
    }
    // Probabilities are weights over their total, so a lost outcome shows only in that total.
    std::uint64_t total = total_weight(battle.outcomes());
    while (total % 6 == 0) total /= 6;
    EXPECT_LE(total, 2U) << battle.headline();
  });
}

TEST_P(Conformance, HasANotationASentenceAndAReasonForEveryDecision) {
  Random random(3);
  for_each_state(3, [&](const Battle& battle) {
    if (!is_side(battle.actor()) || !random.chance(battle.moment().ordering ? 0.1 : 1)) return;
    const ActionList actions = battle.actions();
    std::set<std::string> texts;
    for (const Action action : actions) EXPECT_TRUE(texts.insert(battle.text(action)).second);
    const Action action = random.pick(actions);
    EXPECT_EQ(must(parse_action(battle, battle.text(action))), action);
    EXPECT_FALSE(battle.sentence(action).empty());
    EXPECT_FALSE(battle.reasons({action}).at(0).empty());
  });
}

TEST_P(Conformance, SurvivesWritingAndReading) {
  for_each_state(2, [](const Battle& battle) {
    const std::string text = battle.write();
    const absl::StatusOr<std::unique_ptr<Battle>> again = read_battle(text, "written");
    ASSERT_TRUE(again.ok()) << again.status() << text;
    EXPECT_EQ((*again)->hash(), battle.hash()) << text;
    EXPECT_EQ((*again)->write(), text);
  });
}

TEST_P(Conformance, PicksRandomActionsEvenly) {
  constexpr int kEach = 60;
  Commander random =
      commander_for(*start, must(parse_player("random")), Side::blue, Commander::Scope::whole_turn);
  int seen = 0;
  for_each_state(1, [&](const Battle& battle) {
    if (!is_side(battle.actor()) || battle.actions().size() < 5 || seen++ % 40 != 0) return;
    std::map<Action, double> counts;
    for (const Action action : battle.actions()) counts[action] = 0;
    const auto choices = static_cast<double>(counts.size());
    for (int i = 0; i < kEach * choices; ++i) ++counts.at(random.decide(battle).action);
    double chi_squared = 0;
    for (const auto& [action, count] : counts) {
      EXPECT_GT(count, 0) << battle.text(action);
      chi_squared += (count - kEach) * (count - kEach) / kEach;
    }
    EXPECT_LT(chi_squared, choices + 6 * std::sqrt(2 * choices));
  });
}

INSTANTIATE_TEST_SUITE_P(All, Conformance, ::testing::ValuesIn(all_scenarios()),
                         [](const auto& test) {
                           std::string name = std::filesystem::path(test.param).stem();
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace vedette::testing
