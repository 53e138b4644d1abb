// Perft, golden playthroughs, and games under made-up books.

#include "tests/book/tabletop.h"
#include "tests/support/golden.h"
#include "tests/support/made_up.h"
#include "tests/support/perft.h"
#include "tests/support/playthrough.h"

namespace vedette::testing {
namespace {

TEST(Perft, UnderABookIsWhatCountingByHandGives) {
  // `end`; 3 turns and 4 facings on each of 2 squares in the corner; the same on 4 in the open.
  EXPECT_EQ(perft(Tabletop("", "blue foot d4").battle(), 1), 1 + 11 + 19);
}

TEST(Perft, CountsUnderTheBuiltInBooksAreUnchanged) {
  std::string counts;
  for (const std::string name : {"attrition-ridge", "push-pass"}) {
    const std::unique_ptr<Battle> battle = must(load_battle(name));
    must(battle->begin_orders(Side::blue, 3));
    absl::StrAppend(&counts, name, ": ", perft(*battle, 1), " ", perft(*battle, 2), "\n");
  }
  expect_golden("book-perft.txt", counts);
}

TEST(Golden, PlaythroughUnderABook) { expect_golden("push-pass.txt", playthrough_of("push-pass")); }

TEST(MadeUpBooks, ArePlayedSoundlyAndEveryStepIsWrittenAndReadBack) {
  std::set<std::string> phases;
  for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
    const std::unique_ptr<Battle> start = must(read_battle(made_up_battle("book", seed), "made"));
    const std::unique_ptr<Battle> battle = start->clone();
    Commander script = commander_for(*start, must(parse_player("script")), Side::blue,
                                     Commander::Scope::whole_turn);
    std::set<int> steps;
    for (Random random(seed); battle->actor() != Actor::nobody && !HasFailure();) {
      const bool is_roll = battle->actor() == Actor::dice;
      const Action action = is_roll ? draw(battle->outcomes(), random)
                                    : (random.chance(0.9) ? script.decide(*battle).action
                                                          : random.pick(battle->actions()));
      EXPECT_NE(battle->sentence(action), "");
      battle->apply(action);
      ASSERT_EQ(battle->fault(), std::nullopt) << battle->write();
      const int phase = *battle->snapshot().position->phase;
      if (!steps.insert(phase).second) continue;
      if (phase >= 0) phases.emplace(start->scenario().vocabulary->phases[phase]);
      EXPECT_EQ(must(read_battle(battle->write(), "written"))->hash(), battle->hash())
          << battle->write();
    }
  }
  EXPECT_EQ(phases.size(), book::built_in_book("push")->phases.size());
}

}  // namespace
}  // namespace vedette::testing
