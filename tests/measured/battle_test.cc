// What the measured games share: files, victory, rolled events, perft and the golden playthroughs.
#include <absl/strings/str_replace.h>

#include "evaluators/featherstone/tactics.h"
#include "evaluators/measured/features.h"
#include "evaluators/mexican/tactics.h"
#include "gamestate/core/status.h"
#include "libai/match/harness.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tests/measured/tabletop.h"
#include "tests/support/golden.h"
#include "tests/support/made_up.h"
#include "tests/support/perft.h"

namespace vedette::testing {
namespace {

using measured::Step;
using ::testing::HasSubstr;

constexpr std::array kBattles{"palo-alto", "lindenfeld", "lindenfeld-tangled"};
constexpr std::array kRules{"1846", "featherstone"};

static_assert(std::is_trivially_copyable_v<measured::State>);

/// Plays by the script, with some decisions at random, and shows `visit` every state.
void play_out(const Battle& start, std::uint64_t seed,
              const std::function<void(const Battle&)>& visit) {
  Random random(seed);
  const std::unique_ptr<Battle> battle = start.clone();
  Commander script =
      commander_for(start, must(parse_player("script")), Side::blue, Commander::Scope::whole_turn);
  for (visit(*battle); battle->actor() != Actor::nobody && !::testing::Test::HasFailure();
       visit(*battle)) {
    if (battle->actor() == Actor::dice) {
      battle->apply(draw(battle->outcomes(), random));
    } else {
      battle->apply(random.chance(0.15) ? random.pick(battle->actions())
                                        : script.decide(*battle).action);
    }
  }
}

std::unique_ptr<Battle> made_up(std::string_view rules, std::uint64_t seed) {
  return must(read_battle(made_up_battle(rules, seed), "made up"));
}

TEST(MeasuredPerft, CountsAreUnchanged) {
  std::string counts;
  for (const char* name : kBattles) {
    const std::unique_ptr<Battle> battle = must(load_battle(name));
    counts += name;
    for (int depth = 1; depth <= (battle->actor() == Actor::dice ? 5 : 3); ++depth) {
      counts += absl::StrFormat(" %d", perft(*battle, depth));
    }
    counts += '\n';
  }
  for (const char* name : {"1846-melee.toml", "featherstone-charges.toml"}) {
    const std::unique_ptr<Battle> battle = must(load_battle(data_path("measured/") + name));
    counts += absl::StrFormat("%s %d\n", name, perft(*battle, 5));
  }
  expect_golden("measured-perft.txt", counts);
}

TEST(MeasuredGolden, Playthroughs) {
  for (const std::string name : kBattles) {
    const MatchPlan plan{.scenarios = {must(load_battle(name))},
                         .a = must(parse_player("script")),
                         .b = must(parse_player("greedy"))};
    std::string story;
    play_game(plan, 0, [&](const Battle& battle, const Verdict& verdict) {
      story += absl::StrFormat("%-18s %s\n", battle.text(verdict.action),
                               battle.sentence(verdict.action));
      for (const std::string& event : battle.consequences(verdict.action)) {
        story += absl::StrFormat("%20s %s\n", "", event);
      }
    });
    expect_golden(name + ".txt", story);
  }
}

TEST(MeasuredBattles, MadeUpOnesStaySoundAndSurviveWritingAndReading) {
  for (const char* rules : kRules) {
    for (int seed = 0; seed < 60; ++seed) {
      Random sample(seed);
      play_out(*made_up(rules, seed), seed, [&](const Battle& battle) {
        ASSERT_EQ(battle.fault(), std::nullopt) << battle.write();
        if (!sample.chance(0.02)) return;
        EXPECT_EQ(must(read_battle(battle.write(), "written"))->hash(), battle.hash())
            << battle.write();
      });
    }
  }
}

/// As a person at a table might, whatever the game was in the middle of.
TEST(MeasuredBattles, GoOnWhenAUnitIsStruckOutOfAWrittenPosition) {
  int altered = 0;
  for (const char* rules : kRules) {
    for (int seed = 0; seed < 12; ++seed) {
      Random random(seed);
      play_out(*made_up(rules, seed), seed, [&](const Battle& battle) {
        const auto& state = state_of(battle);
        const auto victim = random.chance(0.5) ? state.clock.unit : state.clock.target;
        if (victim == UnitId::none || !random.chance(0.1)) return;
        const std::string at =
            absl::StrFormat("at = \"%s\", facing", hex::name_of(state[victim].at));
        const std::string text =
            absl::StrReplaceAll(battle.write(), {{at, "destroyed = true, " + at}});
        play_out(*must(read_battle(text, "altered")), 1,
                 [](const Battle& on) { ASSERT_EQ(on.fault(), std::nullopt); });
        ++altered;
      });
    }
  }
  EXPECT_GT(altered, 40);
}

TEST(MeasuredBattles, OrdersAreAsThePlannerAssumes) {
  for (const char* name : kBattles) {
    play_out(*must(load_battle(name)), 1, [](const Battle& battle) {
      if (!battle.moment().ordering) return;
      for (const Action order : battle.actions()) {
        const std::unique_ptr<Battle> next = battle.clone();
        next->apply(order);
        ASSERT_EQ(next->moment().ordering, battle.text(order) != "end");
        if (!next->moment().ordering) continue;
        ASSERT_LT(next->moment().orders_left, battle.moment().orders_left) << battle.text(order);
      }
    });
  }
}

template <measured::Tactics T>
void expect_features_afresh(const Battle& start) {
  using Counts = std::map<std::pair<int, int>, int>;
  const auto add = [](absl::Span<const network::Change> changes, Counts& counts) {
    for (const network::Change change : changes) {
      EXPECT_LT(change.row, measured::Features<T>::kLayout.pieces.all());
      counts[{change.piece, change.row}] += change.sign;
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
  };
  const auto& game = dynamic_cast<const typename T::Game&>(game_of(start));
  measured::Features<T> running(game);
  Counts kept;
  play_out(start, 2, [&](const Battle& battle) {
    add(running.look_at(state_of(battle)), kept);
    Counts fresh;
    add(measured::Features<T>(game).look_at(state_of(battle)), fresh);
    ASSERT_EQ(kept, fresh);
  });
}

TEST(MeasuredFeatures, DoNotDependOnWhatWasSeenBefore) {
  for (const char* name : kBattles) {
    const std::unique_ptr<Battle> start = must(load_battle(name));
    start->briefing().rules == "1846" ? expect_features_afresh<mexican::Tactics>(*start)
                                      : expect_features_afresh<featherstone::Tactics>(*start);
  }
}

TEST(MeasuredVictory, ObjectivesAndLossesDecideAfterTheLastTurn) {
  for (const char* rules : kRules) {
    const Layout layout{.blue = "{type='infantry', at='c3'}",
                        .red = "{type='infantry', at='a16'}",
                        .map = "objectives = [{at='c4', points=2}, {at='a1', owner='red'}]",
                        .turns = 1};
    EXPECT_EQ(Tabletop(rules, layout).until(Step::over).battle().score(), 0);
    EXPECT_THAT(Tabletop(rules, layout).play("c3-c4/N").until(Step::over).battle().headline(),
                HasSubstr("victory for Blue, on points, 2 to 1"));
  }
}

TEST(MeasuredVictory, ASideBreaksAtHalfOfThoseThatHaveArrived) {
  const Layout layout{"{type='artillery', at='c3'}",
                      "{type='infantry', at='c5'}, {type='infantry', at='a16', arrives=5}"};
  const std::unique_ptr<Battle> battle = must(read_battle(
      absl::StrReplaceAll(file_for("featherstone", layout), {{"break_point = 1", ""}}), "test"));
  for (const char* text : {"end", "next", "c3xc5", "routs"})
    battle->apply(must(parse_action(*battle, text)));
  EXPECT_THAT(battle->headline(), HasSubstr("victory for Blue, whose enemy has broken"));
}

TEST(MeasuredArrivals, ComeOnAtTheNearestHexThatIsClearOfTheEnemy) {
  for (const char* rules : kRules) {
    Tabletop table(
        rules, {"{type='infantry', at='c1', arrives=2}", "{type='infantry', at='c2', facing='N'}"});
    EXPECT_TRUE(table.is_empty("c1"));
    const measured::Unit& unit = table.next_turn().state().units[0];
    EXPECT_TRUE(unit.on_field());
    EXPECT_EQ(hex::distance(unit.at, hex::cell({2, 0})), 2);
  }
}

TEST(MeasuredFiles, NameWhatIsWrong) {
  const auto error = [](const char* rules, const std::string& unit, const char* keys = "") {
    const Layout layout{.blue = unit, .red = "{type='infantry', at='c9'}", .blue_keys = keys};
    return message_of(read_battle(file_for(rules, layout), "f").status());
  };
  EXPECT_THAT(error("1846", "{type='lancers', at='c3'}"),
              HasSubstr("valid: infantry, skirmishers, heavy-cavalry"));
  EXPECT_THAT(error("1846", "{type='infantry', at='c9'}"), HasSubstr("two units are on c9"));
  EXPECT_THAT(error("1846", "{type='howitzer', at='c3', weapon='rifle'}"),
              HasSubstr("given by its type"));
  EXPECT_THAT(error("1846", "{type='howitzer', at='c3', formation='square'}"),
              HasSubstr("only infantry"));
  EXPECT_THAT(error("featherstone", "{type='infantry', at='c3', quality='elite'}"),
              HasSubstr("unknown key"));
  EXPECT_THAT(error("featherstone", "{type='infantry', at='c3'}", "generals = ['c3']"),
              HasSubstr("no generals"));
  const Tabletop idle("featherstone",
                      {"{type='infantry', at='c3', class='A'}", "{type='infantry', at='c9'}"});
  EXPECT_THAT(idle.battle().briefing().warnings.at(0), HasSubstr("tangled-mass"));
}

TEST(MeasuredFiles, TakeAFacingInLettersOrInWords) {
  for (const std::string facing : {"NE", "north-east", "Northeast"}) {
    const Tabletop table("1846", {"{type='infantry', at='c3', facing='" + facing + "'}",
                                  "{type='infantry', at='c9'}"});
    EXPECT_EQ(table["c3"].facing, Hexside::ne);
  }
}

TEST(MeasuredResolvers, RollEachResultAsOftenAsTheirOddsSay) {
  constexpr int kRolls = 1000;
  Random dice(1);
  for (const auto& [rules, event] :
       {std::pair{"1846", "fire nation=us weapon=musket inches=12 bases=2 target=artillery"},
        {"1846",
         "melee attacker=us,line,infantry defender=mexican,elite,infantry defender_general=yes"},
        {"featherstone", "fire firer=artillery target=cavalry inches=9 changed_face=yes"},
        {"featherstone", "melee attacker=cavalry defender=infantry"},
        {"featherstone", "charge changed_face=yes"},
        {"featherstone", "recover"},
        {"tangled-mass", "charge attacker=cavalry defender=infantry class=D"}}) {
    std::map<std::string, int> counts;
    for (int i = 0; i < kRolls; ++i) {
      const Resolution rolled = must(ask(rules, event, &dice));
      ASSERT_FALSE(rolled.working.empty());
      ++counts[rolled.result];
    }
    for (const auto& [result, count] : counts) {
      const double mean = kRolls * chance_of(rules, event, result);
      EXPECT_NEAR(count, mean, 4 * std::sqrt(mean)) << event << ": " << result;
    }
  }
}

}  // namespace
}  // namespace vedette::testing
