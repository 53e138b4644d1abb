// The 1846 rules on the board, a sentence at a time. Blue is American, and faces north.
#include <absl/strings/str_format.h>

#include "gamestate/mexican/game.h"
#include "tests/measured/tabletop.h"

namespace vedette::mexican {
namespace {

using ::testing::HasSubstr;
using testing::Layout;
using testing::Tabletop;

/// An enemy that is out of everyone's way.
constexpr const char* kBystander = "{type='infantry', at='a16', weapon='none'}";

Tabletop war(const Layout& layout) { return {"1846", layout}; }
Survey survey_of(const Tabletop& table) {
  return dynamic_cast<const Game&>(table.game()).survey(table.state());
}
Volley volley_of(const Tabletop& table, const char* firer, const char* target) {
  return survey_of(table).volley(table.id(firer), table.id(target));
}

/// How many hexes the unit on c1 goes straight north on each of four turns, as fast as it can.
std::vector<int> marches(const std::string& unit, Layout layout = {}) {
  layout.blue = "{at='c1', weapon='none', " + unit + "}";
  layout.red = kBystander;
  Tabletop table = war(layout);
  std::vector<int> hexes;
  for (int rank = 1; hexes.size() < 4; rank += hexes.back(), table.next_turn()) {
    const auto move = [&](int by) { return absl::StrFormat("c%d-c%d/N", rank, rank + by); };
    int most = 6;
    while (most > 0 && !table.allows(move(most))) --most;
    table.play(most > 0 ? move(most) : absl::StrFormat("creep c%d", rank));
    hexes.push_back(most);
  }
  return hexes;
}

Layout file_c_of(char terrain) {
  Layout layout;
  for (int rank = 2; rank <= 12; ++rank) layout.terrain[absl::StrFormat("c%d", rank)] = terrain;
  return layout;
}

/// Unarmed American infantry has charged a Mexican unit on c5, and the turn has come to that step.
Tabletop after_charge(const std::string& defender, Step step, Layout layout = {}) {
  layout.blue = "{type='infantry', at='c3', weapon='none'}" + layout.blue;
  layout.red = "{at='c5', " + defender + "}" + layout.red;
  Tabletop table = war(layout);
  table.play("charge c3 c5").until(step);
  return table;
}

/// The same, with the melee won by that difference and the next turn begun.
Tabletop after_victory(const std::string& defender, int difference, const Layout& layout = {}) {
  Tabletop table = after_charge(defender + ", weapon='none'", Step::melee_roll, layout);
  table.play(absl::StrFormat("attacker-wins; difference %d", difference));
  return table;
}

TEST(MexicanMoves, EachGaitCarriesItsSpareInchesOver) {
  using Hexes = std::vector<int>;
  EXPECT_EQ(marches("type='infantry'"), (Hexes{1, 1, 1, 1}));
  EXPECT_EQ(marches("type='infantry', formation='column'"), (Hexes{1, 2, 1, 2}));
  EXPECT_EQ(marches("type='infantry', formation='square'"), (Hexes{0, 1, 0, 1}));
  EXPECT_EQ(marches("type='heavy-cavalry', formation='column'"), (Hexes{3, 3, 3, 3}));
  EXPECT_EQ(marches("type='horse-artillery', formation='column'"), (Hexes{2, 3, 2, 3}));
  EXPECT_EQ(marches("type='field-artillery'"), (Hexes{2, 2, 2, 2}));
  Layout road = file_c_of('W');
  road.map = "roads = ['c1', 'c2', 'c3', 'c4', 'c5', 'c6', 'c7', 'c8', 'c9']";
  EXPECT_EQ(marches("type='infantry', formation='column'", road), (Hexes{2, 2, 2, 2}));
}

TEST(MexicanMoves, CavalryGallopsTwiceInSuccessionAndArtilleryOnce) {
  EXPECT_EQ(marches("type='light-cavalry'"), (std::vector{4, 4, 2, 4}));
  EXPECT_EQ(marches("type='heavy-cavalry'"), (std::vector{3, 3, 2, 3}));
  EXPECT_EQ(marches("type='horse-artillery'"), (std::vector{3, 2, 3, 2}));
}

TEST(MexicanMoves, WoodsAndContoursSlow) {
  EXPECT_EQ(marches("type='infantry'", file_c_of('W')), (std::vector{0, 1, 1, 1}));
  EXPECT_EQ(marches("type='infantry', quality='light', formation='column'", file_c_of('W')),
            (std::vector{1, 2, 1, 2}));
  EXPECT_EQ(marches("type='light-cavalry'", file_c_of('W')), (std::vector{1, 1, 1, 1}));
  EXPECT_EQ(marches("type='field-artillery'", file_c_of('M')), (std::vector{1, 1, 1, 1}));
  EXPECT_EQ(marches("type='light-cavalry'", {.heights = {{"c2", '1'}}}), (std::vector{1, 1, 4, 4}));
  const std::string horse = "{type='light-cavalry', at='c1'}";
  EXPECT_FALSE(war({horse, kBystander, {{"c2", 'W'}}, {}, "woods = 'closed'"}).allows("c1-c2/N"));
  EXPECT_FALSE(war({horse, kBystander, {}, {{"c2", '2'}}}).allows("c1-c2/N"));
}

TEST(MexicanMoves, ATrotTurnsOneHexsideAGallopNoneAndAHaltAny) {
  const Tabletop table = war({"{type='light-cavalry', at='c3'}", "{type='infantry', at='e5'}"});
  for (const char* legal :
       {"c3-d4/NE", "c3-e4/NE", "c3-c5/NW", "c3-c6/N", "c3/S", "retire c3", "column c3"}) {
    EXPECT_TRUE(table.allows(legal)) << legal;
  }
  for (const char* illegal : {"c3-c4/SE", "c3-c6/NE", "c3-d5/NE", "charge c3 e5", "square c3"}) {
    EXPECT_FALSE(table.allows(illegal)) << illegal;
  }
}

TEST(MexicanMoves, AChargeNeedsTheMoveToEnterTheEnemysHexAndHoldsHim) {
  EXPECT_FALSE(
      war({"{type='infantry', at='c3'}", "{type='infantry', at='c6'}"}).allows("charge c3 c6"));
  const Layout horse{"{type='heavy-cavalry', at='c3'}", "{type='infantry', at='c6'}"};
  Tabletop table = war(horse);
  table.play("charge c3 c6; end");
  EXPECT_EQ(table["c5"].foe, table.id("c6"));
  EXPECT_EQ(table.battle().actions().size(), 2U);
  EXPECT_TRUE(table.allows("square c6"));
  EXPECT_THAT(war({horse.blue, horse.red, {{"c6", 'T'}}}).refusal("charge c3 c6"),
              HasSubstr("buildings"));
}

TEST(MexicanMoves, AGeneralRidesTwentyFourInches) {
  Tabletop table = war(
      {.blue = "{type='infantry', at='c1'}, {type='infantry', at='c7'}, {type='infantry', at='c8'}",
       .red = kBystander,
       .blue_keys = "generals = ['c1']"});
  EXPECT_THAT(table.refusal("Gc1-c8"), HasSubstr("24 inches"));
  EXPECT_FALSE(table.play("Gc1-c7").allows("Gc7-c8"));
  EXPECT_EQ(table.battle().scene().generals.at(0).at, (Square{2, 6}));
}

TEST(MexicanTurn, TheRollsWinnerChoosesAHalfAndMovesSecondInIt) {
  Tabletop table = war({"{type='infantry', at='f1', facing='NE'}", kBystander});
  table.play("f1-g2/NE").until(Step::initiative);
  // Of 48 throws 8 are ties, and the d8 wins 25.
  EXPECT_DOUBLE_EQ(table.chance("blue chooses"), 25.0 / 40);
  table.play("blue chooses; east");
  EXPECT_EQ(table.battle().moment().later_orders, 1);
  EXPECT_THAT(table.refusal("a16/N"), HasSubstr("other half"));
  EXPECT_TRUE(table.play("l16/N; end").allows("g2/N"));
  EXPECT_EQ(table.play("end").battle().headline(),
            "Turn 2 of 10: Red to give orders in the western half");
}

TEST(MexicanTurn, AUnitBelongsToTheHalfInWhichItStarts) {
  Tabletop table = war({"{type='infantry', at='f1', facing='NE'}", kBystander});
  EXPECT_THAT(table.play("f1-g2/NE; end; end; end").refusal("g2/N"), HasSubstr("has had its move"));
}

TEST(MexicanFire, ArtilleryComesFirstAndFireWithinAPhaseIsSimultaneous) {
  Tabletop table = war({"{type='infantry', at='c3'}, {type='field-artillery', at='e2'}",
                        "{type='infantry', at='c4', hits=4}"});
  table.until(Step::fire).play("e2xc4; hits 1");
  EXPECT_TRUE(volley_of(table, "c3", "c4").first_fire);
  table.play("c3xc4; hits 4; c4xc3");
  EXPECT_FALSE(volley_of(table, "c3", "c4").first_fire);
  EXPECT_EQ(volley_of(table, "c4", "c3").bases, 3);
}

TEST(MexicanFire, OnlyTheFrontRankFiresUnlessUphillOrFromAHouse) {
  const auto bases = [](const char* formation, Layout layout = {}) {
    layout.blue = absl::StrFormat("{type='infantry', at='c3', formation='%s'}", formation);
    layout.red = "{type='infantry', at='c5'}";
    return volley_of(war(layout), "c3", "c5").bases;
  };
  EXPECT_EQ(bases("line"), 4);
  EXPECT_EQ(bases("column"), 1);
  EXPECT_EQ(bases("square"), 1);
  EXPECT_EQ(bases("column", {.heights = {{"c5", '1'}}}), 4);
  EXPECT_EQ(bases("column", {.terrain = {{"c3", 'T'}}}), 4);
}

TEST(MexicanFire, EnfiladesALinesFlankAColumnsLengthAndAnySquare) {
  const auto enfilades = [](const std::string& target) {
    return volley_of(
               war({"{type='infantry', at='c3'}", "{type='infantry', at='c5', " + target + "}"}),
               "c3", "c5")
        .enfilade;
  };
  EXPECT_FALSE(enfilades("facing='SE'"));
  EXPECT_TRUE(enfilades("facing='NE'"));
  EXPECT_FALSE(enfilades("facing='N'"));
  EXPECT_TRUE(enfilades("formation='column'"));
  EXPECT_TRUE(enfilades("formation='square'"));
}

TEST(MexicanFire, NeedsArcAndSight) {
  const auto cause = [](Layout layout, const char* facing = "N") {
    layout.blue += absl::StrFormat("{type='infantry', at='c3', facing='%s'}", facing);
    layout.red = "{type='infantry', at='c5'}";
    return war(layout).battle().shot_odds("c3xc5").status().ToString();
  };
  EXPECT_EQ(cause({}, "NE"), "OK");
  EXPECT_THAT(cause({}, "SE"), HasSubstr("arc"));
  EXPECT_THAT(cause({.blue = "{type='infantry', at='c4'},"}), HasSubstr("sight"));
  EXPECT_THAT(cause({.terrain = {{"c4", 'W'}}}), HasSubstr("sight"));
  EXPECT_THAT(cause({.terrain = {{"c4", 'T'}}}), HasSubstr("sight"));
  EXPECT_THAT(cause({.heights = {{"c4", '1'}}}), HasSubstr("sight"));
  EXPECT_EQ(cause({.heights = {{"c4", '1'}, {"c3", '1'}}}), "OK");
}

TEST(MexicanFire, AGunMovesAndFiresUnlessItFiredLastTurnAndPivotsOneHexside) {
  const auto fires_after = [](const std::string& keys, const char* order) {
    Tabletop table = war({"{type='field-artillery', at='c3'" + keys + "}",
                          "{type='infantry', at='c9', weapon='none'}"});
    return table.play(order).play("end; end; end; end").step() == Step::fire;
  };
  EXPECT_TRUE(fires_after("", "c3-c5/N"));
  EXPECT_FALSE(fires_after(", unready=true", "c3-c5/N"));
  EXPECT_TRUE(fires_after(", unready=true", "c3/NE"));
  EXPECT_FALSE(fires_after(", facing='SE'", "c3/N"));
  EXPECT_FALSE(fires_after("", "column c3"));
  Tabletop table = war({"{type='field-artillery', at='c3'}", "{type='infantry', at='c9'}"});
  EXPECT_TRUE(table.until(Step::fire).play("c3xc9; hits 0")["c3"].has(Mark::unready));
}

TEST(MexicanFire, AHowitzerFiresAHouseAndItsGarrisonLeaves) {
  Tabletop table = war(
      {"{type='howitzer', at='c3'}", "{type='infantry', at='c6', weapon='none'}", {{"c6", 'T'}}});
  table.until(Step::fire).play("c3xc6; hits 1").next_turn();
  EXPECT_TRUE(table["c8"].has(Mark::disordered));
  EXPECT_FALSE(survey_of(table).can_enter(hex::cell({2, 5})));
}

TEST(MexicanFire, ADefendersSixStopsAChargeAndAChargersSixDisorders) {
  Tabletop stopped = after_charge("type='infantry'", Step::fire);
  EXPECT_EQ(stopped.play("c5xc4; hits 1 six").step(), Step::initiative);
  EXPECT_EQ(after_charge("type='infantry'", Step::fire).play("c5xc4; hits 2").step(),
            Step::forfeit);
  Tabletop table = war({"{type='infantry', at='c3'}", "{type='infantry', at='c5', weapon='none'}"});
  table.play("charge c3 c5").until(Step::fire).play("c4xc5; hits 1 six");
  const Melee melee = survey_of(table).melee_at(table.id("c5"));
  EXPECT_EQ(attack_value(melee), points(24));
  EXPECT_EQ(defence_value(melee), points(20));
}

TEST(MexicanMelee, CountsOnlySurvivorsAndThisTurnsHitsInTheRear) {
  Tabletop table = after_charge("type='infantry', weapon='none'", Step::fire,
                                {.blue = ", {type='infantry', at='c7', facing='S'}"});
  table.play("c7xc5; hits 3");
  EXPECT_EQ(defence_value(survey_of(table).melee_at(table.id("c5"))), points(3 * 4));
}

TEST(MexicanMelee, TakesItsFactorsFromTheBoard) {
  const auto defence = [](const std::string& defender, const Layout& layout = {}) {
    const Tabletop table = after_charge(defender + ", weapon='none'", Step::melee_roll, layout);
    return defence_value(survey_of(table).melee_at(table.id("c5"))) / 4.0;
  };
  EXPECT_EQ(defence("type='infantry', facing='NE'"), 10);
  EXPECT_EQ(defence("type='infantry', facing='N'"), 16);
  EXPECT_EQ(defence("type='infantry', facing='N', formation='square'"), 24);
  for (const auto& [symbol, value] :
       {std::pair{'B', 26}, {'H', 27}, {'L', 30}, {'R', 48}, {'T', 16}}) {
    EXPECT_EQ(defence("type='infantry'", {.terrain = {{"c5", symbol}}}), value) << symbol;
  }
  EXPECT_EQ(defence("type='infantry'", {.terrain = {{"c5", 'T'}}, .options = "house_value = 5"}),
            24);
  EXPECT_EQ(defence("type='field-artillery'", {.red = ", {type='infantry', at='c6'}"}), 18);
  EXPECT_EQ(defence("type='field-artillery'", {.red = ", {type='infantry', at='d5'}"}), 6);
  EXPECT_EQ(defence("type='field-artillery'", {.red = ", {type='heavy-cavalry', at='d5'}"}), 21);
}

TEST(MexicanMelee, ALoserThatHoldsFightsAgainWithNoImpetusAndAHouseWearsDown) {
  Tabletop open = after_victory("type='infantry', quality='guard'", 1);
  EXPECT_EQ(attack_value(survey_of(open.until(Step::melee_roll)).melee_at(open.id("c5"))),
            points(24));
  Tabletop house = after_victory("type='infantry', quality='guard'", 1, {.terrain = {{"c5", 'T'}}});
  EXPECT_EQ(survey_of(house.until(Step::melee_roll)).melee_at(house.id("c5")).house, 2);
}

TEST(MexicanMelee, CavalryMayCountercharge) {
  Tabletop table = after_charge("type='heavy-cavalry', weapon='none'", Step::countercharge);
  EXPECT_EQ(table.battle().actor(), Actor::red);
  EXPECT_EQ(defence_value(survey_of(table.play("countercharge c5")).melee_at(table.id("c5"))),
            points(17));
}

TEST(MexicanMelee, TheForfeitIsADifferenceOfOneAndRefusingItDoublesTheLoss) {
  const auto at_forfeit = [] {
    return after_charge("type='infantry', weapon='none'", Step::forfeit);
  };
  Tabletop taken = at_forfeit();
  EXPECT_EQ(taken.battle().actor(), Actor::red);
  EXPECT_EQ(taken.play("forfeit")["c6"].hits, 2);
  EXPECT_EQ(taken["c4"].hits, 1);
  EXPECT_EQ(at_forfeit().play("fight; attacker-wins; difference 1")["c6"].hits, 4);
  EXPECT_EQ(at_forfeit().play("fight; defender-wins; difference 1")["c3"].hits, 2);
}

TEST(MexicanMelee, AGeneralWhoLeadsMayFallAndIsWorthAPoint) {
  Tabletop table = after_charge("type='infantry', weapon='none'", Step::attacker_leads,
                                {.blue_keys = "generals = ['c3']"});
  table.play("lead; attacker-wins attacking-general-falls");
  EXPECT_TRUE(table.battle().scene().generals.empty());
  EXPECT_EQ(table.battle().scene().points[Side::red], 1);
}

TEST(MexicanMelee, EveryAttackerAddsItsPointsAndEveryVictorLosesAFigure) {
  Tabletop table =
      war({"{type='infantry', at='c3', weapon='none'}, {type='infantry', at='b4', facing='NE', "
           "weapon='none'}",
           "{type='infantry', at='c5', weapon='none'}"});
  table.play("charge c3 c5; charge b4 c5").until(Step::forfeit);
  EXPECT_EQ(attack_value(survey_of(table).melee_at(table.id("c5"))), points(52));
  table.play("forfeit");
  EXPECT_EQ(table["c4"].hits + table["b4"].hits, 2);
}

TEST(MexicanAftermath, RetreatsAreFourInchesInOrderAndEightInDisorderAndRestRallies) {
  EXPECT_FALSE(after_victory("type='infantry'", 2)["c6"].marks.has_any(Mark::disordered,
                                                                       Mark::standard_lost));
  Tabletop table = after_victory("type='infantry'", 3);
  EXPECT_TRUE(table["c7"].has(Mark::standard_lost));
  EXPECT_TRUE(table.play("stand c4").until(Step::initiative)["c7"].has(Mark::disordered));
  EXPECT_FALSE(table.until(Step::initiative)["c7"].has(Mark::disordered));
}

TEST(MexicanAftermath, RetreatingThroughFriendsDisordersBothAndAnEnemyStopsIt) {
  const Tabletop through =
      after_victory("type='infantry'", 1, {.red = ", {type='infantry', at='c6', weapon='none'}"});
  EXPECT_TRUE(through["c6"].has(Mark::disordered) && through["c7"].has(Mark::disordered));
  EXPECT_FALSE(
      after_victory("type='infantry'", 1, {.blue = ", {type='infantry', at='c6', weapon='none'}"})
          .is_empty("c5"));
}

TEST(MexicanAftermath, ARoutRunsOffTheTableAndLosesAnyMeleeOnTheWay) {
  Tabletop table = after_victory("type='infantry', quality='irregular'", 1);
  EXPECT_EQ(table["c7"].status, Status::routed);
  EXPECT_EQ(table.battle().scene().points[Side::blue], 1);
  const UnitId routed = table.id("c7");
  EXPECT_EQ(table.next_turn().id("c9"), routed);
  for (int turn = 0; turn < 4; ++turn) table.next_turn();
  EXPECT_EQ(table.state()[routed].status, Status::gone);
  Tabletop caught = war(
      {"{type='infantry', at='c3', weapon='none'}", "{type='infantry', at='c5', status='routed'}"});
  EXPECT_EQ(caught.play("charge c3 c5; end; end; end").step(), Step::loss_roll);
}

TEST(MexicanAftermath, TheVictorMayStandOccupyOrPursue) {
  EXPECT_TRUE(
      after_victory("type='infantry'", 1).play("stand c4; red chooses; west").allows("c4/NE"));
  EXPECT_TRUE(after_victory("type='infantry'", 1).play("occupy c4")["c5"].has(Mark::ordered));
  Tabletop caught = after_victory("type='infantry'", 1);
  EXPECT_EQ(caught.play("pursue c4")["c5"].foe, caught.id("c6"));
  EXPECT_EQ(after_victory("type='infantry'", 3).play("pursue c4")["c6"].foe, UnitId::none);
}

TEST(MexicanAftermath, CavalryMustRallyAfterAPursuit) {
  Tabletop table = war({"{type='heavy-cavalry', at='c3', weapon='none'}",
                        "{type='field-artillery', at='c5', formation='column'}"});
  table.play("charge c3 c5").until(Step::forfeit).play("forfeit; pursue c4");
  EXPECT_EQ(table.battle().scene().points[Side::blue], 1);
  EXPECT_TRUE(table.until(Step::orders).until(Step::initiative)["c7"].has(Mark::disordered));
}

TEST(MexicanAftermath, ABatteryEscapesWithOneGunOnADifferenceOfNothing) {
  Tabletop table =
      war({"{type='heavy-cavalry', at='c3', weapon='none', hits=3}",
           "{type='field-artillery', at='c5'}, {type='infantry', at='c6', weapon='none'}"});
  table.play("charge c3 c5").until(Step::melee_roll).play("attacker-wins; difference 0");
  EXPECT_EQ(table["c7"].guns_lost, 1);
  EXPECT_EQ(table["c7"].formation, Formation::column);
}

TEST(MexicanAftermath, AUnitAtHalfStrengthRetiresAndFiresOnlyOnItsAttackers) {
  Tabletop table = war({"{type='infantry', at='c3'}", "{type='infantry', at='c4', hits=9}"});
  table.until(Step::fire).play("c3xc4; hits 1; hold c4");
  EXPECT_EQ(table["c5"].status, Status::retiring);
  EXPECT_EQ(table.battle().scene().points[Side::blue], 1);
  EXPECT_FALSE(table.battle().shot_odds("c5xc3").ok());
  EXPECT_TRUE(table.play("red chooses; west; charge c3 c5").battle().shot_odds("c5xc4").ok());
}

}  // namespace
}  // namespace vedette::mexican
