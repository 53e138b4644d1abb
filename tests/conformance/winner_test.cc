// Who wins, when more than one thing could end the battle.
#include "gamestate/scenario/files.h"
#include "libai/service/session/saved_game.h"
#include "tests/conformance/bare_field.h"
#include "tools/selfplay/record.h"

namespace vedette::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

enum class Ending : std::uint8_t {
  last_turn,
  nightfall,
  both_exhausted,
  blue_marches_off,
  red_marches_off,
  blue_breaks,
  red_breaks,
  blue_wiped_out,
  red_wiped_out,
  blue_meets_condition,
  red_meets_condition,
};

/// Each row is an ending, and has a letter for its coming in the same turn as each earlier one, and
/// then for its coming alone. One side has a condition that it meets `at_end`.
///
///   b, r   that side wins
///   e      it is the end, so the side with that condition wins
///   B, R   that side wins outright, but it is also the end: a draw, if the enemy has that
///   condition d      a draw
///   -      the two cannot come together
constexpr std::array<std::string_view, 11> kWinners{
    "e",            // last_turn
    "ee",           // nightfall
    "eee",          // both_exhausted
    "eeee",         // blue_marches_off
    "eeeee",        // red_marches_off
    "rr-rrr",       // blue_breaks
    "bb-bbeb",      // red_breaks
    "rrr-rrer",     // blue_wiped_out
    "bbbb-ebeb",    // red_wiped_out
    "BbBBBbbbbb",   // blue_meets_condition
    "RrRRRrrrrdr",  // red_meets_condition
};

std::optional<Side> winner_for(char letter, Side at_end) {
  if (letter == 'e') return at_end;
  const Side side = absl::ascii_tolower(letter) == 'b' ? Side::blue : Side::red;
  if (letter == 'd' || (absl::ascii_isupper(letter) && side != at_end)) return std::nullopt;
  return side;
}

/// Each side has lost one of its two units already, and that is all that any condition asks.
Keys field_with(const std::set<Ending>& endings, Side at_end) {
  Keys keys{.turns = endings.contains(Ending::last_turn) ? 1 : 4};
  if (endings.contains(Ending::nightfall)) keys.options = "ends = { from = 1, on = 1 }";
  keys.blue_units = keys.red_units = "{ type = FOOT, destroyed = true }";
  const bool tired = endings.contains(Ending::both_exhausted);
  for (const Side side : kSides) {
    const auto has = [&](Ending blues, Ending reds) {
      return endings.contains(side == Side::blue ? blues : reds);
    };
    std::string& army = side == Side::blue ? keys.blue : keys.red;
    army = absl::StrFormat(
        "break_point = %s\nwhen_broken = \"%s\"\nwins_if = [%s%s]\n",
        tired || has(Ending::blue_breaks, Ending::red_breaks) ? "0.5" : "1",
        tired ? "exhausted" : "loses",
        has(Ending::blue_meets_condition, Ending::red_meets_condition) ? "{ destroyed = 1 }," : "",
        side == at_end ? "{ destroyed = 1, at_end = true }" : "");
    if (has(Ending::blue_wiped_out, Ending::red_wiped_out)) keys.foot[side] = "destroyed = true";
    if (has(Ending::blue_marches_off, Ending::red_marches_off)) {
      keys.foot[side] = "left = true, exit_points = 1";
      army += R"(exits = "a4")";
    }
  }
  return keys;
}

class Winner : public OnABareField {
 protected:
  /// Requires that it is all over in turn 1.
  static std::optional<Side> winner(const Keys& keys) {
    Table game = table(keys);
    EXPECT_THAT(game.result(), HasSubstr("Turn 1 of"));
    return game.battle().result().winner;
  }
};

TEST_P(Winner, OfAnyTwoEndingsInOneTurn) {
  for (std::size_t row = 0; row < kWinners.size(); ++row) {
    ASSERT_EQ(kWinners[row].size(), row + 1);
    for (std::size_t column = 0; column <= row; ++column) {
      if (kWinners[row][column] == '-') continue;
      for (const Side at_end : kSides) {
        const Keys keys =
            field_with({static_cast<Ending>(row), static_cast<Ending>(column)}, at_end);
        SCOPED_TRACE(scenario_for(GetParam(), keys));
        EXPECT_EQ(winner(keys), winner_for(kWinners[row][column], at_end));
      }
    }
  }
}

