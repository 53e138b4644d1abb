#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "evaluators/hm/features.h"
#include "evaluators/network/deflated.h"
#include "evaluators/network/sealed.h"
#include "evaluators/network/shipped.h"
#include "evaluators/network_evaluator.h"
#include "gamestate/scenario/files.h"
#include "libai/best_orders.h"
#include "libai/match/harness.h"
#include "tests/conformance/bare_field.h"
#include "tests/support/check.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

std::shared_ptr<const network::Weights> shipped() {
  return must(weights_for(rule_sets().front(), ""));
}

/// Every state of a game, in order and then shuffled, against a fresh scalar network.
template <class Size>
void check_against_fresh_scalar(const std::string& scenario) {
  using Sized = BattleOf<hm::Rules<Size>>;
  using Network = network::NetworkEvaluator<hm::Features<Size>>;
  const MatchPlan plan{.scenarios = {must(load_battle(scenario))},
                       .a = must(parse_player("script")),
                       .b = must(parse_player("script"))};
  const auto& rules = dynamic_cast<const Sized&>(*plan.scenarios.front()).game();
  std::vector<hm::State<Size>> states;
  play_game(plan, 0, [&](const Battle& battle, const Verdict& /*verdict*/) {
    states.push_back(dynamic_cast<const Sized&>(battle).state());
  });
  Random random(1);
  for (std::size_t left = states.size() / 2; left > 0; --left)
    states.push_back(random.pick(states));

  Network running(rules, shipped());
  for (const hm::State<Size>& state : states) {
    Network fresh(rules, shipped(), network::scalar_kernels());
    ASSERT_EQ(running.opinion(state).chance, fresh.opinion(state).chance) << scenario;
    ASSERT_EQ(running.opinion(state).margin, fresh.opinion(state).margin) << scenario;
    ASSERT_EQ(running.prospects(state).chance, fresh.prospects(state).chance) << scenario;
    if (!is_side(rules.actor(state)) || random.chance(0.8)) continue;
    ActionList actions;
    rules.actions(state, actions);
    std::vector<float> ours(actions.size());
    std::vector<float> theirs(actions.size());
    running.prepare(state);
    fresh.prepare(state);
    running.prior(state, {actions.data(), actions.size()}, absl::MakeSpan(ours));
    fresh.prior(state, {actions.data(), actions.size()}, absl::MakeSpan(theirs));
    ASSERT_EQ(ours, theirs);
  }
}

TEST(Network, KernelsAgreeOnWeightsWhoseSumsWrap) {
  network::Weights weights({network::kMostWidth, 1, {1, 1}, {1, 1}});
  for (const auto table : network::Weights::spans(weights)) std::ranges::fill(table, INT16_MAX);
  network::Pieces pieces(3, network::kMostWidth);
  std::ranges::fill(pieces.flat(), network::kCeiling);
  const auto sums_by = [&](network::Kernels kernels) {
    network::HiddenSums sums;
    kernels.project(weights, pieces, {{{1, 1}}}, sums);
    const network::OrderRows order;
    std::int32_t merit = 0;
    kernels.rate(weights, pieces, {&order, 1}, &merit);
    return std::pair(sums[0], merit);
  };
  EXPECT_EQ(sums_by(network::vector_kernels()), sums_by(network::scalar_kernels()));
}

TEST(Network, IncrementalVectorEqualsFreshScalar) {
  for (const std::string& name : {std::string("chessboard"), data_path("hm-examples/01.toml"),
                                  data_path("hm-examples/45.toml"), std::string("convoy"),
                                  std::string("rearguard"), std::string("open-field")}) {
    check_against_fresh_scalar<hm::Small>(name);
  }
  for (const std::string& name : {std::string("river-crossing"), std::string("cryslers-farm"),
                                  data_path("hm-examples/58.toml")}) {
    check_against_fresh_scalar<hm::Medium>(name);
  }
  check_against_fresh_scalar<hm::Large>("grand-battle");
}

