// Books as files: their mistakes, their doubts, and their travels with a battle.
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "gamestate/book/file/doubts.h"
#include "gamestate/book/file/reader.h"
#include "gamestate/book/text/primer.h"
#include "gamestate/scenario/identity.h"
#include "libai/rules/made_up_book.h"
#include "libai/study/what_if.h"
#include "tests/book/tabletop.h"
#include "tests/tools/program.h"

namespace vedette::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The push book, with the first of those words replaced.
std::string push_with(const std::string& old, const std::string& fresh) {
  std::string text(book::text_of_built_in("push"));
  return text.replace(text.find(old), old.size(), fresh);
}

int line_of(const std::string& text, const std::string& words) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find(words)), '\n'));
}

TEST(AMistake, GetsItsLineAndItsCause) {
  for (const auto& [old, fresh, cause] : std::vector<std::array<std::string, 3>>{
           {"format = 1", "format = 2", "newer Vedette"},
           {"front_arc = 120", "front_arc = 100", "60, 90, 120 or 180"},
           {"facing = true", "diagonals = true", "hexes have no diagonals"},
           {"stops_a_move", "stops_move", R"(did you mean "stops_a_move")"},
           {"strength = 4", "strength = 21", "from 1 to 20"},
           {R"(["guns"])", R"(["gnus"])", "unknown type, arm or tag"},
           {R"(letter = "T")", R"(letter = "w")", "already stands for woods"},
           {"hits_on = 4", "hits_on = 9", R"(or "total")"},
           {"in woods or town", "in wood or town", R"(did you mean "woods")"},
           {"attacker moved", "attacker moved and flank", "as a list"},
           {"attacker moved", "firer moved", R"(must start with "attacker" or "target")"},
           {R"("flank or rear", score = 1)", R"("flank")", R"(needs "dice", "score" or "hits")"},
           {"elite = 3", "elit = 3", R"(did you mean "elite")"},
           {"falls_on = 6", "falls_on = 1", "from 2 to 6"},
           {"cavalry     =", "uphill =", "would be misread"}}) {
    const std::string text = push_with(old, fresh);
    const std::string message(book::parse_book(text, "club.toml").status().message());
    EXPECT_THAT(
        message,
        ::testing::StartsWith(absl::StrCat(
            "club.toml:", line_of(std::string(book::text_of_built_in("push")), old), ": ")));
    EXPECT_THAT(message, HasSubstr(cause));
  }
}

