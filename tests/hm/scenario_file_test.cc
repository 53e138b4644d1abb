// Scenario files as people type them.
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <gtest/gtest.h>

#include "tests/hm/tabletop.h"
#include "tests/support/hm_battle.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

// The tests of errors count on these line numbers: [map] is line 9, and [blue] line 29.
constexpr const char* kFord = R"(format = 1
name = "The ford"
rules = "hm"
turns = 12

[options]
close_combat_result = "hits-or-flank"

[map]
terrain = """
. . . . . .
. W . . T .
~ ~ ~ ~ ~ ~
. . . . . .
. . . # . .
. . . . . .
"""
height = """
0 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 1 1
0 0 0 0 1 2
0 0 0 0 0 0
"""
roads = ["c3", "c4", "c5"]
objectives = [{ at = "c4", points = 2 }]

[blue]
name = "British"
generals = ["c2"]
units = [
  { type = "infantry-muskets", at = "c2", facing = "N", quality = "elite", name = "49th Foot" },
  { type = "cavalry", at = "a1", arrives = 3 },
]

[red]
units = [{ type = "foot-artillery", at = "d6" }, { type = "light-infantry-rifles", at = "b5", hits = 1 }]

[position]
turn = 2
side = "blue"
phase = "orders"
points = 5
)";

std::string ford_with(const char* from, const char* to) {
  EXPECT_NE(std::string_view(kFord).find(from), std::string_view::npos) << from;
  return absl::StrReplaceAll(kFord, {{from, to}});
}

/// The file as the program would write it, or else the error.
std::string reading_of(const std::string& text) {
  const auto battle = read_hm(text);
  return battle.ok() ? (*battle)->write() : std::string(battle.status().message());
}

void expect_in(const std::string& text, const std::string& part) {
  EXPECT_NE(text.find(part), std::string::npos) << "no " << part << " in:\n" << text;
}

/// What an order costs in this file's position, or -1 if it is not legal.
int cost_in(const std::string& text, const char* order) {
  const std::unique_ptr<Battle> battle = must(read_hm(text));
  const absl::StatusOr<Action> action = parse_action(*battle, order);
  return action.ok() ? battle->cost(*action) : -1;
}

TEST(ScenarioFile, IsReadWithNorthAtTheTop) {
  const std::unique_ptr<Battle> battle = must(read_hm(kFord));
  EXPECT_EQ(battle->briefing().name, "The ford");
  EXPECT_EQ(battle->briefing().armies[Side::blue], "British");
  EXPECT_EQ(battle->briefing().warnings.size(), 0U);
  expect_in(battle->headline(), "5 points");
  EXPECT_EQ(cost_in(kFord, "c2-c3/N"), 1);
  EXPECT_EQ(cost_in(kFord, "c2-d2/N"), -1);
  expect_in(battle->sentence(must(parse_action(*battle, "c2-c3/N"))), "advance to c3, face north");
}

TEST(ScenarioFile, DefaultsToRegularsWithoutHitsFacingTheEnemy) {
  EXPECT_EQ(reading_of(ford_with(R"("d6")", R"("d6", facing="S", quality="regular", hits=0)")),
            reading_of(kFord));
  EXPECT_EQ(reading_of(ford_with(R"(facing = "N", )", "")), reading_of(kFord));
  EXPECT_EQ(reading_of(ford_with("turns = 12", "")), reading_of(kFord));
}

TEST(ScenarioFile, NeedsNoOptionsHeightsRoadsObjectivesGeneralsOrPosition) {
  const std::string written = reading_of(R"(rules = "hm"
map.terrain = "....\n....\n....\n...."
blue.units = [{ type = "cavalry", at = "a1" }]
red.units = [{ type = "cavalry", at = "d4" }])");
  expect_in(written, R"(close_combat_result = "flank")");
  expect_in(written, R"(activation = "special")");
  expect_in(written, "turn = 1\n");
}

