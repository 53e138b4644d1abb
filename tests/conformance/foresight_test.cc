// The AI plays a battle's surprises with sense, nine times in ten. Each file says what is right.
#include "tests/conformance/sketches.h"

namespace vedette::testing {
namespace {

class Foresight : public OnSketches {};

TEST_P(Foresight, BlowsTheBridgeOnceItsOwnTroopsAreOver) {
  expect_mostly("blow-the-bridge", "march", [](const Played& game) {
    const auto blown =
        std::ranges::find_if(game.scenes, [](const Scene& scene) { return scene.happened != 0; });
    const auto is_south = [](const Scene::Unit& unit) {
      return unit.whereabouts == Whereabouts::on_field && unit.at.rank < 4;
    };
    return blown != game.scenes.end() && is_south(blown->units[0]) && is_south(blown->units[1]) &&
           std::ranges::count_if(blown->units, is_south) == 2;
  });
}

TEST_P(Foresight, RushesTheBridgeOrMakesForTheFord) {
  expect_mostly("rush-the-bridge", "best:nodes=50", scores(1));
  expect_mostly("make-for-the-ford", "best:nodes=50", scores(1));
}

TEST_P(Foresight, ScoutsABlindBeforeTheColumnPasses) {
  const Tiling tiling = table({}).battle().chart().tiling;
  expect_mostly("scout-the-blind", "sit", [&](const Played& game) {
    const auto seen =
        std::ranges::find_if(game.scenes, [](const Scene& scene) { return scene.blinds.empty(); });
    const auto is_near = [&](int rank) {
      return steps_between(tiling, (seen - 1)->units[rank].at, {4, 6}) <= 2;
    };
    return seen != game.scenes.end() && is_near(0) && !is_near(1) && !is_near(2);
  });
}

TEST_P(Foresight, SendsItsHorseRoundAClosedWood) {
  expect_mostly("round-the-wood", "sit", scores(1));
}

TEST_P(Foresight, KeepsOffGroundThatWouldLoseTheBattle) {
  expect_mostly("round-the-alarm", "sit", scores(1));
}

TEST_P(Foresight, StopsTheEnemysCountOfTurnsThoughItIsAhead) {
  expect_mostly("contest-the-ridge", "sit", scores(1));
}

TEST_P(Foresight, DeploysForItsObjective) {
  expect_mostly("deploy-on-the-prize", "sit", scores(1));
}

TEST_P(Foresight, TakesOnePrizeAfterAnother) { expect_mostly("three-in-turn", "sit", scores(1)); }

INSTANTIATE_TEST_SUITE_P(All, Foresight, every_rule_set(), rule_set_of_test);

}  // namespace
}  // namespace vedette::testing
