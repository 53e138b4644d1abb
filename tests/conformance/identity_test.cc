#include "gamestate/scenario/identity.h"

#include <gtest/gtest.h>

#include <map>

#include "gamestate/scenario/files.h"
#include "libai/rules/rule_sets.h"
#include "tests/conformance/bare_field.h"
#include "tests/support/golden.h"

namespace vedette::testing {
namespace {

TEST(Identity, IsTheSameJustWhenTheFileIs) {
  for (const std::string_view name : built_in_scenario_names()) {
    const std::unique_ptr<Battle> battle = must(load_battle(std::string(name)));
    const std::uint64_t terms = identity_of_terms(battle->scenario());
    std::map<std::uint64_t, std::string> seen;
    Random random(1);
    for (int step = 0; step < 40 && battle->actor() != Actor::nobody; ++step) {
      const std::string text = battle->write();
      const std::uint64_t identity = identity_of(battle->snapshot());
      ASSERT_EQ(seen.emplace(identity, text).first->second, text) << name;
      const std::unique_ptr<Battle> again = must(read_battle(text, "written"));
      ASSERT_EQ(identity_of(again->snapshot()), identity) << text;
      ASSERT_EQ(identity_of_terms(again->scenario()), terms) << text;
      battle->apply(battle->actor() == Actor::dice ? draw(battle->outcomes(), random)
                                                   : random.pick(battle->actions()));
    }
  }
}

TEST(Identity, OfAShareSurvivesWriting) {
  const auto battle = must(read_battle(scenario_for("hm", {.blue = R"(break_point = "2/3")"}), ""));
  EXPECT_EQ(identity_of(must(read_battle(battle->write(), ""))->snapshot()),
            identity_of(battle->snapshot()));
}

/// Studies, books and checkpoints keep it.
TEST(Identity, NeverChanges) {
  std::string marks;
  for (const std::string rules : {"hm", "ecw", "1846", "featherstone"}) {
    const auto battle = must(load_battle(data_path("language/every-key-" + rules + ".toml")));
    marks += absl::StrFormat("%s %016x\n", rules, identity_of(battle->snapshot()));
  }
  expect_golden("identity.txt", marks);
}

}  // namespace
}  // namespace vedette::testing
