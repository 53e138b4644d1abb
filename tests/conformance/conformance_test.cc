// What every rule set must do. It runs on every built-in scenario and example position, and on some
// made-up missions.
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "gamestate/battle/happenings.h"
#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/scenario/files.h"
#include "libai/advice/explanation.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/odds_words.h"
#include "libai/service/page/draft.h"
#include "libai/service/why_not.h"
#include "tests/support/check.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

constexpr int kMissionsEach = 3;

std::vector<std::string> all_scenarios() {
  std::vector<std::string> names;
  // A balanced variant has its original's ground and troops.
  for (const std::string_view name : built_in_scenario_names()) {
    if (!name.ends_with("-balanced")) names.emplace_back(name);
  }
  for (const auto& file : std::filesystem::recursive_directory_iterator(data_path(""))) {
    if (file.path().extension() == ".toml") names.push_back(file.path());
  }
  std::sort(names.begin(), names.end());
  for (const std::string_view rules : rule_set_names()) {
    // Each of those under a book has a book of its own.
    for (int seed = 0; seed < (rules == "book" ? 4 : 1) * kMissionsEach; ++seed)
      names.push_back(absl::StrFormat("mission %s %d", rules, seed));
  }
  return names;
}

std::unique_ptr<Battle> battle_called(const std::string& name) {
  if (!name.starts_with("mission ")) return must(load_battle(name));
  const std::vector<std::string> words = absl::StrSplit(name, ' ');
  return must(read_battle(made_up_mission(words[1], std::stoi(words[2])), name));
}

Action throw_real_dice(const Battle& battle, Random& random) {
  for (std::vector<int> thrown;;) {
    const DiceReading reading = battle.read_dice(thrown);
    if (const auto* outcome = std::get_if<Action>(&reading)) return *outcome;
    const auto& call = std::get<DiceCall>(reading);
    for (int die = 0; die < call.count; ++die) thrown.push_back(random.below(call.faces.size()));
  }
}

bool is_a_result_of(const Scenario& scenario, double score) {
  std::vector<double> worths{0.5, 1};
  for (const Grade& grade : scenario.grades) worths.push_back(grade.worth);
  for (const Army& army : scenario.armies.values) {
    for (const Condition& condition : army.wins_if) worths.push_back(condition.worth);
  }
  return std::ranges::any_of(
      worths, [&](double worth) { return std::abs(std::max(score, 1 - score) - worth) < 1e-6; });
}

class Conformance : public ::testing::TestWithParam<std::string> {
 protected:
  /// Visits every state of some seeded games. Half are random, and half are fought by the script
  /// with an occasional random decision, since random armies seldom meet.
  void for_each_state(int games, const std::function<void(const Battle&)>& visit) const {
    constexpr int kLongestGame = 20'000;
    for (int game = 0; game < games && !HasFailure(); ++game) {
      Random random(game);
      const std::unique_ptr<Battle> battle = start->clone();
      Commander script = commander_for(*start, must(parse_player("script")), Side::blue,
                                       Commander::Scope::whole_turn);
      int length = 0;
      for (visit(*battle); battle->actor() != Actor::nobody && !HasFailure(); visit(*battle)) {
        ASSERT_LT(++length, kLongestGame) << "the game does not end";
        if (battle->actor() == Actor::dice) {
          battle->apply(draw(battle->outcomes(), random));
        } else {
          const bool aimless = game % 2 == 1 || random.chance(0.2);
          battle->apply(aimless ? random.pick(battle->actions()) : script.decide(*battle).action);
        }
      }
    }
  }

  std::unique_ptr<Battle> start = battle_called(GetParam());
};

TEST_P(Conformance, KeepsEveryInvariantAndEnds) {
  int segment = 0;
  for_each_state(8, [&](const Battle& battle) {
    ASSERT_EQ(battle.fault(), std::nullopt) << battle.write();
    if (battle.actor() == Actor::nobody) {
      EXPECT_TRUE(is_a_result_of(battle.scenario(), battle.score())) << battle.score();
      segment = 0;
      return;
    }
    EXPECT_GE(battle.moment().segment, std::exchange(segment, battle.moment().segment));
  });
}

TEST_P(Conformance, OffersDistinctOutcomesWhoseWeightsAreWholeDice) {
  for_each_state(4, [](const Battle& battle) {
    if (battle.actor() != Actor::dice) return;
    std::set<std::string> texts;
    for (const Outcome& outcome : battle.outcomes()) {
      EXPECT_GT(outcome.weight, 0U);
      EXPECT_TRUE(texts.insert(battle.text(outcome.action)).second);
    }
    // Probabilities are weights over their total, so a lost outcome shows only in that total.
    // Throws that are made again are left out of it on purpose.
    const DiceReading first = battle.read_dice({});
    const auto* call = std::get_if<DiceCall>(&first);
    if (call != nullptr && absl::StrContains(call->prompt, "(thrown again on ")) return;
    std::uint64_t total = total_weight(battle.outcomes());
    for (const std::uint64_t prime : {2, 3, 5}) {
      while (total % prime == 0) total /= prime;
    }
    EXPECT_EQ(total, 1U) << battle.headline();
  });
}

