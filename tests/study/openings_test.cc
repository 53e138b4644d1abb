#include <map>
#include <set>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "libai/openings/analysis.h"
#include "libai/openings/fortunes.h"
#include "libai/openings/layout.h"
#include "libai/openings/main_line.h"
#include "tests/study/battles.h"
#include "tests/tools/program.h"
#include "tools/common/output_file.h"
#include "tools/study/lab.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

/// One turn, in which horse may ride down a weakened battalion or take an objective.
constexpr const char* kLastTurn = R"(
rules = "hm"
turns = 1
[map]
terrain = """
....
....
....
....
"""
objectives = [{ at = "a2" }, { at = "c3" }]
[blue]
units = [{ type = "cavalry", at = "b1" }]
[red]
units = [{ type = "infantry-muskets", at = "b3", hits = 1 }]
)";

/// A battery and a battalion a side. The search for openings costs by the number of moves.
constexpr const char* kCannonade = R"(
rules = "hm"
turns = 2
[map]
terrain = "....\n....\n....\n...."
[blue]
units = [{ type = "foot-artillery", at = "a1" }, { type = "infantry-muskets", at = "d1" }]
[red]
units = [{ type = "foot-artillery", at = "a4" }, { type = "infantry-muskets", at = "d4" }]
)";

/// Each side has one regiment, on hexes.
constexpr const char* kPushOfPike = R"(
rules = "ecw"
turns = 1
[map]
terrain = "....\n....\n....\n...."
[blue]
generals = ["a1"]
units = [{ type = "foot", at = "a1" }]
[red]
units = [{ type = "foot", at = "d4" }]
)";

/// The last turn, with foot in place of the horse and so with few moves.
std::string last_turn_on_foot() {
  return absl::StrReplaceAll(
      kLastTurn, {{R"("cavalry", at = "b1")", R"("infantry-muskets", at = "a1")"}, {"b3", "c4"}});
}

/// Plain expectimax to the end of the game.
double solve(const Battle& battle, std::map<std::uint64_t, double>& known) {
  if (battle.actor() == Actor::nobody) return battle.score();
  if (known.contains(battle.hash())) return known[battle.hash()];
  double value = 0;
  if (battle.actor() == Actor::dice) {
    const OutcomeList outcomes = battle.outcomes();
    for (const Outcome& outcome : outcomes) {
      value += probability_of(outcome, total_weight(outcomes)) *
               solve(*after(battle, {outcome.action}), known);
    }
  } else {
    const Side side = side_of(battle.actor());
    for (const Action action : battle.actions()) {
      value = std::max(value, score_for(side, solve(*after(battle, {action}), known)));
    }
    value = score_for(side, value);
  }
  return known[battle.hash()] = value;
}

Analysis survey_of(const Setting& setting, const OpeningsQuestion& question) {
  Lab lab({});
  Analysis analysis = must(plan_analysis(*setting.battle, question));
  must(fill_analysis(lab, setting, question, analysis));
  return analysis;
}

std::unique_ptr<Battle> ordering(std::string_view scenario, int points) {
  std::unique_ptr<Battle> battle = must(read_battle(scenario, ""));
  must(battle->begin_orders(Side::blue, points));
  return battle;
}

TEST(Ranking, AgreesWithExactExpectimax) {
  const Analysis analysis =
      survey_of(setting_for(kLastTurn, "expectimax:nodes=50000,memory=1MB", {500}),
                {.points = 1, .count = 16});
  const OpeningTable& table = analysis.tables.front();
  std::map<std::uint64_t, double> known;
  std::vector<double> exact;
  int missed = 0;
  for (const Ranked& ranked : table.standings.ranked) {
    exact.push_back(solve(*after(table.position(), ranked.candidate.actions), known));
    missed += ranked.score.covers(exact.back()) ? 0 : 1;
  }
  ASSERT_EQ(exact.size(), 16U);
  EXPECT_GT(exact.front() - exact.back(), 0.15) << "the openings must really differ";
  EXPECT_NEAR(exact.front(), solve(table.position(), known), 0.01);
  EXPECT_LE(missed, 2);
  for (std::size_t i = 1; i < exact.size(); ++i) EXPECT_LT(exact[i], exact[i - 1] + 0.05) << i;
}