TEST(ABook, IsRefusedPastItsLimits) {
  const auto refusal = [](const std::string& start, const std::string& each, int count,
                          const std::string& end) {
    std::string text = start;
    for (int i = 0; i < count; ++i) text += absl::StrReplaceAll(each, {{"#", absl::StrCat(i)}});
    return std::string(book::parse_book(text + end, "").status().message());
  };
  EXPECT_EQ(refusal("[types]\n", "t#.strength = 1\n", 16, ""), "");
  EXPECT_THAT(refusal("[types]\n", "t#.strength = 1\n", 17, ""), HasSubstr("limit of 16"));
  const std::string modifiers =
      "types.t.strength = 1\nshooting.hits_on = 4\nshooting.modifiers = [";
  EXPECT_EQ(refusal(modifiers, "{ when = 'rear', score = 1 },", 32, "]"), "");
  EXPECT_THAT(refusal(modifiers, "{ when = 'rear', score = 1 },", 33, "]"),
              HasSubstr("limit of 32"));
  EXPECT_THAT(refusal("types.t = { strength = 1, tags = [", "'x#',", 36, "] }"),
              HasSubstr("at most 38"));
  EXPECT_THAT(refusal("", "# padding\n", 150'000, ""), HasSubstr("1 MB"));
}

std::vector<std::string> doubts_with(const std::string& changes) {
  std::vector<std::string> causes;
  for (const Remark& doubt :
       book::doubts_about(*book::book_in(document_text(laid_out(plain_book_with(changes))))))
    causes.push_back(doubt.cause);
  return causes;
}

TEST(Doubts, AreOfWhatCanNeverMatter) {
  EXPECT_THAT(doubts_with(""), IsEmpty());
  for (const std::string_view name : book::built_in_book_names())
    EXPECT_THAT(book::doubts_about(*book::built_in_book(name)), IsEmpty());
  EXPECT_THAT(doubts_with("types.guns.shooting_plus = -3"),
              ElementsAre(R"("guns" can never hurt an enemy)"));
  EXPECT_THAT(
      doubts_with(
          "types.guns.shooting_plus = -3; shooting.modifiers = { when = 'rear', score = 1 }"),
      IsEmpty());
  EXPECT_THAT(doubts_with("shooting.modifiers = { when = 'target is guns', score = -3 };"
                          "close_combat.modifiers = { when = 'target is guns', dice = -1 }"),
              ElementsAre(R"("guns" can never be hurt)"));
  for (const char* when :
       {"'attacker is horse'", "'attacker moved'", "'striking back'", "['flank', 'rear']",
        "['target in woods', 'target in hill']", "['target is elite', 'target is regular']"}) {
    EXPECT_THAT(doubts_with(absl::StrCat("shooting.modifiers = { when = ", when, ", score = 1 }")),
                ElementsAre(HasSubstr("can never apply")))
        << when;
  }
}

std::uint64_t identity_under(const std::string& changes) {
  return identity_of(Tabletop(changes, "blue foot d4").battle().scenario());
}

TEST(Identity, TakesInTheBookButNotItsSpelling) {
  const std::uint64_t less = identity_under("shooting.modifiers = [{ when = 'rear', score = -1 }]");
  EXPECT_EQ(less, identity_under("SHOOTING.Modifiers = [{ score = '-1', when = 'Rear' }]"));
  EXPECT_NE(less, identity_under("shooting.modifiers = [{ when = 'rear', score = '1' }]"));
}

TEST(AWhatIf, ChangesAnyKeyOfTheBook) {
  const std::unique_ptr<Battle> base = must(load_battle("push-crossroads"));
  const auto sheet = [&](const std::string& path, const std::string& value) {
    return book::sheet_for(
        book::book_of(must(WhatIf(*base).with({{absl::StrSplit(path, '.'), value}}))->scenario()));
  };
  EXPECT_THAT(sheet("rules.types.cavalry.move", "5"), HasSubstr("strength 3; moves 5"));
  EXPECT_THAT(sheet("rules.contact.pins", "true"), HasSubstr("cannot move away"));
  EXPECT_THAT(sheet("rules.turn.orders", "all"), HasSubstr("Every unit may act"));
  EXPECT_THAT(sheet("rules.hits.steps_back_on.raw", "6"), HasSubstr("if regular, or 6"));
  EXPECT_THAT(sheet("rules.shooting.modifiers.1.score", "-2"), HasSubstr("Attacker moved: -2"));
  EXPECT_THAT(sheet("rules.shooting.modifiers.1", "absent"),
              ::testing::Not(HasSubstr("Attacker moved:")));
  EXPECT_THAT(
      std::string(WhatIf(*base).with({{{"rules", "contact", "pin"}, "true"}}).status().message()),
      HasSubstr(R"(did you mean "pins")"));
}

TEST(TheSheet, SaysWhatAWeakenedUnitThrows) {
  const std::string sheet =
      absl::StrJoin(absl::StrSplit(book::sheet_for(*book::read_book(
                                       plain_book_with("types.foot.shooting_dice = 'strength'"))),
                                   absl::ByAnyChar(" \n"), absl::SkipEmpty()),
                    " ");
  EXPECT_THAT(sheet, HasSubstr("Shooting Throw the dice of the unit's type;"));
  EXPECT_THAT(sheet, HasSubstr("(a die for every point of strength left)"));
  EXPECT_THAT(sheet, HasSubstr("Close combat Throw 1 die;"));
}

TEST(AHill, IsNotDrawnAsAWoodBecauseItBlocksSight) {
  const auto made = book::read_book(plain_book_with("terrain.hill.blocks_sight = true"));
  EXPECT_EQ(made->terrains.back().looks_like, "clear");
}

TEST(MadeUpBooks, AreAllReadAndReadBackTheSame) {
  for (int seed = 0; seed < 60; ++seed) {
    const std::shared_ptr<const book::Book> made = book::book_in(book::made_up_book(seed));
    EXPECT_EQ(book::sheet_for(*book::book_in(book::text_of(*made))), book::sheet_for(*made))
        << seed;
  }
}

class BookCommands : public InAFolder {
 protected:
  void SetUp() override {
    ASSERT_EQ(shell(R"(mkdir club && "$V" rules push > club/club.toml &&
        "$V" scenarios push-pass | sed 's/"push"/"club.toml"/' > club/battle.toml)")
                  .exit_code,
              0);
  }
};

TEST_F(BookCommands, ListPrintAndCheckBooks) {
  const nlohmann::json rules = answer("rules")["rules"];
  EXPECT_EQ(rules.front(),
            nlohmann::json({{"name", "hm"}, {"title", "H&M squared"}, {"book", false}}));
  EXPECT_EQ(rules.back(), nlohmann::json({{"name", "push"}, {"title", "Push"}, {"book", true}}));
  EXPECT_THAT(run("check club/club.toml").out, HasSubstr("Flank or rear: +1 to the score."));
  EXPECT_EQ(run("check push").out, run("check club/club.toml").out);
  expect_refusal("rules hm", "is no book");
  expect_refusal("watch club/club.toml", "this is a rule book");
}

TEST_F(BookCommands, GiveOddsWithNoBoard) {
  const std::string event =
      R"( charge attacker=cavalry target=infantry "facts=flank, target is raw")";
  const std::string odds = run("odds --rules club/club.toml" + event).out;
  // It hits on 3 or more, and 4 faces of the second die make that a loss.
  EXPECT_THAT(odds, HasSubstr("44.44%  target-hit"));
  EXPECT_THAT(odds, HasSubstr("22.22%  target-retreats"));
  EXPECT_EQ(run("odds --rules push" + event).out, odds);
  EXPECT_THAT(run("odds --roll --rules push" + event).out, HasSubstr("Result: target-"));
  expect_refusal("odds --rules push shot attacker=cavalry target=infantry", "does not shoot");
  EXPECT_THAT(odds, HasSubstr("leaves out any reply"));
  expect_refusal(
      R"(odds --rules attrition shot attacker=infantry target=infantry "facts=attacker moved")",
      "after moving");
  expect_refusal("odds --rules attrition charge attacker=infantry target=infantry",
                 "does not charge");
}

TEST_F(BookCommands, BlameTheFileThatHasTheMistake) {
  shell("sed -i 's/^turns = 12/turns = 0/' club/battle.toml");
  expect_refusal("check club/battle.toml", "club/battle.toml:5: ");
  shell("sed -i 's/^front_arc = 120/front_arc = 7/' club/club.toml");
  expect_refusal("check club/battle.toml", "club/club.toml:11: ");
  shell("rm club/club.toml");
  expect_refusal("check club/battle.toml", "club/battle.toml:4: club/club.toml: cannot be read");
}

TEST_F(BookCommands, LeaveFilesThatOutliveTheBook) {
  printed("match club/battle.toml --a script --b script --games 2 --record games.jsonl");
  const std::string study = printed(
      "compare club/battle.toml --vary rules.contact.pins=true,false --player script --games 4 "
      "--no-tune --out study");
  shell(R"("$V" check club/battle.toml --toml > whole.toml; rm -r club)");
  EXPECT_EQ(answer("replay games.jsonl --all")["games"], 2);
  EXPECT_EQ(answer("check whole.toml")["ok"], true);
  EXPECT_THAT(study, HasSubstr("rules.contact.pins"));
}

}  // namespace
}  // namespace vedette::testing
