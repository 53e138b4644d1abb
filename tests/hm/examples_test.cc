// The rules against an independent implementation of them.
#include <absl/strings/str_cat.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "gamestate/scenario/files.h"
#include "tests/support/hm_battle.h"

namespace vedette::testing {
namespace {

constexpr double kRounding = 1e-12;

double value_of(const std::string& fraction) {
  const std::size_t bar = fraction.find('/');
  return std::stod(fraction) / (bar == std::string::npos ? 1 : std::stod(fraction.substr(bar + 1)));
}

std::vector<std::string> example_names() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(data_path("hm-examples"))) {
    if (file.path().extension() == ".toml") names.push_back(file.path().stem());
  }
  std::sort(names.begin(), names.end());
  return names;
}

class Example : public ::testing::TestWithParam<std::string> {
 protected:
  static std::string file(const std::string& ending) {
    return must(read_file(data_path("hm-examples/" + GetParam() + ending), 1 << 20));
  }

  /// Every square with a unit on it, or with one of the side to move's.
  std::vector<std::string> squares(bool friends_only) const {
    const std::string text = battle->write();
    const bool blue = battle->actor() == Actor::blue;
    const std::size_t start = text.find(friends_only && !blue ? "[red]" : "[blue]");
    const std::size_t stop = text.find(friends_only && blue ? "[red]" : "[position]");
    std::vector<std::string> found;
    const std::string key = "at = \"";
    for (std::size_t at = start; (at = text.find(key, at)) < stop;) {
      at += key.size();
      found.push_back(text.substr(at, text.find('"', at) - at));
    }
    return found;
  }

  std::unique_ptr<Battle> battle = must(read_hm(file(".toml")));
  nlohmann::json expected = nlohmann::json::parse(file(".json"));
};

TEST_P(Example, HasExactlyTheseOrders) {
  std::map<std::string, int> orders;
  for (const Action action : battle->actions()) {
    EXPECT_TRUE(orders.emplace(battle->text(action), battle->cost(action)).second);
  }
  EXPECT_EQ(nlohmann::json::diff(expected["orders"], orders).dump(), "[]");
}

TEST_P(Example, HasExactlyTheseShots) {
  std::size_t shots = 0;
  for (const std::string& from : squares(true)) {
    for (const std::string& to : squares(false)) {
      const std::string shot = absl::StrCat(from, "x", to);
      const absl::StatusOr<Odds> odds = battle->shot_odds(shot);
      ASSERT_EQ(odds.ok(), expected["shots"].contains(shot)) << shot << odds.status();
      if (!odds.ok()) continue;
      ++shots;
      EXPECT_NEAR(odds->summary.front().probability, value_of(expected["shots"][shot]), kRounding);
    }
  }
  EXPECT_EQ(shots, expected["shots"].size());
}

TEST_P(Example, HasTheseMeleeOdds) {
  for (const nlohmann::json& melee : expected["melees"]) {
    SCOPED_TRACE(melee.dump());
    const Odds odds = must(battle->melee_odds(melee["defender"].get<std::string>(),
                                              melee["reaction"].get<std::string>()));
    ASSERT_EQ(odds.summary.size(), melee["summary"].size());
    for (const Odds::Line& line : odds.summary) {
      EXPECT_NEAR(line.probability, value_of(melee["summary"].at(line.text)), kRounding);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Hm, Example, ::testing::ValuesIn(example_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace vedette::testing
