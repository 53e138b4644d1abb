#include <gtest/gtest.h>

#include <cmath>

#include "gamestate/core/dice.h"
#include "gamestate/core/game.h"
#include "gamestate/core/portable_math.h"
#include "gamestate/core/text.h"
#include "gamestate/grid/square_grid.h"

namespace vedette {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
  EXPECT_EQ(random.bits(), 0x06c45d188009454fU);
}

TEST(Random, DrawsOutcomesByTheirWeights) {
  const OutcomeList outcomes{{Action{0}, 1}, {Action{1}, 2}, {Action{2}, 7}};
  Random random(1);
  std::array<int, 3> counts{};
  for (int i = 0; i < 100'000; ++i) ++counts[static_cast<int>(draw(outcomes, random))];
  EXPECT_NEAR(counts[0], 10'000, 400);
  EXPECT_NEAR(counts[1], 20'000, 500);
}

TEST(Dice, CountsTheWaysToEachTotal) {
  EXPECT_EQ(ways_to_total(kD6, 2),
            (std::vector<std::uint64_t>{0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}));
}

TEST(PortableMath, IsCloseToTheLibrary) {
  for (int i = -300; i <= 300; ++i) {
    const float x = static_cast<float>(i) / 10;
    EXPECT_NEAR(portable_exp(x) / std::exp(x), 1, 2e-5) << x;
    EXPECT_NEAR(portable_log(std::exp(x)), x, 3e-5) << x;
  }
}

TEST(Text, IsCanonicalHoweverItWasTyped) {
  EXPECT_EQ(canonical("  Light_Infantry \t rifles "), "light-infantry-rifles");
}

TEST(Text, SuggestsTheNameThatWasBegun) {
  EXPECT_EQ(nearest_name("infantry", {"cavalry", "infantry-muskets"}), "infantry-muskets");
}

TEST(Text, CannotDriveATerminal) {
  EXPECT_EQ(printable("a\033[2J\xc2\x9b\xff\n"), R"(a\x1b[2J\xc2\x9b\xff\x0a)");
  EXPECT_EQ(printable("Бородино 關ヶ原"), "Бородино 關ヶ原");
}

// A strict reader of UTF-8, such as a writer of JSON, refuses each of these.
TEST(Text, LetsNoMalformedCharacterThrough) {
  EXPECT_EQ(printable("\xe0\x80\x9b"), R"(\xe0\x80\x9b)");
  EXPECT_EQ(printable("\xf0\x80\x80\x9b"), R"(\xf0\x80\x80\x9b)");
  EXPECT_EQ(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)");
  EXPECT_EQ(printable("\xf4\x90\x80\x80"), R"(\xf4\x90\x80\x80)");
  const std::string at_the_limits = "\u0800\ud7ff\ue000\U00010000\U0010ffff";
  EXPECT_EQ(printable(at_the_limits), at_the_limits);
}

TEST(Text, CountsInTheSingularAndThePlural) {
  EXPECT_EQ(counted(1, "hex", "hexes"), "1 hex");
  EXPECT_EQ(counted(0, "hex", "hexes"), "0 hexes");
  EXPECT_EQ(counted(2, "point"), "2 points");
}

TEST(Text, DoesNotRoundARiskAway) {
  EXPECT_EQ(percent(0.001), "under 1%");
  EXPECT_EQ(percent(0.999), "over 99%");
  EXPECT_EQ(percent(1), "100%");
}

template <class Grid>
void check_sets_against_squares() {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    typename Grid::Set set;
    for (int i = 0; i < 12; ++i) set.add(static_cast<Cell>(random.below(Grid::kCells)));
    const auto around = Grid::around(set);
    for (int i = 0; i < Grid::kCells; ++i) {
      bool adjacent = false;
      for (const Cell cell : set) adjacent |= Grid::distance(cell, static_cast<Cell>(i)) == 1;
      ASSERT_EQ(around.has(static_cast<Cell>(i)), adjacent) << i;
    }
    int n = 0;
    for (const Cell cell : set) EXPECT_EQ(set.nth(n++), cell);
    EXPECT_EQ(n, set.size());
  }
}

TEST(SquareGrid, SetsAgreeWithSquaresInOneWord) { check_sets_against_squares<SquareGrid<8, 8>>(); }
TEST(SquareGrid, SetsAgreeWithSquaresInMany) { check_sets_against_squares<SquareGrid<32, 26>>(); }

}  // namespace
}  // namespace vedette
