#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "libai/rules/rule_sets.h"
#include "tests/ecw/tabletop.h"

namespace vedette::testing {
namespace {

/// With which the unit on e2 fires, after that order, on foot so many hexes ahead of where it
/// began.
int dice_at(int range, const std::string& firer, const std::string& order = "hold e2") {
  const std::string target = absl::StrCat("e", 2 + range);
  Tabletop table(absl::StrCat("red foot ", target, "; blue ", firer));
  const std::string shots = table.play(order + ", end").options("e");
  const std::string shot = shots.substr(0, shots.find(','));
  return shot.ends_with(target) ? table.play(shot).dice() : 0;
}

TEST(Guns, E22_FireLessWithRangeAndLosses) {
  for (int range = 2; range <= 6; ++range) {
    EXPECT_EQ(dice_at(range, "guns e2"), (std::array{3, 2, 1, 1, 0}[range - 2]));
    EXPECT_EQ(dice_at(range, "guns e2 hits=1"), (std::array{2, 1, 1, 0, 0}[range - 2]));
  }
}

TEST(Guns, E22_MeleeAndAreHitOnTheirOwnFace) {
  EXPECT_EQ(blows("blue guns e5; red foot e6").dice(), 4);
  EXPECT_EQ(blows("blue guns e5 hits=1; red foot e6").dice(), 3);
  Tabletop table("blue shot e5 hits=1; red guns e7");
  EXPECT_DOUBLE_EQ(table.play("hold e5, end, e5xe7").chance("hits 1 flags 0"), 1.0 / 6);
}

TEST(Guns, E22_MoveOrFightAndNeverAdvance) {
  EXPECT_EQ(Tabletop("blue guns e5; red foot a9").reach("e5"), "e6");
  EXPECT_EQ(dice_at(3, "guns e2", "e2-e3/N"), 0);
  EXPECT_EQ(dice_at(2, "guns e2", "e2-e3/N"), 0);
  EXPECT_EQ(blows("blue guns e5; red shot e6").play("hits 2 flags 0").options("advance"), "");
}

TEST(Guns, E22_StayPutOnceTheyHaveFired) {
  Tabletop table("blue guns e5; red foot e8");
  table.play("hold e5, end, e5xe8, hits 0 flags 0, counters 1, end, counters 1");
  EXPECT_THAT(table.refusal("e5-e6/N"), ::testing::HasSubstr("never leave their hex (E22)"));
  EXPECT_TRUE(table.can("e5/NE"));
}

TEST(Guns, E23_TakeRetreatsAsLossesOnceTheyHaveFired) {
  EXPECT_EQ(blows("blue foot e5; red guns e6 fired=true").play("hits 0 flags 1").at("e6"),
            "red S  hits=1");
  EXPECT_TRUE(blows("blue foot e5; red guns e6").play("hits 0 flags 1").can("retreat e6-e7"));
}

TEST(Guns, E23_KeepToTheRoadInBadGround) {
  for (const std::string ground : {"woods", "rough", "ford"}) {
    EXPECT_EQ(Tabletop("blue guns e5; red foot a9; " + ground + " e6").reach("e5"), "");
    EXPECT_EQ(Tabletop("blue guns e5; red foot a9; road e5 e6; " + ground + " e6").reach("e5"),
              "e6");
  }
  EXPECT_EQ(Tabletop("blue guns e5; red foot a9; village e6").reach("e5"), "e6");
  EXPECT_FALSE(Tabletop("blue guns e5; red foot a9").can("e5/N column"));
}

TEST(Dragoons, E24_MoveAsTrottersAndFightAsShot) {
  EXPECT_EQ(Tabletop("blue dragoons e5; red foot a9").options(),
            Tabletop("blue trotters e5; red foot a9").options());
  EXPECT_EQ(blows("blue dragoons e5; red foot e6").dice(), 2);
  EXPECT_EQ(dice_at(2, "dragoons e2"), 2);
  Tabletop table("blue shot e5 hits=1; red dragoons e7");
  EXPECT_DOUBLE_EQ(table.play("hold e5, end, e5xe7").chance("hits 1 flags 0"), 2.0 / 6);
}

TEST(Dragoons, E24_FireAfterOneHexButNeitherChargeNorBreakThrough) {
  EXPECT_EQ(dice_at(3, "dragoons e2", "e2-e3/N"), 2);
  EXPECT_EQ(dice_at(4, "dragoons e2", "e2-e4/N"), 0);
  EXPECT_EQ(dice_at(3, "dragoons e2", "e2-e4/N"), 0);
  Tabletop table = blows("blue dragoons e5; red shot e6");
  EXPECT_EQ(table.play("hits 2 flags 0, advance e5-e6/N").phase(), "red activation");
}

TEST(Banners, E17_ASideMayHaveItsOwnTarget) {
  const auto battle = [](const std::string& banners) {
    const std::string text = scenario_of("blue foot e5; red foot e7; red shot c7 destroyed=true");
    return must(
        read_battle(absl::StrReplaceAll(text, {{"[blue]", "[blue]\nbanners = " + banners}}), ""));
  };
  EXPECT_EQ(battle("1")->actor(), Actor::nobody);
  EXPECT_NE(battle("2")->actor(), Actor::nobody);
}

}  // namespace
}  // namespace vedette::testing
