#include <absl/strings/str_format.h>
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

using SmallBattle = BattleOf<hm::Rules<hm::Small>>;

network::NetworkEvaluator<hm::Features<hm::Small>> network_for(const SmallBattle& battle) {
  return {battle.game(), must(weights_for(rule_sets().front(), ""))};
}

/// What the steering gives blue for a step towards the objective.
float gain_of_a_step(const Tracks& tracks) {
  const std::unique_ptr<Battle> battle = must(read_battle(kFaceToFace, "test"));
  const auto& sized = dynamic_cast<const SmallBattle&>(*battle);
  auto network = network_for(sized);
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

TEST(Steering, PressesAnEnemyWhenNeitherSideHasEverMoved) {
  Tracks tracks;
  tracks.note(Side::red, 2, {});
  EXPECT_GT(gain_of_a_step(tracks), 4 * gain_of_a_step({}));
}

TEST(Stillness, EndsWhenAUnitMovesInASearch) {
  const std::unique_ptr<Battle> battle = must(read_battle(kFaceToFace, "test"));
  const auto& sized = dynamic_cast<const SmallBattle&>(*battle);
  auto network = network_for(sized);
  const mission::Overview& overview = network.features().overview();
  Tracks tracks;
  tracks.note(Side::red, 2, {Gesture::Kind::move, Square{3, 5}, Square{2, 5}});
  network.value(sized.state());
  const mission::Stillness stillness(overview, tracks);
  EXPECT_TRUE(stillness.of_side(overview, Side::blue));
  battle->apply(must(parse_action(*battle, "c2-c3/N")));
  network.value(sized.state());
  EXPECT_FALSE(stillness.of_side(overview, Side::blue));
}

/// The last turn in which to take the mill, if so many of two units must then get away.
int deadline_of_a_raid(int leavers) {
  const std::string text = absl::StrFormat(R"(rules = "hm"
turns = 20
[map]
terrain = "......\n......\n......\n......\n......\n......"
objectives = [{ name = "the mill", at = "c5", control = "last" }]
[blue]
exits = "c1"
wins_if = [{ holds = "the mill", exited = %d }]
units = [{ type = "infantry-muskets", at = "c2" }, { type = "infantry-muskets", at = "d2" }]
[red]
units = [{ type = "infantry-muskets", at = "a6" }]
)",
                                           leavers);
  const std::unique_ptr<Battle> battle = must(read_battle(text, "test"));
  const auto& sized = dynamic_cast<const SmallBattle&>(*battle);
  auto network = network_for(sized);
  network.value(sized.state());
  return network.features().overview().sides[Side::blue].stakes[0].deadline;
}

TEST(Stakes, AllowForTheWayHomeIfEveryUnitMustLeave) {
  EXPECT_EQ(deadline_of_a_raid(1), 20);
  // Four steps, and a turn to leave.
  EXPECT_EQ(deadline_of_a_raid(2), 15);
}

}  // namespace
}  // namespace vedette::testing
