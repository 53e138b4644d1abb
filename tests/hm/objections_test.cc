// What a player is told of a decision that the rules forbid.
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include <set>

#include "gamestate/grid/square.h"
#include "tests/hm/tabletop.h"
#include "tests/support/hm_battle.h"
#include "tests/support/made_up.h"

namespace vedette::testing {
namespace {

struct Refusal {
  const char* position;
  const char* played;
  const char* typed;
  const char* cause;
};

void expect_refusals(std::initializer_list<Refusal> refusals) {
  for (const auto& [position, played, typed, cause] : refusals) {
    Tabletop table(position);
    EXPECT_FALSE(table.play(played).can(typed)) << position << ": " << typed;
    EXPECT_THAT(table.battle().objection(typed).value_or(""), ::testing::HasSubstr(cause))
        << position << ": " << typed;
  }
}

TEST(Objections, NamesWhatStopsAMove) {
  expect_refusals({
      {"blue infantry c2", "", "c2-c4/N", "2 steps, and it moves at most 1 (H8)"},
      {"blue infantry c2; road c2 c4", "", "c2-c4/N", "if it keeps to the road (H8)"},
      {"blue infantry c2; impassable c3", "", "c2-c3/N", "c3 is impassable (H2)"},
      {"blue infantry c2; blue gun c3", "", "c2-c3/N", "on c3 is in the way (H8)"},
      {"blue infantry c2; height 2 c3", "", "c2-c3/N", "one level at most (H10)"},
      {"blue heavy-cavalry c2; woods c3 c4", "", "c2-c4/N", "one woods square in a turn (H10)"},
      {"blue heavy-cavalry c2; river c3", "", "c2-c4/N", "entering a river (H9)"},
      {"blue heavy-cavalry c2; blue gun c3", "", "c2-c4/N", "its own side are in the way (H8)"},
      {"blue heavy-cavalry c2; red gun d3", "", "c2-c4/N", "past a square beside it (H9)"},
      {"blue heavy-cavalry c2; impassable c3", "", "c2-c4/N", "impassable ground is in the way"},
      {"blue gun c2; red infantry c4", "", "c2-c3/N", "never move adjacent to the enemy (H9)"},
      {"blue infantry c2; red gun c4", "", "c2-c3/E", "must face an adjacent enemy unit (H9)"},
      {"blue light c2; [position] points=1", "", "c2-c4/N", "2 points, and the side has 1 left"},
      {"blue infantry c2", "", "c2/N", "faces that way already (H9)"},
      {"blue infantry c2", "", "c2-c2/E", R"(it is written "c2/E")"},
      {"blue infantry c2", "", "c2-c9/N", "c9 is not on this map (H1)"},
      {"blue infantry c2", "", "d2-d3/N", "there is no unit on d2"},
      {"red infantry c7", "", "c7-c6/S", "is the enemy's"},
      {"blue infantry c2", "c2-c3/N", "C3 - c4/n", "has had its order for this turn (H7)"},
      {"blue gun c2 fired", "", "c2-c3/N", "takes no order this turn (H6)"},
      {"blue infantry c2; [position] points=0", "", "c2/E", "the side has 0 left (H7)"},
      {"blue infantry c2", "end", "c2/E", "dice are to be thrown first (H5)"},
  });
}

TEST(Objections, NamesWhatStopsAnyOtherOrder) {
  expect_refusals({
      {"blue infantry c2; blue cavalry d2", "", "swap c2 d2", "infantry can swap (H11)"},
      {"blue infantry c2; blue light d3", "", "swap c2 d3", "two adjacent units"},
      {"blue infantry c2; blue light d2; height 2 d2", "", "swap c2 d2", "heights differ"},
      {"blue infantry c2; blue light d2", "", "swap d2 c2", R"(it is written "swap c2 d2")"},
      {"blue infantry c2", "", "fire c2", "no target within its arc, range and sight (H12)"},
      {"blue gun c2; red gun c5", "", "fire c2", "in the artillery phase, with no order (H6)"},
      {"blue infantry c2; red gun c4", "", "c2xc4", "(H5). Turn 1 of 12: Blue to give orders"},
      {"blue infantry c2 hits=1", "", "rally c2", "needs a general"},
      {"blue infantry c2 hits=1; blue general c2 rallied", "", "rally c2", "only one unit"},
      {"blue light c2", "", "square c2", "only line infantry forms square (H13)"},
      {"blue general c2", "", "Gc2-c6", "4 steps, and a general rides at most 3 (H14)"},
      {"blue general c2; red gun c5", "", "Gc2-c4", "alone beside the enemy (H14)"},
      {"blue general c2; blue gun c2", "c2-c3/N", "Gc3-c2", "alone or with his unit (H15)"},
      {"blue infantry c8", "", "exit c8", "does not let this unit leave the field (S8)"},
      {"[blue] exits=e8; blue gun c8 exit_points=1", "", "exit c8", "not one of its exits (S8)"},
      {"blue infantry c2", "", "place c2-c3/N", "only in deployment"},
      {"opening; [blue] deployment=a1-b1", "", "a1-b1/N", R"(can only "place")"},
      {"opening; [blue] deployment=a1-b1", "", "place a1-c1/N", "outside the side's zone (S14)"},
      {"opening; [blue] deployment=a1-b1", "place a1/E", "place a1/S", "placed already (S14)"},
  });
}

TEST(Objections, NamesWhatStopsADecisionInCloseCombat) {
  const char* const front = "blue infantry c4; red infantry c5";
  const char* const lights = "blue infantry c4; red light c5";
  const char* const charge = "blue cavalry c4; red wagons c5 militia; red gun h8; red gun g8";
  const char* const won = "end, hits 0, hits 1";
  const char* const repulsed = "end, stand c5, hits 0, hits 0";
  expect_refusals({
      {front, "end", "end", R"(must "stand" (H21))"},
      {front, "end", "square c5", "every attacker is cavalry (H21)"},
      {front, "end", "evade c5-c6/S", "do not evade (H21)"},
      {front, "end", "face c5/E", "only towards an attacker (H21)"},
      {"blue infantry c4; red infantry c5 E", "end", "defensive-fire c5", "to its front (H21)"},
      {lights, "end", "evade c5-c6/N", "its last step (H50)"},
      {lights, "end", "evade c5-c7/S", "at most 1 step"},
      {front, repulsed, "retreat c4-c2", "a retreat is one step (H25)"},
      {front, repulsed, "end", "must retreat (H25)"},
      {"blue infantry c4 E; red infantry d4 W", "end, stand d4, hits 0, hits 0", "retreat c4-c5",
       "only if it has no other way (H25)"},
      {charge, won, "exploit c4-d4/N", "only into c5"},
      {charge, won, "c4-c5/N", "only in a side's orders phase (H5)"},
  });
}

TEST(Objections, LeavesWhatIsNotNotationToTheSpellingChecker) {
  const Tabletop table("blue infantry c2");
  for (const char* text : {"", "c2", "c2-c3", "c2-c3/north", "c2-c3/Q", "fier c2", "swap c2", "x",
                           "c2x", "exit", "c0-c1/N", "c2-c99999999999/N", "fire c2 c4", "\xff/N"}) {
    EXPECT_EQ(table.battle().objection(text), std::nullopt) << text;
  }
}

/// Any form of the notation, about squares that make it likely to be nearly legal.
std::string near_miss(const Battle& battle, Random& random) {
  static constexpr std::array kForms{
      "1-2/3",     "1-2/3",     "1/3",        "swap 1 2",        "fire 1",        "rally 1",
      "square 1",  "G1-2",      "1x2",        "stand 1",         "face 1/3",      "evade 1-2/3",
      "fight 1",   "exit 1",    "end",        "retreat 1-2",     "exploit 1-2/3", "place 1-2/3",
      "place 1/3", "allot 1 2", "place G1-2", "defensive-fire 1"};
  const Action open = random.pick(battle.actions());
  const Scene scene = battle.scene();
  const auto stray = [&](Square at, int steps) {
    for (; steps > 0; --steps) at = step(at, random.pick(kFacings));
    return Square{std::max(0, at.file), std::max(0, at.rank)};
  };
  const auto anyone = [&] { return random.pick(scene.units).at; };
  const Square from = random.chance(0.7) ? battle.gesture(open).from.value_or(anyone()) : anyone();
  const Square to = random.chance(0.8) ? stray(from, random.between(1, 4)) : anyone();
  std::string form = random.pick(kForms);
  // Mostly of the kind that is open, since the others all fail in one way.
  for (int tries = 0; tries < 12 && form.substr(0, 3) != battle.text(open).substr(0, 3); ++tries) {
    form = random.pick(kForms);
  }
  return absl::StrReplaceAll(
      form,
      {{"1", name_of(from)}, {"2", name_of(to)}, {"3", std::string(random.pick(kFacingLetters))}});
}

/// Armies that move at random seldom meet, so this mostly takes an order that leads to fighting.
Action pugnacious_choice(const Battle& battle, Random& random) {
  const ActionList actions = battle.actions();
  Action action = random.pick(actions);
  for (int tries = 0; tries < 6 && battle.moment().ordering; ++tries) {
    if (battle.sentence(action).find("advance") != std::string::npos) break;
    action = random.pick(actions);
  }
  return action;
}

void check_objections(const Battle& battle, Random& random, std::set<std::string>& rules_cited) {
  std::set<std::string> legal;
  for (const Action action : battle.actions()) legal.insert(battle.text(action));
  for (int i = 0; i < 25; ++i) {
    const std::string text = near_miss(battle, random);
    const std::optional<std::string> cause = battle.objection(text);
    ASSERT_EQ(cause.has_value(), !legal.contains(text))
        << text << ": " << cause.value_or("") << "\n"
        << battle.write();
    if (!cause || cause->starts_with("there is no") ||
        cause->find(" has no unit on ") != std::string::npos || cause->ends_with("this map") ||
        cause->ends_with("this scenario") || cause->starts_with("the rules allow"))
      continue;
    const std::size_t rule = std::min(cause->find("(H"), cause->find("(S"));
    ASSERT_NE(rule, std::string::npos) << *cause;
    rules_cited.insert(cause->substr(rule, cause->find(')', rule) - rule));
  }
}

TEST(Objections, ObjectsToEveryWellFormedDecisionThatIsIllegalAndToNoOther) {
  std::set<std::string> rules_cited;
  for (int seed = 0; seed < 24 && !HasFailure(); ++seed) {
    const std::unique_ptr<Battle> battle = must(read_hm(made_up_mission("hm", seed)));
    for (Random random(seed); battle->actor() != Actor::nobody && !HasFailure();) {
      if (battle->actor() == Actor::dice) {
        battle->apply(draw(battle->outcomes(), random));
        continue;
      }
      check_objections(*battle, random, rules_cited);
      battle->apply(pugnacious_choice(*battle, random));
    }
  }
  EXPECT_GE(rules_cited.size(), 22U) << "the games reach too few of the rules";
}

}  // namespace
}  // namespace vedette::testing