TEST_P(Winner, IsNotTheBrokenSideThatIsLeftWithTheObjectives) {
  Keys keys = field_with({Ending::blue_marches_off, Ending::red_breaks}, Side::red);
  keys.objectives = R"({ at = "d4" })";
  keys.red = "break_point = 0.5\nwins_if = { holds = \"d4\" }";
  EXPECT_EQ(winner(keys), Side::blue);
}

TEST_P(Winner, SurvivesAloneUntilTheEnd) {
  const Keys keys{.red = R"(wins_if = { survives = "Chest" })",
                  .red_units = R"({ type = FOOT, at = "f8", name = "Chest" })"};
  EXPECT_EQ(table(keys).result(), "Turn 4 of 4: victory for Red, by not losing Chest at the end");
  EXPECT_THAT(warnings(keys), IsEmpty());
  Table again(must(read_battle(table(keys).battle().write(), "written")));
  EXPECT_THAT(again.result(), HasSubstr("Turn 4 of 4: victory for Red"));
}

TEST_P(Winner, BeforeAnyOrderIsWarnedOf) {
  const auto warned = Contains(HasSubstr("before any order is given"));
  EXPECT_THAT(warnings({.objectives = R"({ at = "d4", owner = "blue" })",
                        .blue = R"(wins_if = { holds = "d4" })"}),
              warned);
  EXPECT_THAT(warnings({.red = R"(wins_if = { survives = "Chest", by_turn = 3 })",
                        .red_units = R"({ type = FOOT, at = "f8", name = "Chest" })"}),
              warned);
  EXPECT_THAT(warnings(field_with({Ending::red_breaks}, Side::red)), warned);
  EXPECT_THAT(warnings(field_with({Ending::last_turn}, Side::red)), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, Winner, every_rule_set(), rule_set_of_test);

TEST(Banners, WinWhateverTheEnemyDoesWhenBrokenAndWhateverElseEndsTheBattle) {
  for (const std::string_view fate : kWhenBrokenNames) {
    for (const Ending other : {Ending::last_turn, Ending::nightfall, Ending::red_marches_off,
                               Ending::blue_marches_off, Ending::red_breaks}) {
      Keys keys = field_with({other}, Side::red);
      keys.blue += "\nbanners = 1";
      keys.red = absl::StrReplaceAll(keys.red, {{"loses", std::string(fate)}});
      Table game(must(read_battle(scenario_for("ecw", keys), "test")));
      EXPECT_THAT(game.result(), HasSubstr("victory for Blue")) << scenario_for("ecw", keys);
      EXPECT_EQ(game.battle().moment().turn, 1);
    }
  }
}

/// These were made by 0.2, and each would now end at another time or with another winner.
class StoredGame : public ::testing::TestWithParam<const char*> {
 protected:
  static std::string path(const char* ending) {
    return data_path(absl::StrCat("endings-0.2/", GetParam(), ending));
  }
};

TEST_P(StoredGame, ReplaysFromItsRecordWithItsOwnResult) {
  int old_endings = 0;
  must(read_record(path(".jsonl"), std::nullopt, [&](const RecordedGame& game) {
    const std::unique_ptr<Battle> battle = game.start->clone();
    for (const Action action : game.actions) battle->apply(action);
    EXPECT_EQ(battle->score(), game.blue_score);
    old_endings += game.start->scenario().ends_as_in_0_2 ? 1 : 0;
  }));
  EXPECT_GT(old_endings, 0);
}

TEST_P(StoredGame, OpensFromItsSaveWithEveryStep) {
  const std::string save = must(read_file(path(".toml"), 1 << 20));
  const session::Session game = must(session::open_text(save, "save")).saved.value();
  EXPECT_EQ(game.steps().size(), parse_document(save).at("saved_game").list("steps").size());
  const session::Session again = must(session::open_text(write_save(game), "save")).saved.value();
  EXPECT_EQ(again.battle().write(), game.battle().write());
}

INSTANTIATE_TEST_SUITE_P(All, StoredGame,
                         ::testing::Values("last-turn-break", "fights-on-banners",
                                           "survives-alone"));

}  // namespace
}  // namespace vedette::testing
