// Each key of a book, and each ruling of docs/rule-books.md.
#include "tests/book/tabletop.h"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kDuel = "blue foot d4; red foot d6";
constexpr const char* kGrips = "blue foot d4; red foot d5";

TEST(Moving, IsByTheStepsThatTheGridHas) {
  EXPECT_EQ(Tabletop("", "blue foot d4").reach("d4"), "c4 d3 d5 e4");
  EXPECT_EQ(Tabletop("grid.diagonals = true", "blue foot d4").reach("d4"),
            "c3 c4 c5 d3 d5 e3 e4 e5");
  EXPECT_EQ(Tabletop("grid.cells = 'hexes'", "blue foot d4").reach("d4"), "c4 c5 d3 d5 e4 e5");
}

TEST(Moving, DoesNotSqueezeBetweenTwoCorners) {
  const Tabletop table("grid.diagonals = true", "blue foot d4; blue foot d5; ~ e4");
  EXPECT_EQ(table.reach("d4"), "c3 c4 c5 d3 e3");
}

TEST(Moving, EndsInAFacingThatTheBookAllows) {
  EXPECT_EQ(Tabletop("", "blue foot d4").options("d4-e4"), "d4-e4/E, d4-e4/N, d4-e4/S, d4-e4/W");
  const Tabletop marching("grid.turning = 'with the march'", "blue foot d4");
  EXPECT_EQ(marching.options("d4-e4"), "d4-e4/E");
  EXPECT_THAT(marching.refusal("d4-e4/N"), HasSubstr("(B5)"));
  EXPECT_EQ(Tabletop("grid.facing = false", "blue foot d4").options("d4"),
            "d4-c4, d4-d3, d4-d5, d4-e4");
}

TEST(Moving, IsCutShortByGroundUnlessARoadRunsThrough) {
  EXPECT_FALSE(Tabletop("", "blue horse d4; W d5").can("d4-d6"));
  EXPECT_TRUE(Tabletop("", "blue horse d4; W d5; road d1-d8").can("d4-d6"));
  EXPECT_TRUE(Tabletop("", "blue horse d4; H d5").can("d4-d6"));
  EXPECT_FALSE(Tabletop("ground.climbing_ends_move = true", "blue horse d4; H d5").can("d4-d6"));
  EXPECT_FALSE(Tabletop("", "blue horse d4; ~ d5").can("d4-d5"));
  EXPECT_THAT(Tabletop("terrain.woods.closed_to = 'horse'", "blue horse d4; W d5").refusal("d4-d5"),
              HasSubstr("closed"));
}

TEST(Moving, GoesFurtherOnlyIfItKeepsToTheRoad) {
  EXPECT_EQ(Tabletop("ground.road_bonus = 2", "blue foot d4; road d4-d8").reach("d4"),
            "c4 d3 d5 d6 d7 e4");
}

TEST(Contact, StopsPinsAndSilencesOnlyIfTheBookSays) {
  const std::string passing = "blue horse c4; red foot d5";
  EXPECT_TRUE(Tabletop("", passing).can("c4-c6"));
  EXPECT_FALSE(Tabletop("contact.stops_a_move = true", passing).can("c4-c6"));
  EXPECT_EQ(Tabletop("contact.pins = true", kGrips).options("d4"), "d4/E, d4/S, d4/W");
  EXPECT_TRUE(Tabletop("", kGrips).play("end").can("d4xd5"));
  EXPECT_THAT(Tabletop("contact.forbids_shooting = true", kGrips).play("end").refusal("d4xd5"),
              HasSubstr("charge d4 d5"));
}

TEST(Dice, AreAddedBeforeTheyAreDoubledOrHalved) {
  const auto chance_of_a_miss = [](const std::string& change) {
    const std::string modifiers =
        "[{ when = 'front', dice = " + change + " }, { when = 'front', dice = 2 }]";
    return Tabletop("shooting.modifiers = " + modifiers, kDuel).play("end, d4xd6").chance("hits 0");
  };
  EXPECT_DOUBLE_EQ(chance_of_a_miss("'doubled'"), 1.0 / 64);
  EXPECT_DOUBLE_EQ(chance_of_a_miss("'halved'"), 1.0 / 4);
}

TEST(TheTurn, HasDiceForTheInitiativeAndForOrders) {
  Tabletop table(
      "turn = { initiative = 'dice', orders = { dice = 1, die = 'd3', plus = 1, each_general = 2 } "
      "}",
      "blue foot d4; red foot d6; red general d6");
  EXPECT_DOUBLE_EQ(table.chance("initiative red"), 0.5);
  EXPECT_EQ(table.play("initiative red").options(), "orders 4, orders 5, orders 6");
  EXPECT_EQ(table.play("orders 4, end").options(), "orders 2, orders 3, orders 4");
}

