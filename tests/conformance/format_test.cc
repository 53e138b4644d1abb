// Old studies and checkpoints know a scenario by the text that their release wrote for it, and a
// study keeps its games as the codes of their actions. The migrations must always give those.
#include <gtest/gtest.h>

#include "gamestate/migrations/old_identity.h"
#include "gamestate/scenario/fingerprint.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/golden.h"
#include "tools/migrations/studies.h"

namespace vedette::testing {
namespace {

/// Of every state and action in one game, which is fought by the script and now and then at random.
std::uint64_t mark_of_a_game(const Battle& start) {
  const std::unique_ptr<Battle> battle = start.clone();
  Commander script =
      commander_for(start, must(parse_player("script")), Side::blue, Commander::Scope::whole_turn);
  std::uint64_t mark = 0;
  for (Random random(1);;) {
    mark = substream(mark, fingerprint(migrations::old_text_of(*battle)));
    if (battle->actor() == Actor::nobody) return mark;
    Action action{};
    if (battle->actor() == Actor::dice) {
      action = draw(battle->outcomes(), random);
    } else {
      action = random.chance(0.2) ? random.pick(battle->actions()) : script.decide(*battle).action;
    }
    mark = substream(mark, static_cast<std::uint32_t>(action));
    battle->apply(action);
  }
}

TEST(FormatOne, KeepsItsTextAndTheCodesOfItsActions) {
  std::string marks;
  for (const char* name : {"convoy", "rearguard", "open-field", "hooks-farm", "cryslers-farm",
                           "montgomery", "palo-alto", "lindenfeld", "lindenfeld-tangled"}) {
    const auto battle = migrations::as_played_in(1, must(load_battle(name)));
    marks += absl::StrFormat("%s %016x\n", name, mark_of_a_game(*battle));
  }
  expect_golden("format-1.txt", marks);
}

}  // namespace
}  // namespace vedette::testing
