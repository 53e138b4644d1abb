// The AI plays a battle's surprises with sense, nine times in ten. Each file says what is right.
#include "gamestate/scenario/files.h"
#include "libai/match/harness.h"
#include "tests/conformance/bare_field.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

/// A game's scenes, from before each of its steps, and blue's score.
struct Played {
  std::vector<Scene> scenes;
  double score = 0;
};

class Foresight : public OnABareField {
 protected:
  static void expect_mostly(const std::string& name, const char* red,
                            const std::function<bool(const Played&)>& is_right) {
    const std::string sketch = must(read_file(data_path("surprises/" + name + ".sketch"), 1 << 16));
    const MatchPlan plan{.scenarios = {must(read_battle(under(GetParam(), sketch), name))},
                         .a = must(parse_player("best:nodes=200")),
                         .b = must(parse_player(red)),
                         .paired = false};
    int right = 0;
    for (int game = 0; game < 10; ++game) {
      Played played;
      played.score = play_game(plan, game, [&](const Battle& battle, const Verdict& /*verdict*/) {
                       played.scenes.push_back(battle.scene());
                     }).blue_score;
      right += is_right(played) ? 1 : 0;
    }
    EXPECT_GE(right, 9) << name;
  }

  static auto scores(double wanted) {
    return [=](const Played& game) { return std::abs(game.score - wanted) < 1e-6; };
  }
};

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

TEST_P(Foresight, TakesTheLargerWinOnlyWhenItIsSafe) {
  expect_mostly("larger-win", "sit", scores(1));
  expect_mostly("smaller-win", "sit", scores(0.7));
}

TEST_P(Foresight, SendsItsHorseRoundAClosedWood) {
  expect_mostly("round-the-wood", "sit", scores(1));
}

TEST_P(Foresight, KeepsOffGroundThatWouldLoseTheBattle) {
  expect_mostly("round-the-alarm", "sit", scores(1));
}

TEST_P(Foresight, IgnoresAWayToWinThatItCannotFinish) {
  expect_mostly("one-way-of-two", "sit", scores(1));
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