TEST(TheTurn, NeedsAnOrderForAnAttackOnlyIfOrdersAreCounted) {
  EXPECT_TRUE(Tabletop("", kDuel).play("end").can("d4xd6"));
  EXPECT_EQ(Tabletop("turn.orders = 1", kDuel).play("orders 1, end").options(), "orders 1");
  Tabletop table("turn.orders = 1", kDuel);
  EXPECT_EQ(table.play("orders 1, hold d4").options(), "end");
  EXPECT_TRUE(table.play("end").can("d4xd6"));
}

TEST(TheTurn, LetsGunsFireFirstAndThenDoNothing) {
  const auto table = [] {
    return Tabletop("turn.fire_first = 'guns'", "blue guns d2; red guns d6");
  };
  EXPECT_EQ(table().options(), "d2xd6, end");
  EXPECT_EQ(table().play("d2xd6, hits 0").options(), "d6xd2, end");
  EXPECT_EQ(table().play("d2xd6, hits 0, end").options("d2"), "");
  EXPECT_TRUE(table().play("end, end").can("d2-d3"));
  EXPECT_EQ(table().play("end, end, end").battle().actor(), Actor::red);
}

TEST(AnAttack, FollowsAMoveOnlyIfTheTypeMay) {
  const std::string far = "blue foot d3; red foot d6";
  EXPECT_FALSE(Tabletop("", far).play("d3-d4, end").can("d4xd6"));
  EXPECT_TRUE(
      Tabletop("types.foot.shoots_after_moving = true", far).play("d3-d4, end").can("d4xd6"));
  EXPECT_TRUE(Tabletop("", kDuel).play("d4-d5, end").can("charge d5 d6"));
  EXPECT_FALSE(Tabletop("types.foot.charges_after_moving = false", kDuel)
                   .play("d4-d5, end")
                   .can("charge d5 d6"));
}

TEST(AShot, NeedsRangeArcAndSight) {
  const auto cause = [](const std::string& changes, const std::string& things) {
    return std::string(Tabletop(changes, "blue guns d2; " + things)
                           .battle()
                           .shot_odds("d2xd5")
                           .status()
                           .message());
  };
  EXPECT_EQ(cause("", "red foot d5"), "");
  EXPECT_THAT(cause("types.guns.range = 2", "red foot d5"), HasSubstr("range"));
  EXPECT_THAT(cause("", "red foot d5; W d4"), HasSubstr("sight"));
  EXPECT_EQ(cause("", "red foot d5; W d5"), "");
  EXPECT_THAT(cause("", "red foot d5; H d4"), HasSubstr("sight"));
  EXPECT_EQ(cause("", "red foot d5; H d4; H d2"), "");
  EXPECT_EQ(cause("ground.hills_block_sight = false", "red foot d5; H d4"), "");
  EXPECT_THAT(cause("", "red foot d5; blue foot d3"), HasSubstr("sight"));
  EXPECT_EQ(cause("ground.units_block_sight = false", "red foot d5; blue foot d3"), "");
  const std::string wide = "blue guns d2; red foot f3";
  EXPECT_FALSE(Tabletop("", wide).battle().shot_odds("d2xf3").ok());
  EXPECT_TRUE(Tabletop("grid.front_arc = 180", wide).battle().shot_odds("d2xf3").ok());
}

TEST(Dice, HitOnAScoreOrAddUp) {
  const auto shot = [](const std::string& changes, const std::string& things = kDuel) {
    return std::move(Tabletop(changes, things).play("end, d4xd6"));
  };
  EXPECT_DOUBLE_EQ(shot("shooting.dice = 3").chance("hits 2"), 3.0 / 8);
  EXPECT_DOUBLE_EQ(shot("types.foot.shooting_plus = -1").chance("hits 1"), 2.0 / 6);
  EXPECT_EQ(shot("shooting.dice = 'strength'", "blue foot d4 hits=2; red foot d6").options(),
            "hits 0, hits 1, hits 2");
  EXPECT_EQ(shot("shooting = { dice = 'strength', strength_a_die = 3 }").options(),
            "hits 0, hits 1, hits 2");
  const Tabletop total = shot("shooting.hits_on = 'total'; types.foot.shooting_plus = -1");
  EXPECT_DOUBLE_EQ(total.chance("hits 0"), 1.0 / 6);
  EXPECT_DOUBLE_EQ(total.chance("hits 4"), 2.0 / 6);
}