TEST(ScenarioFile, ReadsTheSameHoweverItIsTyped) {
  const char* const spellings[][2] = {
      {"infantry-muskets", "Infantry_Muskets"},
      {"light-infantry-rifles", "LIGHT infantry rifles"},
      {"hits-or-flank", "Hits or_flank"},
      {R"("elite")", R"("ELITE")"},
      {R"("blue")", R"("Blue")"},
      {R"("orders")", R"("Orders")"},
      {R"("N")", R"("north")"},
      {R"("N")", R"("n")"},
      {R"("c2")", R"("C2")"},
      {R"("c4")", R"("C4")"},
      {". W . . T .", ".w..t."},
      {". W . . T .", "\t.\tW\t. . T .  "},
      {"~ ~ ~ ~ ~ ~\n", "\n~ ~ ~ ~ ~ ~\n \t\n\n"},
      {" = ", "\t=\t"},
      {"\n", "\r\n"},
      {"format",
       "\xef\xbb\xbf"
       "format"},
  };
  for (const auto& [plain, typed] : spellings) {
    EXPECT_EQ(reading_of(ford_with(plain, typed)), reading_of(kFord)) << typed;
  }
}

TEST(ScenarioFile, TakesNamesInAnyScript) {
  for (const char* name : {"Légion d'honneur", "Семёновский полк", "新選組", "الفرسان", "🐎"}) {
    const std::unique_ptr<Battle> battle = must(read_hm(ford_with("49th Foot", name)));
    expect_in(battle->sentence(must(parse_action(*battle, "c2-c3/N"))), name);
    expect_in(reading_of(battle->write()), name);
    EXPECT_EQ(must(read_hm(ford_with("The ford", name)))->briefing().name, name);
  }
}

TEST(Types, ChangeTheFiguresOfAStandardType) {
  const std::string text = StrCat(kFord, "[types.Infantry_Muskets]\nmovement = 2\n");
  EXPECT_EQ(cost_in(kFord, "c2-a2/N"), -1);
  EXPECT_EQ(cost_in(text, "c2-a2/N"), 1);
  EXPECT_EQ(cost_in(reading_of(text), "c2-a2/N"), 1);
  EXPECT_EQ(cost_in(StrCat(kFord, "[types.infantry-muskets]\ndouble_move = true"), "c2-a2/N"), 2);
}

TEST(Types, AddOneThatIsLikeAnother) {
  const std::string text = StrCat(ford_with("infantry-muskets", "Егеря"),
                                  "[types.\"Егеря\"]\nlike = \"infantry rifles\"\nrange = 4\n");
  for (const std::string& file : {text, reading_of(text)}) {
    EXPECT_EQ(cost_in(file, "fire c2"), 1);
    EXPECT_EQ(cost_in(file, "square c2"), 1);
  }
  EXPECT_EQ(cost_in(ford_with("infantry-muskets", "infantry-rifles"), "fire c2"), -1);
}

TEST(Types, H23_PowerIsAtMostFiveEvenWithAGeneral) {
  const std::string text = StrCat(R"(
map.terrain = "....\n....\n....\n...."
blue = { generals = ["a1"], units = [{ type = "cavalry", at = "a1" }] }
red.units = [{ type = "wagons", at = "a2" }]
position.phase = "close-combat"
types.cavalry.melee = 5)");
  const std::unique_ptr<Battle> battle = must(read_hm(text));
  battle->apply(must(parse_action(*battle, "hits 0")));
  expect_in(battle->sentence(must(parse_action(*battle, "hits 0"))), "5 or less");
}

TEST(Position, StartsInTheNamedPhase) {
  const std::string words = "red gun d8; blue wagons d1; red infantry g5 smoke; blue wagons g3; ";
  const std::string position = words + "[position] turn=3 side=red ";
  EXPECT_EQ(Tabletop(position + "phase=artillery").options("d8xd"), "d8xd1");
  EXPECT_EQ(Tabletop(position + "phase=orders points=2").phase(), "turn 3 red orders");
  EXPECT_EQ(Tabletop(position + "phase=fire").options(), "end, g5xg3");
  EXPECT_EQ(Tabletop("red cavalry a2; [position] side=red phase=close-combat").phase(),
            "turn 1 red close-combat");
}

