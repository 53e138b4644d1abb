#include <gtest/gtest.h>

#include "libai/search/expectimax.h"
#include "libai/search/mcts.h"
#include "tests/search/random_tree.h"
#include "tests/support/pig.h"
#include "tests/support/plain_expectimax.h"

namespace vedette::testing {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;

/// OpenSpiel's values of Pig to 20, from -1 to 1, by depth.
constexpr std::array<std::pair<int, double>, 5> kPigValues{{{2, 0.1666666667},
                                                            {4, 0.2824074074},
                                                            {6, 0.2637345679},
                                                            {8, 0.2195478609},
                                                            {10, 0.2256507886}}};

TEST(Expectimax, GivesThePigValues) {
  const Pig pig;
  Expectimax search(pig, PigEvaluator(), kMegabyte);
  for (const auto& [depth, value] : kPigValues) {
    EXPECT_NEAR(2 * search.value({}, depth) - 1, value, 1e-9) << depth;
  }
}

TEST(Expectimax, PrunedEqualsUnprunedOnRandomTrees) {
  std::int64_t pruned_nodes = 0;
  std::int64_t plain_nodes = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const RandomTree tree(seed, 9);
    PlainExpectimax<RandomTree, RandomTree> plain{tree, tree};
    // Some tables have a single slot, so that pruning is tested without their help.
    Expectimax search(tree, tree, seed % 3 == 0 ? 0 : 1 << 14);
    for (int depth = 1; depth <= 9; ++depth) {
      ASSERT_NEAR(search.value({}, depth), plain.value({}, depth), 1e-9) << seed << " " << depth;
      if (seed % 3 == 0) pruned_nodes += search.nodes();
    }
    if (seed % 3 == 0) plain_nodes += plain.nodes;
  }
  EXPECT_LT(pruned_nodes, plain_nodes * 3 / 4);
}

TEST(Expectimax, DeepensUntilExactAndValuesTheRunnersUp) {
  for (int seed = 0; seed < 100; ++seed) {
    const RandomTree tree(seed, 8);
    PlainExpectimax<RandomTree, RandomTree> plain{tree, tree};
    const Verdict verdict = Expectimax(tree, tree, 1 << 14).decide({}, {});
    EXPECT_TRUE(verdict.exact);
    EXPECT_NEAR(verdict.value.value(), plain.value({}, 20), 1e-9);
    EXPECT_NEAR(plain.after({}, verdict.action, 20), plain.value({}, 20), 1e-9);
    for (const Line& line : verdict.runners_up) {
      EXPECT_NEAR(line.value, plain.after({}, line.actions.front(), 20), 1e-9);
    }
  }
}

TEST(Expectimax, StopsAtItsNodeBudget) {
  const Pig pig;
  const Verdict verdict = Expectimax(pig, PigEvaluator(), kMegabyte).decide({}, {.nodes = 500});
  EXPECT_EQ(verdict.nodes, 500);
  EXPECT_FALSE(verdict.exact);
  EXPECT_EQ(verdict.action, Pig::kRoll);
}

TEST(Mcts, ConvergesToThePigValues) {
  for (const auto& [depth, value] : kPigValues) {
    const Pig pig(depth);
    Mcts mcts(pig, RolloutEvaluator(pig, 1), 32 * kMegabyte, 1, {.exploration = 1});
    const Verdict verdict = mcts.decide({}, {.nodes = 200'000});
    EXPECT_EQ(verdict.action, Pig::kRoll);
    EXPECT_NEAR(2 * verdict.value.value() - 1, value, 0.01) << depth;
  }
}

TEST(Mcts, ConvergesOnSeveralThreads) {
  const Pig pig(6);
  Mcts mcts(pig, PigEvaluator(), 8 * kMegabyte, 4, {.exploration = 1});
  const Verdict verdict = mcts.decide({}, {.nodes = 100'000});
  EXPECT_EQ(verdict.nodes, 100'000);
  EXPECT_NEAR(2 * verdict.value.value() - 1, kPigValues[2].second, 0.01);
}

TEST(Mcts, FindsTheBestActionOnRandomTrees) {
  for (int seed = 0; seed < 30; ++seed) {
    const RandomTree tree(seed, 5);
    PlainExpectimax<RandomTree, RandomTree> plain{tree, tree};
    const Verdict verdict =
        Mcts(tree, tree, kMegabyte, 1, {.exploration = 3}).decide({}, {.nodes = 20'000});
    EXPECT_NEAR(plain.after({}, verdict.action, 20), plain.value({}, 20), 0.02) << seed;
  }
}

/// Counts the states that a search asks about.
struct CountingEvaluator : PigEvaluator {
  double value(const Pig::State& state) const {
    ++*calls;
    return Pig::standing(state);
  }
  int* calls;
};

TEST(Mcts, MergesTranspositionsAndReusesItsGraph) {
  const Pig pig(6);
  int calls = 0;
  Mcts mcts(pig, CountingEvaluator{{}, &calls}, 8 * kMegabyte, 1, {.exploration = 1});
  mcts.decide({}, {.nodes = 50'000});
  PlainExpectimax<Pig, PigEvaluator> plain{pig};
  plain.value({}, 6);
  EXPECT_LT(calls, plain.nodes / 20);

  Pig::State later;
  pig.apply(later, Pig::kRoll);
  pig.apply(later, Action{4});
  EXPECT_NEAR(mcts.decide(later, {.nodes = 0}).value.value(), plain.value(later, 6), 0.01);
}

TEST(Mcts, AnswersWhenItsMemoryIsFull) {
  const Pig pig;
  const Verdict verdict = Mcts(pig, PigEvaluator(), 20'000).decide({}, {});
  EXPECT_GT(verdict.nodes, 50);
  EXPECT_EQ(verdict.action, Pig::kRoll);
}

TEST(Searches, AnswerWhenCancelled) {
  const Pig pig;
  std::stop_source source;
  source.request_stop();
  const Budget budget{.stop = source.get_token()};
  EXPECT_EQ(Mcts(pig, PigEvaluator(), kMegabyte).decide({}, budget).nodes, 0);
  EXPECT_EQ(Expectimax(pig, PigEvaluator(), kMegabyte).decide({}, budget).nodes, 0);
}

TEST(Ranking, KeepsTheActionThatDoesLeastNearTheTop) {
  struct FiveActions : Pig {
    static void actions(const State& /*state*/, ActionList& list) {
      list = {Action{0}, Action{1}, Action{2}, Action{3}, Action{4}};
    }
  };
  struct LikesTheLast : PigEvaluator {
    static void prior(const Pig::State& /*state*/, absl::Span<const Action> actions,
                      absl::Span<float> merits) {
      for (std::size_t i = 0; i < actions.size(); ++i) merits[i] = static_cast<float>(i);
    }
  } evaluator;
  Ranking ranking;
  ranking.rate(FiveActions(), evaluator, {});
  std::vector<int> order;
  for (const auto& entry : ranking.best(4, 2)) order.push_back(entry.index);
  EXPECT_EQ(order, (std::vector{4, 3, 0, 2}));
}

}  // namespace
}  // namespace vedette::testing