TEST(Ranking, ValuesTheWholePosition) {
  const Setting setting =
      setting_for(last_turn_on_foot(), "expectimax:nodes=2000,memory=1MB", {60});
  const Analysis analysis = survey_of(setting, {.count = 2});
  double total = 0;
  for (const OpeningTable& table : analysis.tables) total += table.situation.probability;
  EXPECT_EQ(analysis.tables.size(), 8U) << "0 to 3 points, first and second";
  EXPECT_NEAR(total, 1, 1e-12);
  std::map<std::uint64_t, double> known;
  EXPECT_TRUE(analysis.value.value().covers(solve(*setting.battle, known)));
}

TEST(Analysis, DoesNotTakeTheChoiceOfAHalfForGunfire) {
  const auto battle = must(read_battle(R"(
rules = "1846"
turns = 1
[map]
terrain = "....\n....\n....\n...."
[blue]
units = [{ type = "infantry", at = "a1" }, { type = "infantry", at = "d1" }]
[red]
units = [{ type = "infantry", at = "a4" }, { type = "infantry", at = "d4" }]
)",
                                       ""));
  const Analysis analysis = must(plan_analysis(*battle, {.after = "blue chooses"}));
  ASSERT_EQ(analysis.tables.size(), 1U);
  EXPECT_EQ(analysis.tables.front().kind, OpeningTable::Kind::orders);
}

TEST(Outlook, KnowsTheRearOnSquaresAndOnHexes) {
  const auto rear_of = [](const char* scenario, Side side) {
    const auto battle = must(read_battle(scenario, ""));
    const Outlook outlook(battle->chart(), battle->scene(), side);
    std::vector<int> facings;
    for (int facing = 0; facing < facings_of(battle->chart()); ++facing) {
      if (outlook.is_to_the_rear(facing)) facings.push_back(facing);
    }
    return facings;
  };
  EXPECT_EQ(rear_of(kCannonade, Side::blue), std::vector{2});
  EXPECT_EQ(rear_of(kCannonade, Side::red), std::vector{0});
  EXPECT_EQ(rear_of(kPushOfPike, Side::blue), (std::vector{2, 3, 4}));
  EXPECT_EQ(rear_of(kPushOfPike, Side::red), (std::vector{0, 1, 5}));
}

TEST(MainLine, TellsOfRetreatsAndOfWhoseOrdersComeNext) {
  const auto battle = ordering(R"(
rules = "hm"
turns = 1
[map]
terrain = "....\n....\n....\n...."
[blue]
units = [{ type = "cavalry", at = "a3" }]
[red]
units = [{ type = "infantry-muskets", at = "c3", quality = "elite", name = "49th" }]
)",
                               1);
  const std::vector<Passage> line =
      main_line(*battle, must(parse_candidate(*battle, "a3-b3/E")).actions, nullptr);
  EXPECT_THAT(line.at(1).words,
              ::testing::ContainsRegex("Then .* from [bc]3 to .*Red to give orders"));
}

TEST(Fortunes, GiveNoDrawbackAsTheReasonForAGoodScore) {
  const auto battle = ordering(kLastTurn, 1);
  const auto fortunes_of = [&](const char* orders) {
    const auto line = likeliest_line(*battle, must(parse_candidate(*battle, orders)).actions,
                                     must(parse_player("sit")), [](const Battle&) { return true; });
    Fortunes fortunes(*battle, Side::blue, 1);
    for (int game = 0; game < 30; ++game) fortunes.add(*battle, line);
    return fortunes;
  };
  const Fortunes idle = fortunes_of("end");
  const Fortunes bold = fortunes_of("b1-a2/N");
  EXPECT_THAT(bold.why(idle, true),
              ::testing::StartsWith("After turn 1 it holds the objective on a2 in 100%"));
  EXPECT_THAT(idle.why(bold, true),
              ::testing::StartsWith("It has that score although after turn 1 it holds"));
}

TEST(Candidates, AreOneIfOnlyTheSequenceOrAMirrorDiffers) {
  const std::string twins = absl::StrReplaceAll(
      kDuel, {{"cavalry", "infantry-muskets"}, {R"({ at = "b2" }, { at = "b3" })", ""}});
  const auto key = [](const std::string& scenario, const char* orders) {
    return must(parse_candidate(*ordering(scenario, 2), orders)).key;
  };
  EXPECT_EQ(key(twins, "b1-b2/N; c1/E"), key(twins, "c1/E; b1-b2/N"));
  EXPECT_EQ(key(twins, "b1-b2/N; c1/E"), key(twins, "c1-c2/N; b1/W"));
  EXPECT_NE(key(twins, "b1-b2/N; c1/E"), key(twins, "c1-c2/N; b1/E"));
  const std::string lopsided = absl::StrReplaceAll(kDuel, {{"cavalry", "infantry-muskets"}});
  EXPECT_NE(key(lopsided, "b1-b2/N"), key(lopsided, "c1-c2/N"));
}