TEST(Dice, AreExactAtTheLimitOfTwenty) {
  Tabletop table(
      "shooting = { dice = 20, hits_on = 'total' }; types.foot = { strength = 20, shooting_plus = "
      "-5 }",
      kDuel);
  EXPECT_EQ(total_weight(table.play("end, d4xd6").battle().outcomes()), 3'656'158'440'062'976U);
  EXPECT_EQ(table.battle().outcomes().back().weight, 1U);
}

TEST(Hits, AreAddedAndThenHalvedAsTheBookRounds) {
  const auto hits = [](const std::string& more) {
    return Tabletop(
               "types.foot.strength = 20; shooting.hits_on = 'total'; shooting.modifiers = ["
               "{ when = [], hits = 'halved' }, { when = [], hits = 2 }];" +
                   more,
               kDuel)
        .play("end, d4xd6")
        .options();
  };
  EXPECT_EQ(hits(""), "hits 2, hits 3, hits 4");
  EXPECT_EQ(hits("hits.halves = 'round down'"), "hits 1, hits 2, hits 3, hits 4");
}

TEST(Modifiers, ApplyJustWhenTheirFactsHold) {
  struct Case {
    const char* when;
    const char* is_so;
    const char* is_not = kDuel;
  };
  for (const auto& [when, is_so, is_not] : std::vector<Case>{
           {"'attacker is elite'", "blue foot d4 quality=elite; red foot d6"},
           {"'target is horse or guns'", "blue foot d4; red guns d6"},
           {"'target is not foot'", "blue foot d4; red horse d6"},
           {"'target in woods or hill'", "blue foot d4; red foot d6; W d6"},
           {"'attacker on a hill'", "blue foot d4; red foot d6; H d4; H d6"},
           {"'attacker uphill'", "blue foot d4; red foot d6; H d4",
            "blue foot d4; red foot d6; H d4; H d6"},
           {"'flank'", "blue foot d4; red foot d6 facing=E", "blue foot d4; red foot d6 facing=N"},
           {"'front'", kDuel, "blue foot d4; red foot d6 facing=E"},
           {"'rear'", "blue foot d4; red foot d6 facing=N", "blue foot d4; red foot d6 facing=E"},
           {"'long range'", kDuel, "blue guns d4; red foot d6"},
           {"'target has moved'", "blue foot d4; red foot d6 moved=true"},
           {"'attacker has a general near'", "blue foot d4; red foot d6; blue general d4",
            "blue foot d4; red foot d6; blue general d3"},
           {"'target has a friend beside'", "blue foot d4; red foot d6; red foot e6"},
           {"'attacker below half strength'", "blue foot d4 hits=3; red foot d6",
            "blue foot d4 hits=2; red foot d6"},
           {"['attacker is elite', 'flank']", "blue foot d4 quality=elite; red foot d6 facing=E",
            "blue foot d4 quality=elite; red foot d6"}}) {
    const std::string book =
        absl::StrCat("shooting.modifiers = [{ when = ", when, ", score = 1 }]");
    EXPECT_DOUBLE_EQ(Tabletop(book, is_so).play("end, d4xd6").chance("hits 1"), 4.0 / 6) << when;
    EXPECT_DOUBLE_EQ(Tabletop(book, is_not).play("end, d4xd6").chance("hits 1"), 3.0 / 6) << when;
  }
}

TEST(AHit, MayBeSavedAndThenMayBeAStepBack) {
  Tabletop table(
      "shooting = { dice = 3, saved_on = { woods = 5, elite = 3, otherwise = 2 } }; "
      "hits.steps_back_on = { elite = 5 }",
      "blue foot d4; red foot d6 quality=elite; W d6");
  EXPECT_DOUBLE_EQ(table.play("end, d4xd6, hits 3").chance("unsaved 3"), 1.0 / 27);
  EXPECT_DOUBLE_EQ(table.play("unsaved 3").chance("losses 3"), 8.0 / 27);
  table.play("losses 1");
  EXPECT_EQ(table.red().hits, 1);
  EXPECT_EQ(name_of(table.red().at), "d7");
}

TEST(AStepBack, IsChosenIfStraightBackIsBlockedAndPaidForIfAllAre) {
  const auto driven = [](const std::string& cost, const std::string& more) {
    return std::move(
        Tabletop("hits.steps_back_on = 2; hits.blocked_retreat = " + cost, kDuel + more)
            .play("end, d4xd6, hits 1, losses 0"));
  };
  EXPECT_EQ(driven("1", "; ~ d7").options(), "retreat d6-c6, retreat d6-e6");
  const std::string walled = "; ~ d7; ~ c6; ~ e6";
  EXPECT_EQ(driven("0", walled).red().hits, 0);
  EXPECT_EQ(driven("2", walled).red().hits, 2);
  EXPECT_EQ(driven("'destroyed'", walled).red().whereabouts, Whereabouts::lost);
}

TEST(CloseCombat, IsStruckBackAtOnceEvenByTheDying) {
  Tabletop table("close_combat.strikes_back = 'always'", "blue foot d4; red foot d5 hits=3");
  table.play("end, charge d4 d5, hits 1, hits 1");
  EXPECT_EQ(table.blue().hits, 1);
  EXPECT_EQ(table.red().whereabouts, Whereabouts::lost);
  EXPECT_EQ(
      Tabletop("close_combat.strikes_back = 'to its front'", "blue foot d4; red foot d5 facing=E")
          .play("end, charge d4 d5, hits 1")
          .red()
          .hits,
      1);
}

TEST(CloseCombat, EndsWithWhoeverTheBookSaysFallingBack) {
  const auto places = [](const std::string& who, const std::string& rolls) {
    Tabletop table("close_combat = { strikes_back = 'always', falls_back = '" + who + "' }",
                   kGrips);
    table.play("end, charge d4 d5, " + rolls);
    return name_of(table.blue().at) + " " + name_of(table.red().at);
  };
  EXPECT_EQ(places("nobody", "hits 1, hits 0"), "d4 d5");
  EXPECT_EQ(places("attacker", "hits 1, hits 0"), "d3 d5");
  EXPECT_EQ(places("loser", "hits 1, hits 0"), "d4 d6");
  EXPECT_EQ(places("loser", "hits 0, hits 1"), "d3 d5");
  EXPECT_EQ(places("loser", "hits 1, hits 1"), "d4 d5");
}

TEST(CloseCombat, MayOrMustBeFollowedByAnAdvance) {
  const auto won = [](const std::string& advance) {
    return std::move(
        Tabletop("close_combat.advance = '" + advance + "'", "blue foot d4; red foot d5 hits=3")
            .play("end, charge d4 d5, hits 1"));
  };
  EXPECT_EQ(won("may").options(), "advance d4-d5, end");
  EXPECT_EQ(name_of(won("must").blue().at), "d5");
  EXPECT_EQ(name_of(won("never").blue().at), "d4");
}

TEST(AGeneral, RidesForNothingIsAtRiskAndIsCapturedAlone) {
  Tabletop riding("generals.move = 1; turn.orders = 1", "blue foot d4; blue general d4");
  EXPECT_EQ(riding.play("orders 1").reach("Gd4", 0), "c4 d3 d5 e4");
  EXPECT_EQ(name_of(riding.play("d4-d5").battle().scene().generals[0].at), "d5");
  Tabletop hit("generals.falls_on = 5", "blue foot d4; red foot d6; red general d6");
  EXPECT_DOUBLE_EQ(hit.play("end, d4xd6, hits 1").chance("falls"), 1.0 / 3);
  EXPECT_EQ(hit.play("falls").battle().scene().points[Side::blue], 1);
  EXPECT_EQ(Tabletop("", "blue foot d4; red general d5")
                .play("d4-d5")
                .battle()
                .scene()
                .points[Side::blue],
            1);
}

TEST(AGeneral, RalliesAUnitThatIsNearAndOutOfContact) {
  const std::string book = "generals = { near = 1, rallies_on = 3 }";
  Tabletop table(book, "blue foot d4 hits=2; blue general d3");
  EXPECT_DOUBLE_EQ(table.play("rally d4, end").chance("rallies"), 4.0 / 6);
  EXPECT_EQ(table.play("rallies").blue().hits, 1);
  EXPECT_THAT(Tabletop(book, "blue foot d4 hits=2; blue general d2").refusal("rally d4"),
              HasSubstr("no general near"));
  EXPECT_THAT(
      Tabletop(book, "blue foot d4 hits=2; blue general d3; red foot d5").refusal("rally d4"),
      HasSubstr("contact"));
}

TEST(ABreak, CountsEachTypeForWhatItsBookSays) {
  Tabletop table("types.guns.counts_for = 3", "blue foot d4; red guns d6 hits=1");
  EXPECT_EQ(table.battle().scene().break_points[Side::red], 4);
  const Scene after = table.play("end, d4xd6, hits 1").battle().scene();
  EXPECT_EQ(after.losses[Side::red], 3);
  EXPECT_EQ(after.points[Side::blue], 1);
}

TEST(Odds, AreThoseThatCountingByHandGives) {
  const Tabletop table("close_combat.strikes_back = 'always'; hits.steps_back_on = 5",
                       "blue foot d4; red foot d5 hits=3");
  const Odds odds = must(table.battle().melee_odds("d5", "none"));
  EXPECT_NEAR(odds.chance_of("defender-destroyed"), 1.0 / 3, 1e-12);
  EXPECT_NEAR(odds.chance_of("defender-retreats"), 1.0 / 6, 1e-12);
  EXPECT_NEAR(odds.chance_of("attacker-retreats"), 1.0 / 6, 1e-12);
  EXPECT_NEAR(odds.on_attacker.hits, 1.0 / 3, 1e-12);
}

}  // namespace
}  // namespace vedette::testing
