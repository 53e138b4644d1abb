// The 1846 rules on the board, a sentence at a time. Blue is American, and faces north.
#include <absl/strings/str_format.h>

#include "gamestate/mexican/rules/game.h"
#include "tests/measured/tabletop.h"
#include "tests/support/check.h"

namespace vedette::mexican {
namespace {

using ::testing::HasSubstr;
using testing::Layout;
using testing::Tabletop;

/// An enemy that is out of everyone's way.
constexpr const char* kBystander = "{type='infantry', at='a16', weapon='none'}";

Tabletop war(const Layout& layout) { return {"1846", layout}; }
View view_of(const Tabletop& table) {
  return dynamic_cast<const Game&>(table.game()).view(table.state());
}
Volley volley_of(const Tabletop& table, const char* firer, const char* target) {
  return view_of(table).volley(table.id(firer), table.id(target));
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
Tabletop after_charge(const std::string& defender, StepId step, Layout layout = {}) {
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
  EXPECT_EQ(marches("type='howitzer', formation='column'"), (Hexes{1, 2, 1, 2}));
}

TEST(MexicanMoves, AColumnOnARoadHasItsRoadPaceEvenThroughWoods) {
  using Hexes = std::vector<int>;
  Layout road = file_c_of('W');
  for (int rank = 1; rank <= 16; ++rank) road.map += absl::StrFormat("'c%d',", rank);
  road.map = "roads = [" + road.map + "]";
  EXPECT_EQ(marches("type='infantry', formation='column'", road), (Hexes{2, 2, 2, 2}));
  EXPECT_EQ(marches("type='heavy-cavalry', formation='column'", road), (Hexes{3, 4, 3, 4}));
  EXPECT_EQ(marches("type='horse-artillery', formation='column'", road), (Hexes{3, 3, 3, 3}));
  EXPECT_EQ(marches("type='field-artillery', formation='column'", road), (Hexes{2, 2, 2, 2}));
  EXPECT_EQ(marches("type='heavy-cavalry'", road), (Hexes{1, 1, 1, 1}));
  // With 2" carried over, 18" is five hexes and 16" is four.
  const std::string lights = "{type='light-cavalry', at='c1', formation='column', carry=4}";
  EXPECT_TRUE(war({.blue = lights, .red = kBystander, .map = road.map}).allows("c1-c6/N"));
  EXPECT_FALSE(war({lights, kBystander}).allows("c1-c6/N"));
  EXPECT_TRUE(war({lights, kBystander}).allows("c1-c5/N"));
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
  EXPECT_EQ(marches("type='skirmishers'", file_c_of('W')), (std::vector{1, 1, 1, 1}));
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

TEST(MexicanMoves, AWalkOrAColumnTurnsOneHexside) {
  const Tabletop walk = war({"{type='infantry', at='c3'}", kBystander});
  EXPECT_TRUE(walk.allows("c3-d3/NE") && walk.allows("c3-c4/NW"));
  EXPECT_FALSE(walk.allows("c3-c4/SE") || walk.allows("c3-d2/SE"));
  const Tabletop column = war({"{type='heavy-cavalry', at='c3', formation='column'}", kBystander});
  EXPECT_TRUE(column.allows("c3-c6/NE"));
  EXPECT_FALSE(column.allows("c3-c6/SE"));
}

TEST(MexicanMoves, GunsAndSquaresDoNotCharge) {
  for (const std::string unit : {"type='horse-artillery'", "type='infantry', formation='square'"}) {
    EXPECT_FALSE(
        war({"{at='c3', " + unit + "}", "{type='infantry', at='c4'}"}).allows("charge c3 c4"));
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
  table.play("square c6");
  const Melee melee = view_of(table).melee_at(table.id("c6"));
  EXPECT_EQ(attack_value(melee), points(15));
  EXPECT_EQ(defence_value(melee), points(36));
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

TEST(MexicanMoves, AGeneralStaysInAMeleeAndJoinsTheNearestUnitIfHisOwnGoes) {
  Tabletop table =
      war({.blue = "{type='infantry', at='c3'}, {type='infantry', at='c1'}",
           .red = "{type='howitzer', at='c5', formation='column'}, " + std::string(kBystander),
           .blue_keys = "generals = ['c3']",
           .red_keys = "generals = ['c5']"});
  EXPECT_TRUE(table.allows("Gc3-c1"));
  EXPECT_FALSE(table.play("charge c3 c5").allows("Gc4-c1"));
  table.until(Step::forfeit).play("forfeit");
  EXPECT_EQ(table.state().generals[Side::red][0].with, table.id("a16"));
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

TEST(MexicanFire, EachTypeHasItsWeapon) {
  const auto throws = [](const std::string& firer) {
    const Volley volley =
        volley_of(war({"{at='c3', " + firer + "}", "{type='infantry', at='c5'}"}), "c3", "c5");
    return std::tuple(volley.weapon, volley.dice(), volley.needs());
  };
  EXPECT_EQ(throws("type='infantry'"), std::tuple(Weapon::musket, 4, 4));
  EXPECT_EQ(throws("type='infantry', has_fired=true"), std::tuple(Weapon::musket, 4, 5));
  EXPECT_EQ(throws("type='infantry', weapon='rifle', hits=3"), std::tuple(Weapon::rifle, 3, 4));
  EXPECT_EQ(throws("type='heavy-cavalry'"), std::tuple(Weapon::carbine, 2, 4));
  EXPECT_EQ(throws("type='skirmishers'"), std::tuple(Weapon::skirmishers, 8, 5));
  EXPECT_EQ(throws("type='skirmishers', weapon='rifle'"),
            std::tuple(Weapon::rifle_skirmishers, 8, 4));
  EXPECT_EQ(throws("type='horse-artillery'"), std::tuple(Weapon::horse_artillery, 2, 4));
  EXPECT_EQ(throws("type='field-artillery', guns_lost=1"),
            std::tuple(Weapon::field_artillery, 3, 4));
  EXPECT_EQ(throws("type='heavy-artillery'"), std::tuple(Weapon::heavy_artillery, 3, 4));
}

TEST(MexicanFire, ABatteryIsLostWithBothGunsAndRetiresWithThreeGunners) {
  const auto after = [](const std::string& effect) {
    Tabletop table = war(
        {"{type='infantry', at='c3'}", "{type='field-artillery', at='c5', formation='column'}"});
    const UnitId battery = table.id("c5");
    const Unit unit = table.until(Step::fire).play("c3xc5; " + effect).state()[battery];
    return std::tuple<int, int, Status>(unit.hits, unit.guns_lost, unit.status);
  };
  EXPECT_EQ(after("hits 2 guns 1"), std::tuple(2, 1, Status::steady));
  EXPECT_EQ(after("hits 3"), std::tuple(3, 0, Status::retiring));
  EXPECT_EQ(after("hits 0 guns 2"), std::tuple(0, 2, Status::gone));
}

TEST(MexicanFire, NobodyFiresIntoAMeleeLeftOverFromTheLastTurn) {
  const Layout watched{.blue = ", {type='infantry', at='e6', facing='SW'}"};
  const Tabletop held = after_victory("type='infantry', quality='guard'", 1, watched);
  EXPECT_THAT(held.battle().shot_odds("e6xc5").status().ToString(), HasSubstr("out of a melee"));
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
  EXPECT_TRUE(fires_after(", formation='column'", "line c3"));
  EXPECT_FALSE(fires_after("", "column c3"));
  Tabletop table = war({"{type='field-artillery', at='c3'}", "{type='infantry', at='c9'}"});
  EXPECT_TRUE(table.until(Step::fire).play("c3xc9; hits 0")["c3"].has(Mark::unready));
}

TEST(MexicanFire, AHowitzerFiresAHouseAndItsGarrisonLeaves) {
  Tabletop table = war(
      {"{type='howitzer', at='c3'}", "{type='infantry', at='c6', weapon='none'}", {{"c6", 'T'}}});
  table.until(Step::fire).play("c3xc6; hits 1").next_turn();
  EXPECT_TRUE(table["c8"].has(Mark::disordered));
  EXPECT_FALSE(view_of(table).can_enter(hex::cell({2, 5})));
}

TEST(MexicanFire, ADefendersSixStopsAChargeAndAChargersSixDisorders) {
  Tabletop stopped = after_charge("type='infantry'", Step::fire);
  EXPECT_EQ(stopped.play("c5xc4; hits 1 six").step(), Step::initiative);
  EXPECT_EQ(after_charge("type='infantry'", Step::fire).play("c5xc4; hits 2").step(),
            Step::forfeit);
  Tabletop table = war({"{type='infantry', at='c3'}", "{type='infantry', at='c5', weapon='none'}"});
  table.play("charge c3 c5").until(Step::fire).play("c4xc5; hits 1 six");
  const Melee melee = view_of(table).melee_at(table.id("c5"));
  EXPECT_EQ(attack_value(melee), points(24));
  EXPECT_EQ(defence_value(melee), points(20));
}

TEST(MexicanMelee, CountsOnlySurvivorsAndThisTurnsHitsInTheRear) {
  Tabletop table = after_charge("type='infantry', weapon='none'", Step::fire,
                                {.blue = ", {type='infantry', at='c7', facing='S'}"});
  table.play("c7xc5; hits 3");
  EXPECT_EQ(defence_value(view_of(table).melee_at(table.id("c5"))), points(3 * 4));
}

TEST(MexicanMelee, AHitInTheFlankCostsAPointABase) {
  const auto defence_after = [](const std::string& effect) {
    Tabletop table = after_charge("type='infantry', weapon='none'", Step::fire,
                                  {.blue = ", {type='infantry', at='e6', facing='SW'}"});
    table.play("e6xc5; " + effect);
    return defence_value(view_of(table).melee_at(table.id("c5")));
  };
  EXPECT_EQ(defence_after("hits 0"), points(24));
  EXPECT_EQ(defence_after("hits 1"), points(20));
}

TEST(MexicanMelee, TakesItsFactorsFromTheBoard) {
  const auto defence = [](const std::string& defender, const Layout& layout = {}) {
    const Tabletop table = after_charge(defender + ", weapon='none'", Step::melee_roll, layout);
    return defence_value(view_of(table).melee_at(table.id("c5"))) / 4.0;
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
  EXPECT_EQ(attack_value(view_of(open.until(Step::melee_roll)).melee_at(open.id("c5"))),
            points(24));
  Tabletop house = after_victory("type='infantry', quality='guard'", 1, {.terrain = {{"c5", 'T'}}});
  EXPECT_EQ(view_of(house.until(Step::melee_roll)).melee_at(house.id("c5")).house, 2);
}

TEST(MexicanMelee, CavalryMayCountercharge) {
  Tabletop table = after_charge("type='heavy-cavalry', weapon='none'", Step::countercharge);
  EXPECT_EQ(table.battle().actor(), Actor::red);
  EXPECT_EQ(defence_value(view_of(table.play("countercharge c5")).melee_at(table.id("c5"))),
            points(17));
}

TEST(MexicanMelee, ACounterchargeIsAGallopToTheFrontByCavalryThatHasNotFired) {
  const auto may = [](const std::string& defender) {
    Tabletop table = war({"{type='infantry', at='c3'}", "{at='c5', " + defender + "}"});
    return table.play("charge c3 c5").battle().melee_odds("c5", "countercharge").ok();
  };
  EXPECT_TRUE(may("type='light-cavalry', gallops=1"));
  EXPECT_FALSE(may("type='light-cavalry', gallops=2"));
  EXPECT_FALSE(may("type='light-cavalry', facing='NE'"));
  EXPECT_FALSE(may("type='light-cavalry', fired=true"));
  EXPECT_FALSE(may("type='infantry'"));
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

TEST(MexicanMelee, AWeakerAttackerHasTheForfeitAndLevelSidesHaveNone) {
  Tabletop weaker = after_charge("type='infantry', quality='guard', weapon='none'", Step::forfeit);
  EXPECT_EQ(weaker.battle().actor(), Actor::blue);
  EXPECT_EQ(weaker.play("forfeit")["c3"].hits, 2);
  Tabletop level = war({"{type='infantry', at='c3', weapon='none'}",
                        "{type='infantry', at='c5', weapon='none'}",
                        {{"c5", 'B'}}});
  EXPECT_EQ(level.play("charge c3 c5; end; end; end").step(), Step::melee_roll);
}

TEST(MexicanMelee, ItsOddsOnTheBoardDoubleTheLossesOfTheSideThatMustRefuseTheForfeit) {
  Tabletop table = war({"{type='infantry', at='c3'}", "{type='infantry', at='c5'}"});
  const Odds odds = testing::must(table.play("charge c3 c5").battle().melee_odds("c5", "none"));
  EXPECT_EQ(testing::chance_in(odds.outcomes, "the defender loses 1 figure, and holds"), 0);
  EXPECT_GT(testing::chance_in(odds.outcomes, "the defender loses 2 figures, and holds"), 0);
  EXPECT_GT(testing::chance_in(odds.outcomes, "the attacker loses 1 figure, and holds"), 0);
}

TEST(MexicanMelee, ADefendingGeneralAddsHisDieOnlyIfHeLeads) {
  const auto after = [](const char* choice) {
    return std::move(after_charge("type='infantry', weapon='none'", Step::defender_leads,
                                  {.red_keys = "generals = ['c5']"})
                         .play(choice));
  };
  EXPECT_GT(after("lead").chance("defender-wins"), after("stand c5").chance("defender-wins"));
  EXPECT_GT(after("lead").chance("defender-wins defending-general-falls"), 0);
  EXPECT_EQ(after("stand c5").chance("defender-wins defending-general-falls"), 0);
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
  EXPECT_EQ(attack_value(view_of(table).melee_at(table.id("c5"))), points(52));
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

TEST(MexicanAftermath, ARetreatStopsAtGroundThatTheUnitCannotEnter) {
  const auto gets_away = [](const char* type, const Layout& layout) {
    return after_victory(type, 1, layout).is_empty("c5");
  };
  const Layout closed{.terrain = {{"c6", 'W'}}, .options = "woods = 'closed'"};
  EXPECT_TRUE(gets_away("type='heavy-cavalry'", {.terrain = closed.terrain}));
  EXPECT_FALSE(gets_away("type='heavy-cavalry'", closed));
  EXPECT_TRUE(gets_away("type='infantry'", closed));
  EXPECT_TRUE(gets_away("type='infantry'", {.heights = {{"c6", '1'}}}));
  EXPECT_FALSE(gets_away("type='infantry'", {.heights = {{"c6", '2'}}}));
  EXPECT_FALSE(gets_away("type='infantry'", {.terrain = {{"c6", '~'}}}));
}

TEST(MexicanAftermath, AUnitThatIsLeavingGoesRoundACliffAndOffTheTable) {
  Tabletop table = war({.blue = "{type='infantry', at='c1'}",
                        .red = "{type='infantry', at='c15', status='retiring'}",
                        .heights = {{"c16", '2'}}});
  const UnitId leaving = table.id("c15");
  EXPECT_EQ(table.next_turn().id("d15"), leaving);
  EXPECT_EQ(table.next_turn().next_turn().state()[leaving].status, Status::gone);
}

TEST(MexicanAftermath, TheSimpleReadingDisordersEvenGuards) {
  const Tabletop table =
      after_victory("type='infantry', quality='guard'", 1, {.options = "melee_result = 'simple'"});
  EXPECT_TRUE(table["c7"].has(Mark::disordered));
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

TEST(MexicanAftermath, ABatteryThatRefusedTheForfeitIsLostOnAnyDifference) {
  for (const int difference : {0, 1, 5}) {
    const Tabletop table = after_victory("type='field-artillery', formation='column'", difference);
    EXPECT_EQ(table.battle().scene().points[Side::blue], 1) << difference;
  }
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
