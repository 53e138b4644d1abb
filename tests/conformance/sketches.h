// Plays the AI, as blue, in the small battles of tests/data/surprises.
#pragma once

#include "gamestate/scenario/files.h"
#include "libai/match/harness.h"
#include "tests/conformance/bare_field.h"
#include "tests/support/made_up.h"

namespace vedette::testing {

/// A game's scenes, from before each of its steps, and blue's score.
struct Played {
  std::vector<Scene> scenes;
  double score = 0;
};

class OnSketches : public OnABareField {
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

}  // namespace vedette::testing
