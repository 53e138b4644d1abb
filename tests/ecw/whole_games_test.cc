// Perft, a golden playthrough, generated battles, and positions that have been tampered with.
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <gtest/gtest.h>

#include <map>

#include "gamestate/ecw/rules/state.h"
#include "libai/advice/explanation.h"
#include "libai/match/harness.h"
#include "tests/ecw/tabletop.h"
#include "tests/support/golden.h"
#include "tests/support/made_up.h"
#include "tests/support/perft.h"
#include "tests/support/playthrough.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

TEST(Perft, OfOneRegimentIsWhatCountingByHandGives) {
  // `end`, `hold`, 3 ways to step, 5 to turn and 3 to reform.
  const Tabletop table("blue foot e5");
  EXPECT_EQ(perft(table.battle(), 1), 13);
  // After `end` come red's 3 rolls, and after any other only `end`.
  EXPECT_EQ(perft(table.battle(), 2), 3 + 12);
}

TEST(Perft, CountsOnHexesAreUnchanged) {
  std::string counts;
  for (const std::string name : {"cavalry-fight", "ecw-skirmish", "montgomery"}) {
    const std::unique_ptr<Battle> battle = must(load_battle(name));
    counts += StrCat(name, ": from the start ", perft(*battle, 3), "; with 3 counters");
    must(battle->begin_orders(Side::blue, 3));
    for (int depth = 1; depth <= (name == "ecw-skirmish" ? 3 : 2); ++depth) {
      counts += StrCat(" ", perft(*battle, depth));
    }
    counts += '\n';
  }
  const Tabletop table =
      melee("blue gallopers e5; red foot e6 NE; red general e6; red trotters f7");
  expect_golden("ecw-perft.txt", StrCat(counts, "a melee: ", perft(table.battle(), 7), "\n"));
}

TEST(Golden, PlaythroughOnHexes) {
  expect_golden("ecw-skirmish.txt", playthrough_of("ecw-skirmish"));
}

/// Makes one random decision or roll, and asks all that a front end might ask about it.
void play_one(Battle& battle, Random& random) {
  const bool roll = battle.actor() == Actor::dice;
  const Action action = roll ? draw(battle.outcomes(), random) : random.pick(battle.actions());
  EXPECT_NE(battle.headline(), "");
  EXPECT_NE(battle.sentence(action), "");
  for (const std::string& sentence : battle.consequences(action)) EXPECT_NE(sentence, "");
  if (roll) {
    EXPECT_GT(std::get<DiceCall>(battle.read_dice({})).count, 0);
    EXPECT_LE(battle.blows(action).size(), 1U);
  } else {
    EXPECT_NE(explain(battle, {action}).reasons.at(0), "");
  }
  battle.apply(action);
  ASSERT_EQ(battle.fault(), std::nullopt) << battle.write();
}

/// The script closes with the enemy, as random armies seldom do.
void play_generated(int seed, const std::function<void(const Battle&)>& visit) {
  const std::unique_ptr<Battle> start = must(read_battle(made_up_battle("ecw", seed), "made"));
  EXPECT_TRUE(start->briefing().warnings.empty());
  EXPECT_NE(start->actor(), Actor::nobody);
  const std::unique_ptr<Battle> battle = start->clone();
  Commander script =
      commander_for(*start, must(parse_player("script")), Side::blue, Commander::Scope::whole_turn);
  for (Random random(seed); battle->actor() != Actor::nobody && !::testing::Test::HasFailure();) {
    if (battle->moment().ordering && random.chance(0.9)) {
      battle->apply(script.decide(*battle).action);
    } else {
      play_one(*battle, random);
    }
    visit(*battle);
  }
}

TEST(GeneratedBattles, AreReadAndPlayedSoundly) {
  EXPECT_EQ(made_up_battle("ecw", 7), made_up_battle("ecw", 7));
  EXPECT_NE(made_up_battle("ecw", 7), made_up_battle("ecw", 8));
  for (int seed = 0; seed < 500; ++seed) {
    EXPECT_EQ(must(read_battle(made_up_battle("ecw", seed), "made"))->fault(), std::nullopt);
  }
  for (int seed = 0; seed < 40; ++seed) {
    play_generated(seed, [](const Battle& battle) { ASSERT_EQ(battle.fault(), std::nullopt); });
  }
}

/// Sets one key of the last table that has it, or adds it at the end; without a value, drops it.
std::string with_key(std::string text, const std::string& key, const std::string& value) {
  const std::string line = value.empty() ? "" : StrCat("\n", key, " = ", value);
  const std::size_t start = text.rfind(StrCat("\n", key, " = "));
  if (start == std::string::npos) return StrCat(text, line, "\n");
  return text.replace(start, text.find('\n', start + 1) - start, line);
}

std::string tampered(const std::string& text, const Scene& scene, Random& random) {
  const auto word = [](std::string_view name) { return absl::StrFormat("\"%s\"", name); };
  Square at = random.pick(scene.units).at;
  if (!scene.generals.empty() && random.chance(0.2)) at = random.pick(scene.generals).at;
  if (random.chance(0.3)) at.rank += random.between(-1, 1);
  const std::vector<std::pair<std::string, std::string>> changes{
      {"phase", word(random.pick(ecw::kStepNames))},
      {"phase", word(random.pick(ecw::kStepNames))},
      {"side", word(random.pick(kSideNames))},
      {"from", word(name_of(at))},
      {"at", word(name_of(at))},
      {"victim", word(name_of(at))},
      {"stroke", word(random.pick(ecw::kStrokeNames))},
      {"flags", StrCat(random.between(0, 7))},
      {"hexes", StrCat(random.between(0, 13))},
      {"facing", word(random.pick(kHexsideLetters))},
      {"formation", word(random.pick(ecw::kFormationNames))},
      {"second", "true"}};
  const auto& [key, value] = random.pick(changes);
  return with_key(text, key, random.chance(0.15) ? "" : value);
}

TEST(TamperedCombats, AreRefusedOrPlayedSoundly) {
  std::map<std::string, std::vector<std::pair<std::string, Scene>>> by_phase;
  for (int seed = 0; seed < 25; ++seed) {
    play_generated(seed, [&](const Battle& battle) {
      if (battle.moment().ordering) return;
      const std::string text = battle.write();
      if (text.find("[position.combat]") == std::string::npos) return;
      const std::size_t key = text.rfind("\nphase");
      by_phase[text.substr(key, text.find('\n', key + 1) - key)].emplace_back(text, battle.scene());
    });
  }
  ASSERT_EQ(by_phase.size(), 10U);
  Random random(5);
  int refused = 0;
  int played = 0;
  for (const auto& [phase, positions] : by_phase) {
    for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
      const auto& [original, scene] = random.pick(positions);
      std::string text = original;
      for (int i = random.between(1, 3); i > 0; --i) text = tampered(text, scene, random);
      const absl::StatusOr<std::unique_ptr<Battle>> battle = read_battle(text, "mine.toml");
      SCOPED_TRACE(text);
      if (!battle.ok()) {
        EXPECT_EQ(battle.status().message().substr(0, 10), "mine.toml:");
        ++refused;
        continue;
      }
      played += text == original ? 0 : 1;
      EXPECT_EQ(must(read_battle((*battle)->write(), "again"))->hash(), (*battle)->hash());
      for (int i = 0; i < 12 && (*battle)->actor() != Actor::nobody; ++i)
        play_one(**battle, random);
    }
  }
  EXPECT_GT(refused, 1000);
  EXPECT_GT(played, 100);
}

}  // namespace
}  // namespace vedette::testing
