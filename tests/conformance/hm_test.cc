// H&M's own share of conformance: its two size classes, perft, and a golden playthrough.
#include <gtest/gtest.h>

#include <set>

#include "gamestate/hm/battle.h"
#include "gamestate/hm/rules/rules.h"
#include "libai/match/harness.h"
#include "tests/support/golden.h"
#include "tests/support/hm_battle.h"
#include "tests/support/perft.h"
#include "tests/support/playthrough.h"

namespace vedette::testing {
namespace {

std::unique_ptr<Battle> load_large(const std::string& name) {
  std::unique_ptr<Battle> battle;
  must(read_document(must(scenario_text(name)), name,
                     [&](const Entry& file) { battle = hm::set_up_large(mustered_hm(file)); }));
  return battle;
}

std::vector<std::pair<std::string, std::uint64_t>> options(const Battle& battle) {
  std::vector<std::pair<std::string, std::uint64_t>> list;
  if (battle.actor() == Actor::dice) {
    for (const auto& [action, weight] : battle.outcomes())
      list.emplace_back(battle.text(action), weight);
  } else {
    for (const Action action : battle.actions()) list.emplace_back(battle.text(action), 0);
  }
  return list;
}

TEST(SizeClasses, Agree) {
  for (const std::string& name : {std::string("chessboard"), data_path("hm-examples/01.toml"),
                                  data_path("hm-examples/45.toml"), std::string("convoy"),
                                  std::string("rearguard"), std::string("open-field")}) {
    for (int seed = 0; seed < 5; ++seed) {
      const std::unique_ptr<Battle> small = must(load_battle(name));
      ASSERT_NE(dynamic_cast<const BattleOf<hm::Rules<hm::Small>>*>(small.get()), nullptr);
      const std::unique_ptr<Battle> large = load_large(name);
      for (Random random(seed); small->actor() != Actor::nobody;) {
        const auto open = options(*small);
        ASSERT_EQ(open, options(*large));
        const std::string text = random.pick(open).first;
        small->apply(must(parse_action(*small, text)));
        large->apply(must(parse_action(*large, text)));
      }
      EXPECT_EQ(small->write(), large->write());
    }
  }
}

TEST(Perft, CountsAreUnchanged) {
  std::string counts;
  for (const std::string_view name : {"chessboard", "cryslers-farm", "grand-battle", "hooks-farm",
                                      "river-crossing", "skirmish"}) {
    const std::unique_ptr<Battle> battle = must(load_battle(std::string(name)));
    counts += absl::StrFormat("%s: from the start %d; with 3 points", name, perft(*battle, 4));
    must(battle->begin_orders(Side::blue, 3));
    for (int depth = 1; depth <= (name == "grand-battle" ? 2 : 3); ++depth) {
      counts += absl::StrFormat(" %d", perft(*battle, depth));
    }
    counts += '\n';
  }
  const std::unique_ptr<Battle> melee = must(load_battle(data_path("hm-examples/45.toml")));
  melee->apply(must(parse_action(*melee, "end")));
  counts += absl::StrFormat("close combat of example 45: %d\n", perft(*melee, 10));
  expect_golden("hm-perft.txt", counts);
}

TEST(Golden, Playthrough) { expect_golden("hm-skirmish.txt", playthrough_of("skirmish")); }

TEST(BuiltInScenarios, UseEveryUnitTypeAndTerrainAndDrawNoWarning) {
  std::string all;
  for (const EmbeddedFile& file : built_in_scenarios()) {
    const std::unique_ptr<Battle> battle = must(read_battle(file.bytes, file.name));
    EXPECT_TRUE(battle->briefing().warnings.empty()) << file.name;
    all += battle->diagram();
  }
  for (const hm::StandardType& type : hm::kStandardTypes) {
    EXPECT_NE(all.find(absl::StrFormat("%s %s", type.symbol, type.name)), std::string::npos)
        << type.name;
  }
  for (const char* key :
       {"WW woods", "TT town", "~~ river", "# impassable", "= road", "+2 height"}) {
    EXPECT_NE(all.find(key), std::string::npos) << key;
  }
}

}  // namespace
}  // namespace vedette::testing
