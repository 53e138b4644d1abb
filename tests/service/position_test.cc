#include "tests/service/battles.h"

namespace vedette::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

INSTANTIATE_TEST_SUITE_P(EachRuleSet, Missions,
                         ::testing::Values("bunker-hill", "naseby", "san-gabriel", "coa"));

void step_on(Position& position, Random& dice) {
  if (position.actor() == Actor::dice) {
    position.roll(dice);
  } else {
    must(position.play_all(texts_of(must(best_orders(position, {.nodes = 30}, "march")))));
  }
}

std::set<int> lost_in(const Battlefield& field) {
  std::set<int> lost;
  for (const Battlefield::Unit& unit : field.absent) {
    if (unit.where == "lost") lost.insert(unit.id);
  }
  return lost;
}

TEST_P(Missions, EventsTellOfEveryLossOnceAndNameOnlyRealCellsAndUnits) {
  Position position = start();
  const Battlefield first = position.scene();
  std::set<int> told;
  for (Random dice(1); position.actor() != Actor::nobody;) {
    step_on(position, dice);
    for (const Happening& event : position.events()) {
      EXPECT_NE(event.sentence, "");
      for (const std::string& cell : event.cells)
        EXPECT_EQ(steps_between(first, cell, cell), 0) << event.sentence;
      for (const int unit : event.units) EXPECT_LT(unit, first.units.size() + first.absent.size());
      EXPECT_EQ(event.hits > 0, event.kind == "hits") << event.sentence;
      const bool told_twice = event.kind == "destroyed" && !told.insert(event.units.at(0)).second;
      EXPECT_FALSE(told_twice) << event.sentence;
    }
    ASSERT_EQ(told, lost_in(position.scene()));
  }
  EXPECT_FALSE(told.empty());
  EXPECT_EQ(position.evaluate(), position.score());
}

TEST_P(Missions, UndoAndTheHistoryBothLeadBackToEachState) {
  Position position = start();
  std::vector<Position> earlier;
  for (Random dice(2); earlier.size() < 20; step_on(position, dice)) earlier.push_back(position);
  Position again = start();
  must(again.play_all(position.history()));
  EXPECT_EQ(again.hash(), position.hash());
  for (; !earlier.empty(); earlier.pop_back()) {
    must(position.undo(
        static_cast<int>(position.history().size() - earlier.back().history().size())));
    EXPECT_EQ(position.hash(), earlier.back().hash());
    EXPECT_EQ(position.to_toml(), earlier.back().to_toml());
    EXPECT_TRUE(position.events().empty());
  }
  EXPECT_FALSE(position.undo().ok());
  EXPECT_FALSE(again.undo(-1).ok());
}

TEST(Position, ShowsTheBoardTheOddsAndTheDice) {
  Position position = must(Position::load("chessboard"));
  double total = 0;
  for (const Chance& roll : position.outcomes()) total += roll.probability;
  EXPECT_DOUBLE_EQ(total, 1);
  must(position.begin_orders(3));
  EXPECT_NEAR(must(position.odds("b2xb7")).chance_of("hit"), 1.0 / 3, 1e-12);
  EXPECT_THAT(position.odds("c2-c6/N").status().message(), HasSubstr("not legal"));

  const std::uint64_t hash = position.hash();
  EXPECT_FALSE(position.play_all({"c2-c3/E", "c3-c4/N"}).ok());
  EXPECT_EQ(position.hash(), hash);
  must(position.play("c2-c3/E"));
  const Battlefield field = position.scene();
  const Battlefield::Unit& moved = field.units.at(position.events().at(0).units.at(0));
  EXPECT_EQ(std::tuple(moved.at, moved.facing, moved.bearing), std::tuple("c3", "E", 1));
  EXPECT_EQ(field.ground.at(10).at, "c2");
  EXPECT_EQ(steps_between(field, "a1", "c4"), 5);
  EXPECT_EQ(steps_between(field, "a1", "i4"), std::nullopt);
  EXPECT_THAT(position.history(), Contains("c2-c3/E"));
}

}  // namespace
}  // namespace vedette::testing