TEST(Network, SeesAnObjectiveTakenWhileTheEnemyHoldsTheSixteenth) {
  std::string text = "rules = 'hm'\nturns = 8\n[map]\nterrain = '''\n";
  for (int row = 0; row < 6; ++row) text += ". . . . . .\n";
  text += "'''\nobjectives = [\n";
  for (const char column : {'b', 'c', 'd', 'e'}) {
    for (const char row : {'2', '3', '4', '5'})
      text += std::string("{ at = '") + column + row + "', points = 1 },\n";
  }
  text += "]\n[blue]\nunits = [{ type = 'cavalry', at = 'a1' }]\n";
  text += "[red]\nunits = [{ type = 'cavalry', at = 'f6' }]\n";
  const std::unique_ptr<Battle> battle = must(read_battle(text, "sixteen"));
  const auto& sized = dynamic_cast<const BattleOf<hm::Rules<hm::Small>>&>(*battle);
  network::NetworkEvaluator<hm::Features<hm::Small>> running(sized.game(), shipped());
  auto fresh = running;

  hm::State<hm::Small> state = sized.state();
  state.held[Side::red] = 1U << 15;
  const float before = running.opinion(state).chance;
  state.held[Side::blue] = 0b11;
  EXPECT_EQ(running.opinion(state).chance, fresh.opinion(state).chance);
  EXPECT_NE(running.opinion(state).chance, before);
}

TEST(Network, RecallsNothingFromAnotherCourseOrPlan) {
  const std::string sketch = must(read_file(data_path("surprises/two-pairs.sketch"), 1 << 16));
  Position position = must(Position::parse(under("hm", sketch)));
  must(position.begin_orders(2));
  const auto& sized = dynamic_cast<const BattleOf<hm::Rules<hm::Medium>>&>(position.battle());
  const hm::State<hm::Medium>& state = sized.state();
  const network::NetworkEvaluator<hm::Features<hm::Medium>> blank(sized.game(), shipped());
  ActionList actions;
  sized.game().actions(state, actions);
  const auto prior_of = [&](auto& network, mission::Intent intent) {
    network.intend(Side::blue, intent);
    network.set_out(state);
    std::vector<float> merits(actions.size());
    network.prior(state, {actions.data(), actions.size()}, absl::MakeSpan(merits));
    return merits;
  };

  auto running = blank;
  auto fresh = blank;
  const float with_no_course = running.prospects(state).chance;
  running.prepare(state);
  fresh.prepare(state);
  EXPECT_EQ(running.prospects(state).chance, fresh.opinion(state).prospects().chance);
  EXPECT_NE(running.prospects(state).chance, with_no_course);

  const std::vector<float> natural = prior_of(running, mission::Intent::natural);
  EXPECT_EQ(prior_of(running, mission::Intent::seek_battle),
            prior_of(fresh, mission::Intent::seek_battle));
  EXPECT_NE(prior_of(running, mission::Intent::seek_battle), natural);
  EXPECT_EQ(prior_of(running, mission::Intent::natural), natural);
}

TEST(Network, GivesTheSameSearchOnEveryInstructionSet) {
  Position position = must(Position::load("chessboard"));
  must(position.begin_orders(5));
  const Advice expected = must(best_orders(position, {.nodes = 5000}));
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check_against_fresh_scalar<hm::Small>("skirmish");
    const Advice advice = must(best_orders(position, {.nodes = 5000}));
    EXPECT_EQ(advice.win_probability, expected.win_probability);
    EXPECT_EQ(advice.reasons, expected.reasons);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Deployment, EveryPlayerPlacesOnlyItsOwnArmy) {
  for (const char* player : {"best", "mcts", "oep", "uct", "script"}) {
    Position position = must(Position::load("open-field"));
    const Advice advice = must(best_orders(position, {.nodes = 200}, player));
    for (const Decision& order : advice.orders) must(position.play(order.text));
    EXPECT_EQ(position.actor(), Actor::red) << player;
    EXPECT_EQ(position.battle().moment().orders_left, 11) << player;
  }
}

TEST(Weights, AreUnderTwoMegabytesPackedAndSurviveWriting) {
  for (const RuleSet& rules : rule_sets()) {
    std::string bytes;
    must(weights_for(rules, ""))->append_to(bytes);
    const std::string packed = network::encode(*must(weights_for(rules, "")), rules.layout);
    EXPECT_LT(packed.size(), std::min<std::size_t>(2U << 20, bytes.size() * 3 / 5));
    std::string again;
    must(network::decode(packed, rules.layout, "")).append_to(again);
    EXPECT_TRUE(again == bytes);
    const auto is_same = [&](const EmbeddedFile& file) { return file.bytes == packed; };
    EXPECT_TRUE(std::any_of(shipped_weights().begin(), shipped_weights().end(), is_same));
  }
}