TEST(Candidates, AreVariedAndNamed) {
  const auto position = ordering(must(scenario_text("skirmish")), 2);
  const std::vector<Candidate> candidates = find_candidates(*position, 12);
  ASSERT_EQ(candidates.size(), 12U);
  std::set<std::string> names;
  for (const Candidate& a : candidates) {
    names.insert(a.name);
    for (const Candidate& b : candidates) {
      const int apart = units_apart(position->chart(), after(*position, a.actions)->scene(),
                                    after(*position, b.actions)->scene());
      EXPECT_EQ(apart == 0, &a == &b);
    }
  }
  EXPECT_GE(names.size(), 6U);
  const auto chessboard = ordering(must(scenario_text("chessboard")), 5);
  EXPECT_EQ(must(parse_candidate(*chessboard, "e1-f1/N")).name, "Shift ground on the right");
  EXPECT_EQ(must(parse_candidate(*chessboard, "a2-a4/N; h2-h4/N")).name,
            "Advance on both wings, seizing the woods; the horse and foot held back");
  must(chessboard->begin_orders(Side::red, 5));
  EXPECT_EQ(must(parse_candidate(*chessboard, "c7-c6/S")).name,
            "Advance on the right; the horse held back");
}

class Openings : public InAFolder {
 protected:
  Openings() {
    must(write_file(folder + "guns.toml", kCannonade));
    must(write_file(folder + "pikes.toml", kPushOfPike));
  }

  const std::string quick = " --player script --games 12 --count 3";
};

TEST_F(Openings, RankTheGunsAndAPlayersOwnOrders) {
  const auto table = answer("openings guns.toml --points 1 --turns 2 --try d1/W" + quick);
  ASSERT_EQ(table["openings"].size(), 4U);
  int yours = 0;
  for (const auto& opening : table["openings"]) {
    EXPECT_LE(opening["score"], table["openings"][0]["score"]);
    EXPECT_EQ(opening["reply"]["orders"].back(), "end");
    yours += opening["yours"] == true && opening["orders"][0] == "d1/W" ? 1 : 0;
  }
  EXPECT_EQ(yours, 1);
  EXPECT_THAT(table["guns"].dump(), HasSubstr("hold fire"));
  EXPECT_THAT(table["assumptions"].get<std::string>(),
              ::testing::ContainsRegex("; a1x(a4; hit a4|d4; miss); "));
}

TEST_F(Openings, AreGroupedByIdea) {
  const nlohmann::json table =
      answer("openings skirmish --points 3 --turns 1 --games 8 --hold-fire --no-tune");
  std::set<std::string> names;
  std::size_t openings = 0;
  double last = 1;
  for (const nlohmann::json& idea : table.at("ideas")) {
    EXPECT_TRUE(names.insert(idea.at("name")).second);
    EXPECT_LE(idea.at("score"), std::exchange(last, idea.at("score")));
    EXPECT_EQ(idea.at("score"), idea.at("openings").at(0).at("score"));
    for (const nlohmann::json& opening : idea.at("openings"))
      EXPECT_EQ(opening.at("idea"), idea.at("name"));
    openings += idea.at("openings").size();
    EXPECT_THAT(idea.at("why").get<std::string>(), ::testing::ContainsRegex("turn 1 .*[0-9]"));
    const std::vector<std::string> line = idea.at("line");
    const std::vector<std::string> orders = idea.at("openings")[0].at("orders");
    EXPECT_TRUE(std::equal(orders.begin(), orders.end(), line.begin()));
    EXPECT_EQ(idea.at("passages").back().at("turn"), 3);
  }
  EXPECT_GE(names.size(), 5U);
  EXPECT_EQ(openings, table.at("openings").size());
  const nlohmann::json& second = table.at("ideas").at(1);
  EXPECT_EQ(std::ranges::count(table["ideas"][0].at("level_with"), second.at("name")) > 0,
            second["openings"][0].at("tied"));
}