TEST_P(Conformance, HasANotationASentenceAndAReasonForEveryDecision) {
  Random random(3);
  for_each_state(3, [&](const Battle& battle) {
    if (!is_side(battle.actor()) || !random.chance(battle.moment().ordering ? 0.1 : 1)) return;
    const ActionList actions = battle.actions();
    std::set<std::string> texts;
    for (const Action action : actions) EXPECT_TRUE(texts.insert(battle.text(action)).second);
    const Action action = random.pick(actions);
    EXPECT_EQ(must(parse_action(battle, battle.text(action))), action);
    EXPECT_FALSE(battle.sentence(action).empty());
    EXPECT_FALSE(explain(battle, {action}).reasons.at(0).empty());
  });
}

/// Every word of every sentence that names that unit.
std::set<std::string> words_about(const std::string& name, const std::vector<Happening>& told) {
  std::set<std::string> words;
  for (const Happening& happening : told) {
    if (!absl::StrContains(happening.sentence, name)) continue;
    const std::vector<std::string> some =
        absl::StrSplit(happening.sentence, absl::ByAnyChar(" ,:"));
    words.insert(some.begin(), some.end());
  }
  return words;
}

void expect_told(const Chart& chart, const Scene::Unit& was, const Scene::Unit& is,
                 const std::set<std::string>& words) {
  using ::testing::AnyOf, ::testing::Contains;
  if (!is_present(is)) {
    if (!is_present(was)) return;
    EXPECT_THAT(words, Contains(AnyOf("destroyed", "off", "leaves", "leave")));
    return;
  }
  std::set<std::string> wanted;
  if (!is_present(was) || was.at != is.at) wanted.insert(name_of(is.at));
  if (!is_present(was) || was.facing != is.facing)
    wanted.emplace(facing_names(chart.tiling)[is.facing]);
  if (was.formation != is.formation) wanted.emplace(is.formation.empty() ? "line" : is.formation);
  EXPECT_THAT(words, ::testing::IsSupersetOf(wanted));
  if (was.hits == is.hits) return;
  EXPECT_THAT(words, Contains(AnyOf("takes", "loses", "left")));
}

TEST_P(Conformance, TheWordsAloneAreEnoughToMoveTheFigures) {
  Random random(5);
  for_each_state(1, [&](const Battle& battle) {
    if (battle.actor() == Actor::nobody) return;
    const Action action = random.pick(open_actions(battle));
    const std::vector<Happening> told = happenings_of(battle, action);
    const Scene was = battle.scene();
    const Scene is = after(battle, {action})->scene();
    SCOPED_TRACE(battle.sentence(action));
    for (std::size_t i = 0; i < is.units.size(); ++i)
      expect_told(battle.chart(), was.units[i], is.units[i],
                  words_about(battle.chart().units[i].name, told));
    for (const Scene::General& general : is.generals) {
      if (std::ranges::count(was.generals, general.at, &Scene::General::at) > 0) continue;
      EXPECT_THAT(words_about("", told), ::testing::Contains(name_of(general.at)));
    }
  });
}

void expect_whole(const Odds& odds) {
  double exact = 0;
  for (const Odds::Line& line : odds.summary) exact += line.overlaps ? 0 : line.probability;
  EXPECT_NEAR(exact, 1, 1e-9);
  int shown = 0;
  for (const auto& [percentage, result] : in_words(odds).results)
    shown += percentage == ">99%" ? 100 : (percentage == "<1%" ? 0 : std::stoi(percentage));
  EXPECT_EQ(shown, 100);
}

TEST_P(Conformance, SaysWhatIsAtStakeWithOddsThatMakeAHundred) {
  const Primer primer = start->primer();
  EXPECT_THAT(primer.units, ::testing::Each(::testing::HasSubstr("moves")));
  EXPECT_EQ(primer.units.size(), start->chart().units.size());
  Random random(6);
  for_each_state(1, [&](const Battle& battle) {
    if (!is_side(battle.actor()) || !random.chance(battle.moment().ordering ? 0.2 : 0.7)) return;
    const Side side = side_of(battle.actor());
    const Action action = random.pick(battle.actions());
    SCOPED_TRACE(battle.sentence(action));
    EXPECT_NE(battle.stakes(), "");
    EXPECT_EQ(battle.progress(side).size(), battle.briefing().aims[side].size());
    const std::optional<Odds> odds = battle.forecast(action);
    EXPECT_TRUE(odds || !battle.quarry(action));
    if (odds) expect_whole(*odds);
    const Square from = battle.gesture(action).from.value_or(Square());
    if (const std::optional<Odds> standing =
            battle.moment().ordering ? battle.standing_attack(from) : std::nullopt)
      expect_whole(*standing);
    const Square to{random.below(battle.chart().files), random.below(battle.chart().ranks)};
    EXPECT_NE(why_not(battle, from, to, false), "");
  });
}

