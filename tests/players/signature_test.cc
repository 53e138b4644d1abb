// The bench signature. A change that is meant only to be faster or tidier must leave it alone.
#include <gtest/gtest.h>

#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/golden.h"

namespace vedette::testing {
namespace {

/// The nodes of a battle's first decisions, and the hash of where they led.
std::string signature_of(const std::string& scenario, const std::string& player) {
  const std::unique_ptr<Battle> battle = must(load_battle(scenario));
  const auto commander = [&](Side side) {
    return commander_for(*battle, must(parse_player(player)), side, Commander::Scope::whole_turn);
  };
  BySide<Commander> sides{{commander(Side::blue), commander(Side::red)}};
  Random dice(1);
  std::int64_t nodes = 0;
  while (battle->moment().turn == 1) {
    const Verdict verdict = battle->actor() == Actor::dice
                                ? Verdict{draw(battle->outcomes(), dice)}
                                : sides[side_of(battle->actor())].decide(*battle);
    nodes += verdict.nodes;
    battle->apply(verdict.action);
  }
  return absl::StrFormat("%s %s: %d nodes, to %016x\n", scenario, player, nodes, battle->hash());
}

TEST(Bench, Signature) {
  std::string signature;
  for (const char* scenario : {"chessboard", "river-crossing", "montgomery", "lindenfeld"}) {
    for (const char* player : {"best:nodes=6000", "mcts:nodes=500", "expectimax:nodes=1000"}) {
      signature += signature_of(scenario, player);
    }
  }
  expect_golden("signature.txt", signature);
}

}  // namespace
}  // namespace vedette::testing