TEST(Position, TheSideToMoveWentFirstUnlessItSaysNot) {
  EXPECT_EQ(Tabletop("[position] side=red points=1").play("end").phase(), "turn 1 blue activation");
  EXPECT_EQ(Tabletop("[position] side=red points=1 moved_first=false").play("end").phase(),
            "turn 2 initiative");
}

TEST(Position, UnitsMayBeInSquareOrHaveFiredOrBeenOrdered) {
  const Tabletop table("blue infantry a1 square; blue gun c1 fired; blue cavalry e1 ordered");
  EXPECT_EQ(table.at("a1"), "blue N square");
  EXPECT_EQ(table.options("c1"), "");
  EXPECT_EQ(table.options("e1"), "");
}

TEST(Position, MarkersOfASideThatHasHadItsTurnDoNotBindItInTheNext) {
  Tabletop table(
      "blue cavalry d4 ordered fought exploited entered_woods; red wagons d5; woods d5; "
      "blue infantry a1 hits=1 ordered; blue general a1 moved rallied; "
      "[position] side=red moved_first=false points=0");
  table.play("end, first blue, points 3");
  EXPECT_TRUE(table.can("Ga1-a2"));
  EXPECT_TRUE(table.can("rally a1"));
  EXPECT_TRUE(table.play("end, hits 0, hits 2").can("exploit d4-d5/N"));
}

TEST(Position, OrdersCanBeginWithoutOne) {
  const Tabletop table("opening; blue gun d1 S; red gun d8");
  const std::unique_ptr<Battle> blue = table.battle().clone();
  must(blue->begin_orders(std::nullopt, 4));
  expect_in(blue->write(), "turn = 1\nside = \"blue\"\nphase = \"orders\"\npoints = 4");
  const std::unique_ptr<Battle> red = table.battle().clone();
  must(red->begin_orders(Side::red, 4));
  expect_in(red->write(), "turn = 1\nside = \"red\"\nphase = \"orders\"\npoints = 4");
  EXPECT_TRUE(parse_action(*red, "d8-d7/S").ok());
}

TEST(Position, EveryStepOfATurnIsWrittenAndReadBack) {
  Tabletop table(
      "opening; blue mortars a1; red gun a6 militia; blue infantry g3; red light g5; "
      "blue cavalry b5 E; blue general b5; blue cavalry e5 W; red infantry d5; "
      "red wagons h8 arrives=2; objective d5");
  for (const char* action : {"first blue", "a1xa6", "hit a6", "end", "first blue", "points 3",
                             "fire g3", "b5-c5/E", "end", "g3xg5", "hit g5", "stand d5",
                             "allot c5 e5", "hit e5", "hits 1", "hits 0", "exploit c5-d5/N"}) {
    const std::string written = table.play(action).battle().write();
    const std::unique_ptr<Battle> copy = must(read_hm(written));
    EXPECT_EQ(copy->write(), written) << action;
    EXPECT_EQ(copy->headline(), table.battle().headline()) << action;
  }
}

struct Mistake {
  const char* right;
  const char* wrong;
  int line;
  const char* cause;
};

void check_mistakes(std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    const std::string text = ford_with(mistake.right, mistake.wrong);
    for (const char* line_end : {"\n", "\r\n"}) {
      const std::string error = reading_of(absl::StrReplaceAll(text, {{"\n", line_end}}));
      EXPECT_EQ(error.substr(0, error.find(' ')), StrCat("test.toml:", mistake.line, ":")) << error;
      expect_in(error, mistake.cause);
    }
  }
}

TEST(Errors, DiceThatAStepHasNoUseForAreRefusedAndNotDropped) {
  for (const char* key : {"hits_on_defender = 1", R"(dice = [{ against = "S" }])"}) {
    expect_in(reading_of(StrCat(R"(
      rules = "hm"
      map.terrain = "....\n....\n....\n...."
      blue.units = [{ type = "cavalry", at = "b2" }]
      red.units = [{ type = "cavalry", at = "d4" }]
      position.phase = "close-combat"
      position.combat = { step = "exploit", at = "b3", attackers = ["S"], )",
                                key, " }")),
              "belongs to a combat's rolls and retreats");
  }
}