TEST_P(Conformance, RealDiceGiveEachOutcomeAsOftenAsItsWeightSays) {
  constexpr int kThrows = 400;
  Random random(5);
  int rolls = 0;
  for_each_state(1, [&](const Battle& battle) {
    if (battle.actor() != Actor::dice || rolls++ % 5 != 0 || rolls > 100) return;
    std::map<Action, int> counts;
    for (int i = 0; i < kThrows; ++i) ++counts[throw_real_dice(battle, random)];
    const OutcomeList outcomes = battle.outcomes();
    int accounted = 0;
    for (const Outcome& outcome : outcomes) {
      const double mean = kThrows * probability_of(outcome, total_weight(outcomes));
      EXPECT_NEAR(counts[outcome.action], mean, 3 + 5 * std::sqrt(mean)) << battle.headline();
      accounted += counts[outcome.action];
    }
    EXPECT_EQ(accounted, kThrows) << battle.headline();
  });
}

TEST_P(Conformance, ShowsASceneThatAgreesWithItsChartAndItsGestures) {
  Random random(7);
  for_each_state(1, [&](const Battle& battle) {
    const Scene scene = battle.scene();
    ASSERT_EQ(scene.units.size(), battle.chart().units.size());
    ASSERT_EQ(scene.holders.size(), battle.chart().objectives.size());
    if (!is_side(battle.actor())) return;
    const Action action = random.pick(battle.actions());
    const Gesture gesture = battle.gesture(action);
    if (gesture.kind == Gesture::Kind::move || gesture.kind == Gesture::Kind::attack) {
      EXPECT_TRUE(std::any_of(scene.units.begin(), scene.units.end(), [&](const Scene::Unit& unit) {
        return unit.whereabouts != Scene::Whereabouts::lost && unit.at == gesture.from;
      })) << battle.text(action);
    }
    if (const std::optional<Odds> odds = battle.forecast(action)) {
      double total = 0;
      for (const Odds::Line& line : odds->outcomes) total += line.probability;
      EXPECT_NEAR(total, 1, 1e-9) << battle.text(action);
    }
  });
}

TEST_P(Conformance, IsJudgedTheSameWhateverTheNetworkSawBefore) {
  const std::unique_ptr<Judge> running = judge_for(*start);
  Random random(9);
  for_each_state(2, [&](const Battle& battle) {
    if (!random.chance(0.5)) return;
    const double value = running->value(battle);
    if (random.chance(0.2)) {
      ASSERT_EQ(value, judge_for(*start)->value(battle)) << battle.write();
    }
  });
}

TEST_P(Conformance, SurvivesBecomingADraft) {
  const std::string text = document_text(file_of(draft_of(file_for(start->snapshot()))));
  EXPECT_EQ(must(read_battle(text, "draft"))->write(), start->write());
}

TEST_P(Conformance, SurvivesWritingAndReading) {
  for_each_state(2, [](const Battle& battle) {
    const std::string text = battle.write();
    const absl::StatusOr<std::unique_ptr<Battle>> again = read_battle(text, "written");
    ASSERT_TRUE(again.ok()) << again.status() << text;
    EXPECT_EQ((*again)->hash(), battle.hash()) << text;
    EXPECT_EQ((*again)->write(), text);
  });
}

TEST_P(Conformance, PicksRandomActionsEvenly) {
  constexpr int kEach = 60;
  Commander random =
      commander_for(*start, must(parse_player("random")), Side::blue, Commander::Scope::whole_turn);
  int seen = 0;
  for_each_state(1, [&](const Battle& battle) {
    if (!is_side(battle.actor()) || battle.actions().size() < 5 || seen++ % 40 != 0) return;
    std::map<Action, double> counts;
    for (const Action action : battle.actions()) counts[action] = 0;
    const auto choices = static_cast<double>(counts.size());
    for (int i = 0; i < kEach * choices; ++i) ++counts.at(random.decide(battle).action);
    double chi_squared = 0;
    for (const auto& [action, count] : counts) {
      EXPECT_GT(count, 0) << battle.text(action);
      chi_squared += (count - kEach) * (count - kEach) / kEach;
    }
    EXPECT_LT(chi_squared, choices + 6 * std::sqrt(2 * choices));
  });
}

INSTANTIATE_TEST_SUITE_P(All, Conformance, ::testing::ValuesIn(all_scenarios()),
                         [](const auto& test) {
                           std::filesystem::path path(test.param);
                           if (path.is_absolute()) path = path.lexically_relative(data_path(""));
                           std::string name = path.replace_extension();
                           std::replace_if(name.begin(), name.end(),
                                           std::not_fn(absl::ascii_isalnum), '_');
                           return name;
                         });

}  // namespace
}  // namespace vedette::testing
