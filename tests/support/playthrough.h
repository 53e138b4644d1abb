#pragma once

#include "libai/match/harness.h"
#include "tests/support/check.h"
#include "tools/selfplay/commentary.h"

namespace vedette::testing {

/// The commentary on one game between `script` and `greedy`, whose play never changes.
inline std::string playthrough_of(const std::string& scenario) {
  const MatchPlan plan{.scenarios = {must(load_battle(scenario))},
                       .a = must(parse_player("script")),
                       .b = must(parse_player("greedy"))};
  std::string story;
  Commentary commentary;
  play_game(plan, 0, [&](const Battle& battle, const Verdict& verdict) {
    story += commentary.on(battle, verdict.action);
  });
  return story;
}

}  // namespace vedette::testing
