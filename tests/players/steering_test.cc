#include <gtest/gtest.h>

#include "evaluators/hm/features.h"
#include "evaluators/network_evaluator.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

constexpr std::string_view kFaceToFace = R"(rules = "hm"
[map]
terrain = "......\n......\n......\n......\n......\n......"
objectives = [{ at = "c5", points = 2, owner = "red" }]
[blue]
units = [{ type = "infantry-muskets", at = "c2" }]
[red]
units = [{ type = "infantry-muskets", at = "c6" }]
[position]
turn = 3
points = 1
)";

/// What the steering gives blue for a step towards the objective.
float gain_of_a_step(const Tracks& tracks) {
  const std::unique_ptr<Battle> battle = must(read_battle(kFaceToFace, "test"));
  const auto& sized = dynamic_cast<const BattleOf<hm::Rules<hm::Small>>&>(*battle);
  network::NetworkEvaluator<hm::Features<hm::Small>> network(
      sized.game(), must(weights_for(rule_sets().front(), "")));
  network.remember(tracks);
  network.prepare(sized.state());
  battle->apply(must(parse_action(*battle, "c2-c3/N")));
  return network.appraisal(sized.state()).steering;
}

TEST(Steering, PressesAnEnemyOnlyIfHeIsKnownToSit) {
  const float unknown = gain_of_a_step({});
  Tracks tracks;
  tracks.note(Side::blue, 2, {Gesture::Kind::move, Square{2, 0}, Square{2, 1}});
  EXPECT_GT(unknown, 0);
  EXPECT_GT(gain_of_a_step(tracks), 4 * unknown);
  tracks.note(Side::red, 2, {Gesture::Kind::move, Square{3, 5}, Square{2, 5}});
  EXPECT_EQ(gain_of_a_step(tracks), unknown);
}

}  // namespace
}  // namespace vedette::testing