TEST_F(Openings, RefuseWhatCannotBe) {
  const std::string command = "openings guns.toml ";
  expect_refusal(command + "--points 3 --hold-fire --try 'a1/E; d1-a3/N'",
                 "order 2, \"d1-a3/N\" is not legal");
  expect_refusal(command + "--points 3 --try a1-a2/N", "--hold-fire");
  expect_refusal(command + "--points 3 --try 'end; d1/E'", "comes after the end");
  expect_refusal(command + "--points 40", "its dice give 0 to 3");
  expect_refusal(command + "--try d1/E", "--try needs --points");
  expect_refusal(command + "--deployments", "has no deployment");
  expect_refusal("openings pikes.toml --points 2 --after 'counters 2'", "no activation roll");
}

TEST_F(Openings, AreTheSameResumedOrInShards) {
  must(write_file(folder + "last.toml", last_turn_on_foot()));
  for (const char* const scope : {"", " --points 2"}) {
    const std::string command = "openings last.toml" + quick + scope;
    const std::string whole = printed(command + " --threads 1");
    for (const char* const part : {"1/2", "2/2"}) run(command + " --out a --shard " + part);
    const Outcome merged = run("merge a --json");
    EXPECT_EQ(merged.out, whole);
    // A shard that has only some of a table's games cannot know which openings lead their ideas.
    EXPECT_THAT(merged.err, ::testing::ContainsRegex(*scope == 0 ? "played 0 games"
                                                                 : "played [0-9]{1,2} games"));
    EXPECT_EQ(contents("a/openings.json"), whole);
    EXPECT_THAT(contents("a/report.html"), HasSubstr("<svg"));
    shell("rm -r a");
  }
}

TEST_F(Openings, CoverDeploymentsAndHexes) {
  must(write_file(folder + "open.toml",
                  absl::StrReplaceAll(duel_of(1), {{"[blue]", "[blue]\ndeployment = 'a1-d1'"},
                                                   {"[red]", "[red]\ndeployment = 'a4-d4'"}})));
  const auto set_ups = answer("openings open.toml --deployments --side red" + quick);
  EXPECT_EQ(set_ups["openings"].size(), 3U);
  EXPECT_THAT(set_ups["assumptions"].get<std::string>(), HasSubstr("6 enemy set-ups"));
  EXPECT_EQ(answer("openings pikes.toml --points 2 --turns 1 --out hex" + quick)["openings"].size(),
            3U);
}

TEST_F(Openings, MakeABookThatVariesThePlay) {
  must(write_file(folder + "duel.toml", kDuel));
  run("openings duel.toml --points 2 --book b.toml" + quick);
  const auto position = ordering(kDuel, 2);
  Book wider = must(Book::load_for(*position, folder + "b.toml"));
  EXPECT_FALSE(wider.lines_for(*position).empty());
  wider.add(*position, "Oddities", {{{"b1/S", "end"}}, {{"c1/S", "end"}}, {{"a1/S", "end"}}});
  must(write_file(folder + "b.toml", wider.text()));
  std::set<std::string> played;
  for (int seed = 1; seed <= 25; ++seed) {
    PlayerSpec spec = must(parse_player("best:nodes=10,book=" + folder + "b.toml"));
    spec.limits.seed = seed;
    must(equip(spec, *position));
    const auto orders = orders_from(
        *position, commander_for(*position, spec, Side::blue, Commander::Scope::whole_turn));
    played.insert(position->text(orders.front()));
  }
  EXPECT_TRUE(played.contains("b1/S") && played.contains("c1/S"));
  must(write_file(folder + "moved.toml", absl::StrReplaceAll(kDuel, {{"\"c1\"", "\"d1\""}})));
  for (const std::string other : {"skirmish", "moved.toml"}) {
    expect_refusal("match " + other + " --a best:book=b.toml", "is a book for another scenario");
  }
  expect_refusal("match skirmish --a best:book=duel.toml", "is not a Vedette book");
  expect_refusal("openings skirmish --book duel.toml", "already exists");
}

TEST(Book, OfFormatOneStillOpens) {
  const auto position = ordering(kDuel, 2);
  const Book book = must(Book::load_for(*position, data_path("book-1.book")));
  EXPECT_FALSE(book.lines_for(*position).empty());
}

}  // namespace
}  // namespace vedette::testing
