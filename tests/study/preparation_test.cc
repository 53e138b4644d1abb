// Tuning before a study, and the attack on its player.
#include "libai/study/preparation.h"

#include "evaluators/hm/feature_rows.h"
#include "libai/study/findings.h"
#include "libai/study/small_changes.h"
#include "libai/study/suggest.h"
#include "tests/study/battles.h"
#include "tests/tools/program.h"
#include "tools/common/output_file.h"
#include "tools/study/lab.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

class TunedStudies : public InAFolder {
 protected:
  TunedStudies() { must(write_file(folder + "duel.toml", kDuel)); }

  const std::string study = "balance duel.toml --player best:nodes=20 --quick --games 20";
};

TEST_F(TunedStudies, TuneUnlessTheyAreToldNotTo) {
  const nlohmann::json tuned = answer(study);
  const nlohmann::json untuned = answer(study + " --no-tune");
  EXPECT_EQ(tuned["tuning"]["games"], 160);
  EXPECT_EQ(untuned["tuning"]["games"], 0);
  EXPECT_NE(tuned["score"], untuned["score"]);
  EXPECT_EQ(answer("balance duel.toml --player best:nodes=20,tune=160 --quick --games 20")["score"],
            tuned["score"]);
  EXPECT_EQ(
      answer("compare duel.toml --player best:nodes=20 --vary turns=3 --games 20")["base"]["score"],
      tuned["score"]);
  expect_refusal("balance duel.toml --player best:tune=5 --no-tune", "at odds");
  expect_refusal("balance duel.toml --player script --tune", "no network");
}

TEST_F(TunedStudies, GiveTheSameFiguresWhateverTheCacheHolds) {
  const std::string cached = "XDG_CACHE_HOME=$PWD/cache $V " + study + " --json";
  const std::string figures = printed(study);
  EXPECT_EQ(shell(cached).out, figures);
  EXPECT_EQ(shell("ls cache/vedette/*.weights | wc -l").out, "1\n");
  EXPECT_EQ(shell(cached).out, figures);
  EXPECT_EQ(shell("truncate -s 9999 cache/vedette/*; " + cached).out, figures);
}

TEST_F(TunedStudies, ThatTunedForATimeResumeWithTheSameWeights) {
  const std::string command = study + " --tune --tune-time 1s --out tuned";
  const std::string figures = printed(command);
  EXPECT_GT(nlohmann::json::parse(figures)["tuning"]["games"], 0);
  const Outcome again = run(command + " --json");
  EXPECT_EQ(again.out, figures);
  EXPECT_THAT(again.err, HasSubstr("played 0 games"));
  EXPECT_EQ(printed("merge tuned"), figures);
  expect_refusal(study + " --no-tune --out tuned", "tuning: ");
  expect_refusal(study + " --tune --shard 1/2 --out shards", "one process");
}

TEST_F(TunedStudies, ReportWhatTrainingAgainstThemGained) {
  const std::string command =
      "balance duel.toml --player best:nodes=20 --second random --games 64 --out attacked";
  const nlohmann::json result = answer(command);
  for (const char* side : {"blue", "red"}) {
    const nlohmann::json& gain = result.at("exploitable").at(side);
    EXPECT_EQ(gain.at("games"), 16);
    EXPECT_TRUE(gain.at("low") < gain.at("gain") && gain.at("gain") < gain.at("high"));
  }
  EXPECT_THAT(run(command).out, HasSubstr("Training to beat this play gained Blue "));
}

/// Its player cannot see who is near, under fire, attacking or attacked.
Setting with_a_blind_spot() {
  Setting setting = setting_for(R"(rules = "hm"
turns = 5
[map]
terrain = ".....\n.....\n.....\n.....\n....."
objectives = [{ at = "c3" }]
[blue]
units = [{ type = "infantry-rifles", at = "b1" }, { type = "foot-artillery", at = "c1" }, { type = "cavalry", at = "d1" }]
[red]
units = [{ type = "infantry-rifles", at = "b5" }, { type = "foot-artillery", at = "c5" }, { type = "cavalry", at = "d5" }]
)",
                                "best:nodes=200", {400});
  network::Weights weights =
      *must(weights_for(rule_sets().front(), data_path("weights-2/hm.weights")));
  std::fill(weights.pieces[hm::rows::Readiness::kEnd], weights.pieces[hm::rows::Neighbour::kEnd],
            0);
  // Its attackers learn to value whole turns, and are to differ from it only in what they see.
  weights.values_each_order = false;
  setting.player.weights = std::make_shared<const network::Weights>(std::move(weights));
  return setting;
}