TEST(Weights, OfFormatOneStillGiveTheSameOpinions) {
  for (const auto& [scenario, value] : {std::pair{"hm-examples/01.toml", 0.8397104},
                                        {"ecw-scenario-1.toml", 0.5409710},
                                        {"measured/1846-melee.toml", 0.6142528},
                                        {"measured/featherstone-charges.toml", 0.4582355}}) {
    const std::unique_ptr<Battle> battle = must(load_battle(data_path(scenario)));
    const std::string path = data_path("weights-1/" + battle->briefing().rules + ".weights");
    const SharedWeights weights = must(weights_for(rule_set_of(*battle), path));
    EXPECT_NEAR(judge_for(*battle, weights)->value(*battle), value, 1e-6) << scenario;
  }
}

TEST(Weights, OfRelease02StillGiveTheSameOpinions) {
  for (const auto& [scenario, value] : {std::pair{"hm-examples/01.toml", 0.6938655},
                                        {"ecw-scenario-1.toml", 0.5039989},
                                        {"measured/1846-melee.toml", 0.3958760},
                                        {"measured/featherstone-charges.toml", 0.7520456}}) {
    const std::unique_ptr<Battle> battle = must(load_battle(data_path(scenario)));
    const std::string path = data_path("weights-2/" + battle->briefing().rules + ".weights");
    const SharedWeights weights = must(weights_for(rule_set_of(*battle), path));
    EXPECT_NEAR(judge_for(*battle, weights)->value(*battle), value, 1e-6) << scenario;
  }
}

TEST(Weights, OfEarlierReleasesValueEachOrderAsTheyLearntTo) {
  Position position = must(Position::load("chessboard"));
  must(position.begin_orders(3));
  const auto& sized = dynamic_cast<const BattleOf<hm::Rules<hm::Small>>&>(position.battle());
  const auto values_it_as_it_stands = [&](const SharedWeights& weights) {
    network::NetworkEvaluator<hm::Features<hm::Small>> network(sized.game(), weights);
    network.prepare(sized.state());
    return network.appraisal(sized.state()).value == network.value(sized.state());
  };
  const RuleSet& rules = rule_sets().front();
  for (const char* const path : {"weights-1/hm.weights", "weights-2/hm.weights"}) {
    const SharedWeights old = must(weights_for(rules, data_path(path)));
    EXPECT_TRUE(values_it_as_it_stands(old)) << path;
    const std::string saved_again = network::encode(*old, rules.layout);
    EXPECT_TRUE(values_it_as_it_stands(must(weights_in(saved_again, rules, path)))) << path;
  }
  EXPECT_FALSE(values_it_as_it_stands(shipped()));
}

TEST(Weights, AreRefusedByNameIfDamagedOrMismatched) {
  const std::string good = network::encode(*shipped(), hm::rows::kLayout);
  std::string flipped = good;
  flipped[good.size() / 2] ^= 1;
  for (const auto& [bytes, cause] :
       {std::pair{flipped, "damaged"},
        {good.substr(0, 1000), "cut short"},
        {"", "not a Vedette weights file"},
        {network::seal("checkpoint", 1, "hm 1", ""), "not a Vedette weights file"},
        {network::seal("weights", 4, "hm 1", ""), "needs a newer Vedette"},
        {network::seal("weights", 3, "hm 3 32 1 1 1 1 1", "no deflated stream"), "do not fit"},
        {network::seal("weights", 3, "hm 3 32 1 1 1 1 1", network::deflated("few ")), "do not fit"},
        {network::seal("weights", 1, "ecw 1", ""), "for the rules \"ecw\""},
        {network::seal("weights", 2, "hm 2", "cut\x80"), "do not fit"},
        {network::seal("weights", 1, "hm 3 33 1 1 1 1 1", ""), "do not fit"},
        {network::seal("weights", 1, "hm 3 32 1 99999 1 1 1", ""), "do not fit"},
        {network::seal("weights", 1, "hm 1", "short"), "do not fit"}}) {
    const std::string message(
        network::decode(bytes, hm::rows::kLayout, "mine.weights").status().message());
    EXPECT_TRUE(message.starts_with("mine.weights: ") && message.find(cause) != std::string::npos)
        << message;
  }
}

TEST(Generator, MakesSoundBattlesThatTheNetworkCanPlay) {
  for (int seed = 0; seed < 60; ++seed) {
    const MatchPlan plan{.scenarios = {must(read_battle(made_up_battle("hm", seed), "generated"))},
                         .a = must(parse_player("best:nodes=10")),
                         .b = must(parse_player("random"))};
    EXPECT_TRUE(plan.scenarios.front()->briefing().warnings.empty()) << seed;
    if (seed % 4 != 0) continue;
    play_game(plan, 0, [](const Battle& battle, const Verdict& /*verdict*/) {
      ASSERT_EQ(battle.fault(), std::nullopt);
    });
  }
}

}  // namespace
}  // namespace vedette::testing