TEST(Errors, AnUnknownKeyGetsItsLineAndTheNearestSpelling) {
  check_mistakes({
      {"turns =", "trns =", 4, R"("trns"; did you mean "turns"?)"},
      {"close_combat_result", "close_combat", 7, R"(did you mean "close_combat_result"?)"},
      {"roads", "road", 26, R"("road"; did you mean "roads"?)"},
      {"points = 2", "pionts = 2", 27, R"(did you mean "points"?)"},
      {"generals", "general", 31, R"(did you mean "generals"?)"},
      {"arrives", "arives", 34, R"(did you mean "arrives"?)"},
      {"[red]", "[read]", 37, R"(did you mean "red"?)"},
      {"phase", "fase", 43, R"(did you mean "phase"?)"},
      {"points = 5", "[types.cavalry]\nmele = 2", 45, R"(did you mean "melee"?)"},
  });
}

TEST(Errors, AnUnknownValueGetsItsLineAndTheNearestSpelling) {
  check_mistakes({
      {"hits-or-flank", "flanks", 7, R"("flanks"; did you mean "flank"?)"},
      {"points = 2", R"(owner = "rde")", 27, R"(did you mean "red"?)"},
      {R"("N")", R"("nort")", 33, R"(did you mean "north"?)"},
      {"elite", "elit", 33, R"(did you mean "elite"?)"},
      {R"("cavalry")", R"("calvary")", 34, R"("calvary"; did you mean "cavalry"?)"},
      {R"("orders")", R"("order")", 43, R"(did you mean "orders"?)"},
      {"points = 5", "[types.calvary]\nmelee = 2", 44, R"(did you mean "cavalry"?)"},
      {"points = 5", "[types.uhlans]\nlike = 'cavalr'", 45, R"(did you mean "cavalry"?)"},
  });
}

TEST(Errors, AFaultInAMapGetsTheLineOfItsRow) {
  check_mistakes({
      {"~ ~ ~ ~ ~ ~", "~ ~ ~ ~ ~", 13, "ragged"},
      {"~ ~ ~ ~ ~ ~", "\n\n~ ~ ~ ~ ~ ~ ~\n", 15, "ragged"},
      {". W . . T .", ". F . . T .", 12, R"("F" on b5)"},
      {". W . . T .", ". W . … T .", 12, "no map symbol"},
      {"0 0 0 0 1 2", "0 0 0 0 1 4", 23, R"("4" on f2)"},
      {"0 0 0 0 1 2\n", "", 18, "6x5"},
  });
}

TEST(Errors, H1_AFigureInTheWrongPlaceGetsItsLineAndSquare) {
  check_mistakes({
      {R"("a1", arrives = 3)", R"("c2")", 34, "two units are on c2"},
      {R"("d6")", R"("c2")", 38, "two units are on c2"},
      {R"("a1")", R"("g1")", 34, R"("g1" is not on this map)"},
      {R"("a1")", R"("d2")", 34, "d2 is impassable"},
      {R"("c5")", R"("c7")", 26, R"("c7" is not on this map)"},
      {R"(["c2"])", R"(["d6"])", 31, "enemy unit"},
  });
}

TEST(Errors, AValueOfTheWrongKindOrSizeGetsItsLineAndKey) {
  check_mistakes({
      {"format = 1", "format = 2", 1, "newer"},
      {R"("The ford")", R"("The ford)", 2, "no closing quotes"},
      {"turns = 12", R"(turns = "a dozen")", 4, R"("turns" must be a whole number)"},
      {R"(type = "cavalry", )", "", 34, R"("type" is missing)"},
      {"hits = 1", "hits = 2", 38, "destroyed"},
      {"hits = 1", "square = true", 38, "only line infantry"},
      {"hits = 1", "fired = true", 38, "only a gun"},
      {"turn = 2", "turn = 13", 41, "from 1 to 12"},
      {"points = 5", "points = -1", 44, R"("points" must be)"},
  });
}

}  // namespace
}  // namespace vedette::testing