TEST(Attack, FindsABlindSpotThatEveryScriptMisses) {
  Setting setting = with_a_blind_spot();
  Lab lab({.threads = 2});
  const auto all_cleared = ::testing::Each(::testing::Property(&Check::refutes, false));
  EXPECT_THAT(must(play_checks(lab, setting, Ways::others)), all_cleared);
  const Attack attack = must(withstand_attacks(lab, setting));
  EXPECT_THAT(attack.plans, all_cleared);
  EXPECT_TRUE(std::ranges::any_of(attack.checks.values, &Check::refutes));
  EXPECT_EQ(setting.round, 1);
}

TEST(Attack, TeachesAPlayerThatTunesUntilItNoLongerPays) {
  Setting setting = with_a_blind_spot();
  setting.player.tune = 1;
  Lab lab({.threads = 2});
  EXPECT_TRUE(
      std::ranges::none_of(must(withstand_attacks(lab, setting)).checks.values, &Check::refutes));
  EXPECT_GT(setting.round, 1);
}

/// Blue wins by walking back to the prize, but its weights tell it to seek battle.
Setting with_the_wrong_plan(std::string_view player) {
  Setting setting = setting_for(R"(rules = "featherstone"
turns = 4
[map]
terrain = """
....
....
....
....
....
....
....
....
....
....
....
....
....
....
....
....
....
....
"""
objectives = [{ at = "a1", only_for = "blue" }]
[blue]
units = [{ type = "infantry", at = "a7" }]
[red]
units = [{ type = "infantry", at = "b18", waits_until = 4 }]
)",
                                player, {64});
  network::Weights weights = *Tuning{{setting.battle}}.starting_weights();
  weights.intents[Side::blue] = mission::Intent::seek_battle;
  setting.player.weights = std::make_shared<const network::Weights>(std::move(weights));
  return setting;
}

TEST(Attack, MakesAPlayerThatTunesTakeUpABetterPlan) {
  Setting setting = with_the_wrong_plan("best:nodes=20,tune=1");
  Lab lab({});
  EXPECT_TRUE(std::ranges::none_of(must(withstand_attacks(lab, setting)).plans, &Check::refutes));
  EXPECT_EQ(setting.round, 2);
  EXPECT_NE(setting.player.weights->intents[Side::blue], mission::Intent::seek_battle);
}

TEST(Attack, RefutesAPlanThatIsNotThePlayersToChange) {
  for (const char* player : {"best:nodes=20", "best:nodes=20,tune=1,plan=seek-battle"}) {
    Setting setting = with_the_wrong_plan(player);
    Lab lab({});
    EXPECT_NE(refutation_for(must(withstand_attacks(lab, setting)).plans, Side::blue), nullptr)
        << player;
    EXPECT_EQ(setting.player.weights->intents[Side::blue], mission::Intent::seek_battle) << player;
  }
}

TEST(Suggestions, TellAChangeOfMoreThanAThirdFromALesserOne) {
  const auto battle = must(read_battle(duel_of(9), "duel"));
  std::map<std::string, SmallChange::Reach> reaches;
  for (const SmallChange& change : small_changes(*battle, Side::blue))
    reaches[change.name] = change.reach;
  EXPECT_EQ(reaches.at("play 7 turns"), SmallChange::Reach::terms);
  EXPECT_EQ(reaches.at("play 5 turns"), SmallChange::Reach::far_terms);
  EXPECT_EQ(reaches.at("drop the objective at b2"), SmallChange::Reach::far_terms);
}

/// Blue's foot walks to its prize just in time, so a shorter battle would be a draw; but then
/// the prize would be out of its reach.
TEST(Suggestions, AreNeverWhatCheckWarnsOf) {
  const Setting setting = setting_for(R"(rules = "featherstone"
turns = 4
[map]
terrain = "....\n....\n....\n....\n....\n....\n....\n....\n....\n...."
objectives = [{ at = "a8", points = 3, only_for = "blue" }]
[blue]
units = [{ type = "infantry", at = "a1" }]
[red]
units = [{ type = "infantry", at = "d10", facing = "N", waits_until = 4 }]
)",
                                      "march", {20});
  ASSERT_TRUE(setting.battle->briefing().warnings.empty());
  const std::vector<SmallChange> changes = small_changes(*setting.battle, Side::blue);
  ASSERT_TRUE(std::ranges::any_of(changes, [](const SmallChange& change) {
    return !change.battle->briefing().warnings.empty();
  }));
  Lab lab({});
  const std::vector<Suggestion> suggestions = must(suggest(lab, setting, 1));
  ASSERT_FALSE(suggestions.empty());
  for (const Suggestion& suggestion : suggestions)
    EXPECT_THAT(suggestion.battle->briefing().warnings, ::testing::IsEmpty());
}

}  // namespace
}  // namespace vedette::testing
