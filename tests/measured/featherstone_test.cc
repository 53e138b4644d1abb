// Featherstone's rules and A Tangled Mass: every cell, every sentence, and every throw of the dice.
#include "gamestate/featherstone/rules/game.h"
#include "gamestate/featherstone/text/odds.h"
#include "tests/measured/tabletop.h"
#include "tests/support/check.h"

namespace vedette::featherstone {
namespace {

using testing::chance_of;
using testing::complaint_about;
using ::testing::HasSubstr;
using testing::Layout;
using testing::Tabletop;

Tabletop plain(const Layout& layout) { return {"featherstone", layout}; }

Tabletop tangled(Layout layout) {
  layout.options = "charges = 'tangled-mass'";
  return {"featherstone", layout};
}

/// A blue unit on c3 and a red one on the same file, facing each other.
Layout duel(const std::string& blue, const std::string& red, int red_rank) {
  return {"{at='c3', " + blue + "}", absl::StrFormat("{at='c%d', %s}", red_rank, red)};
}

constexpr const char* kFoot = "type='infantry'";
constexpr const char* kHorse = "type='cavalry'";
constexpr const char* kGuns = "type='artillery'";

/// The chance of each result of a procedure, by answering its calls for dice in every way. It gives
/// up on dice that are thrown again and again, and shares their chance among the rest.
std::map<int, double> by_every_throw(const std::function<int(Dice&)>& procedure,
                                     std::size_t most_dice) {
  std::map<int, double> chances;
  const std::function<void(std::vector<int>, double)> answer = [&](std::vector<int> thrown,
                                                                   double chance) {
    const DiceReading reading =
        Dice::read(thrown, [&](Dice& dice) { return static_cast<Action>(procedure(dice)); });
    if (const auto* result = std::get_if<Action>(&reading)) {
      chances[static_cast<int>(*result)] += chance;
      return;
    }
    const auto sides = static_cast<int>(std::get<DiceCall>(reading).faces.size());
    if (thrown.size() == most_dice) return;
    thrown.push_back(0);
    for (; thrown.back() < sides; ++thrown.back()) answer(thrown, chance / sides);
  };
  answer({}, 1);
  return chances;
}

// With no board.

TEST(FeatherstoneTables, Fire) {
  struct Row {
    const char* target;
    std::array<int, 4> scores;
    int faces;
  };
  const std::array columns{std::tuple{"infantry", 3.5, 12.0}, std::tuple{"infantry", 0.0, 3.0},
                           std::tuple{"artillery", 9.5, 30.0}, std::tuple{"artillery", 0.0, 9.0}};
  for (const Row& row : {Row{"infantry", {20, 50, 30, 70}, 1}, Row{"cavalry", {20, 60, 30, 70}, 2},
                         Row{"gunners", {15, 60, 40, 80}, 2}}) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const auto [firer, from, to] = columns[column];
      for (const double inches : {from, to}) {
        const std::string event =
            absl::StrFormat("fire firer=%s target=%s inches=%g", firer, row.target, inches);
        const double each = row.scores[column] / 100.0 * row.faces / 6;
        EXPECT_NEAR(chance_of("featherstone", event, "routs"), each, 1e-12) << event;
        EXPECT_NEAR(chance_of("featherstone", event, "falls-back"), each, 1e-12) << event;
        EXPECT_NEAR(chance_of("featherstone", event + " changed_face=yes", "stands"), 1 - each,
                    1e-12);
      }
    }
  }
}

TEST(FeatherstoneTables, Melee) {
  for (const auto& [attacker, defender, defenders_score, attackers_score] :
       {std::tuple{"infantry", "infantry", .6, .6}, std::tuple{"cavalry", "infantry", .7, .5},
        std::tuple{"infantry", "cavalry", .5, .7}, std::tuple{"cavalry", "cavalry", .6, .6}}) {
    const std::string event = absl::StrFormat("melee attacker=%s defender=%s", attacker, defender);
    const double stands = 1 - defenders_score * 4 / 6;
    EXPECT_NEAR(chance_of("featherstone", event, "defender-routs"), defenders_score / 3, 1e-12);
    EXPECT_NEAR(chance_of("featherstone", event, "defender-falls-back"), defenders_score / 3,
                1e-12);
    EXPECT_NEAR(chance_of("featherstone", event, "attacker-routs"), stands * attackers_score / 3,
                1e-12);
    EXPECT_NEAR(chance_of("featherstone", event, "both-stand"),
                stands * (1 - attackers_score * 4 / 6), 1e-12);
  }
}

TEST(FeatherstoneOdds, EqualBruteForce) {
  for (const auto test : std::array<featherstone::Test, 3>{{{50, 1}, {15, 2}, {70, 2}}}) {
    const auto thrown =
        by_every_throw([&](Dice& dice) { return static_cast<int>(throw_test(dice, test, "")); }, 2);
    for (int result = 0; result < 3; ++result) {
      EXPECT_NEAR(thrown.at(result), test.ways()[result] / 600.0, 1e-12);
    }
  }
  // The infantry's fire drives off two fifths of the cavalry at short range, and 2 in 15 at long.
  const double closes = 1 - (2.0 / 5 + 2.0 / 15) / 2;
  EXPECT_NEAR(chance_of("featherstone", "charge inches=6", "defender-routs"), closes * 0.7 / 3,
              1e-12);
  EXPECT_NEAR(chance_of("featherstone", "charge inches=3 changed_face=yes", "defender-routs"),
              0.8 * 0.7 / 3, 1e-12);
  EXPECT_NEAR(chance_of("featherstone", "charge column=yes", "defender-routs"), 0.7 / 3, 1e-12);
  EXPECT_EQ(chance_of("featherstone", "recover", "pass"), 0.5);
}

TEST(FeatherstoneOdds, OfAMeleeEqualBruteForce) {
  // Each of a side's 600 throws gives 0 for a rout, 1 for a back move or 2 if it stands.
  const auto fate = [](int thrown, int score) {
    return thrown / 6 + 1 > score ? 2 : thrown % 6 / 2;
  };
  std::array<std::uint64_t, 5> counted{};
  for (int infantry = 0; infantry < 600; ++infantry) {
    for (int cavalry = 0; cavalry < 600; ++cavalry) {
      ++counted[fate(infantry, 70) < 2 ? fate(infantry, 70) : 2 + fate(cavalry, 50)];
    }
  }
  EXPECT_EQ(ways_of_melee(Arm::horse, Arm::foot), counted);
}

TEST(FeatherstoneOdds, ListWhatIsValid) {
  EXPECT_THAT(complaint_about("featherstone", "fire firer=infantry target=cavalry inches=12.5"),
              HasSubstr("short range up to 3, long range up to 12"));
  EXPECT_THAT(complaint_about("featherstone", "fire firer=cavalry target=cavalry inches=1"),
              HasSubstr("valid: infantry, artillery"));
  EXPECT_THAT(complaint_about("tangled-mass", "charge attacker=infantry defender=cavalry"),
              HasSubstr("may not charge cavalry"));
}

TEST(TangledMassOdds, AllFourCases) {
  const std::initializer_list<std::tuple<const char*, const char*, double>> cases{
      {"infantry defender=infantry", "contact", 1 / 6.0},
      {"infantry defender=infantry class=A", "retreats", 5 / 6.0},
      {"infantry defender=infantry class=D", "routs", 4 / 6.0},
      {"infantry defender=infantry class=D", "contact", 2 / 36.0},
      {"cavalry defender=cavalry", "contact", 1 / 6.0},
      {"cavalry defender=cavalry class=B", "pass-through", 5 / 6.0},
      {"cavalry defender=cavalry class=E", "routs", 5 / 6.0},
      {"cavalry defender=cavalry from=flank", "contact", 1},
      {"cavalry defender=infantry", "contact", 0.5},
      {"cavalry defender=infantry class=E", "volley", 1 / 12.0},
      {"cavalry defender=artillery class=E", "evades", 1},
      {"infantry defender=light-infantry class=A", "evades", 1}};
  for (const auto& [keys, result, chance] : cases) {
    EXPECT_NEAR(chance_of("tangled-mass", std::string("charge attacker=") + keys, result), chance,
                1e-12)
        << keys;
  }
}

TEST(TangledMassOdds, EqualBruteForce) {
  for (const Charge charge :
       {Charge{Arm::foot, Type::infantry, Class::d}, Charge{Arm::horse, Type::cavalry, Class::e},
        Charge{Arm::horse, Type::infantry, Class::c}}) {
    const auto thrown =
        by_every_throw([&](Dice& dice) { return static_cast<int>(throw_charge(dice, charge)); },
                       charge.might_rout() ? 3 : 2);
    double settled = 0;
    for (const auto& [result, chance] : thrown) settled += chance;
    for (const auto& [result, chance] : thrown) {
      EXPECT_NEAR(testing::chance_in(odds_of(charge).summary, kChargeResultNames[result]),
                  chance / settled, 1e-12);
    }
  }
}

// On the board.

TEST(FeatherstoneMoves, AreSixNineAndFourInchesAndAChangeOfFaceTakesHalf) {
  const Tabletop foot = plain(duel(kFoot, kHorse, 16));
  for (const char* legal : {"c3-c5/N", "c3-c4/S", "c3-d2/SE", "c3/SW", "column c3"})
    EXPECT_TRUE(foot.allows(legal)) << legal;
  EXPECT_FALSE(foot.allows("c3-c6/N") || foot.allows("c3-c5/NE"));
  const Tabletop horse = plain(duel(kHorse, kHorse, 16));
  EXPECT_TRUE(horse.allows("c3-c6/N") && horse.allows("c3-c4/NE"));
  EXPECT_FALSE(horse.allows("c3-c7/N") || horse.allows("c3-c5/NE"));
  Tabletop guns = plain(duel(kGuns, kHorse, 16));
  EXPECT_FALSE(guns.allows("c3-c5/N") || guns.allows("c3-c4/NE"));
  EXPECT_FALSE(guns.play("c3-c4/N").next_turn().allows("c4-c6/N"));
  EXPECT_TRUE(guns.play("c4-c5/N").next_turn().allows("c5-c7/N"));
}

TEST(FeatherstoneMoves, AChangeOfFormationTakesTheMoveAndAColumnDoesNotAttack) {
  for (const char* type : {kFoot, kHorse}) {
    EXPECT_THAT(plain(duel(type, kHorse, 16)).play("column c3").refusal("c3-c4/N"),
                HasSubstr("has had its move"));
  }
  EXPECT_FALSE(plain(duel("type='cavalry', formation='column'", kFoot, 5)).allows("charge c3 c5"));
}

TEST(FeatherstoneFire, GunsReachThirtyInchesAndCavalryDoesNotFire) {
  const auto routs = [](int rank) {
    return plain(duel(kGuns, kFoot, rank))
        .play(absl::StrFormat("end; c3xc%d", rank))
        .chance("routs");
  };
  EXPECT_DOUBLE_EQ(routs(6), 0.7 / 6);
  EXPECT_DOUBLE_EQ(routs(7), 0.3 / 6);
  EXPECT_DOUBLE_EQ(routs(13), 0.3 / 6);
  EXPECT_EQ(plain(duel(kGuns, kFoot, 14)).play("end").step(), Step::orders);
  EXPECT_EQ(plain(duel(kHorse, kFoot, 4)).play("end").step(), Step::orders);
}

TEST(FeatherstoneFire, NobodyFiresIntoAMelee) {
  Layout layout = duel(kHorse, kHorse, 6);
  layout.blue += ", {type='artillery', at='e5'}";
  EXPECT_EQ(plain(layout).play("end").step(), Step::fire);
  EXPECT_EQ(plain(layout).play("charge c3 c6; end").step(), Step::melee_roll);
}

TEST(FeatherstoneFire, InfantryFiresOnlyInLineAndAtTheHalt) {
  const auto fires_after = [](const std::string& keys, const char* orders) {
    return plain(duel(kFoot + keys, kFoot, 7)).play(orders).step() == Step::fire;
  };
  EXPECT_TRUE(fires_after("", "end"));
  EXPECT_FALSE(fires_after("", "c3-c4/N; end"));
  EXPECT_FALSE(fires_after(", formation='column'", "end"));
  EXPECT_FALSE(fires_after(", formation='column'", "line c3; end"));
  EXPECT_FALSE(fires_after(", facing='SE'", "end"));
  EXPECT_NE(plain(duel(kFoot, kFoot, 8)).play("end").step(), Step::fire);
}

TEST(FeatherstoneFire, AfterAChangeOfFaceNeedsOverFifty) {
  for (const std::string type : {kFoot, kGuns}) {
    const auto turned = [&] {
      return std::move(plain(duel(type + ", facing='S'", kFoot, 5)).play("c3/N; end; c3xc5"));
    };
    EXPECT_EQ(turned().chance("pass"), 0.5);
    EXPECT_EQ(turned().play("pass").step(), Step::fire_roll);
    EXPECT_EQ(turned().play("fail").step(), Step::orders);
  }
}

TEST(FeatherstoneFire, AGunWaitsATurnInPositionAndNeverMovesOnceItHasFired) {
  Tabletop table = plain(duel(kGuns, kHorse, 12));
  table.play("c3-c4/N; end; end; end; end; end");
  EXPECT_EQ(table.state().clock.turn, 3);
  table.play("c4xc12; stands; end");
  EXPECT_THAT(table.refusal("c4-c5/N"), HasSubstr("has fired"));
  EXPECT_TRUE(table.allows("c4/NE"));
}

TEST(FeatherstoneFire, ABackMoveIsAFullMoveFacingTheEnemyAndARoutIsRemoved) {
  const auto after = [](const std::string& target, const std::string& result) {
    return std::move(plain(duel(kGuns, target, 6)).play("end; c3xc6; " + result));
  };
  EXPECT_EQ(after("type='infantry', facing='NE'", "falls-back")["c8"].facing, Hexside::s);
  EXPECT_FALSE(after(kHorse, "falls-back").is_empty("c9"));
  EXPECT_FALSE(after(kGuns, "falls-back").is_empty("c7"));
  EXPECT_EQ(after("type='artillery', has_fired=true", "falls-back").play("end").step(),
            Step::orders);
  EXPECT_TRUE(after(kFoot, "routs").is_empty("c6"));
}

TEST(FeatherstoneMoves, AColumnNearTheFiringMustFormLine) {
  const std::string column = "type='infantry', formation='column'";
  const auto formation_after = [&](const std::string& enemy, int rank) {
    return plain(duel(column, enemy, rank)).play("c3-c5/N").next_turn()["c5"].formation;
  };
  EXPECT_EQ(formation_after("type='infantry', has_fired=true", 9), Formation::line);
  EXPECT_EQ(formation_after("type='infantry', has_fired=true", 10), Formation::column);
  EXPECT_EQ(formation_after(kFoot, 9), Formation::column);
  EXPECT_FALSE(plain(duel(kFoot, "type='artillery', has_fired=true", 7)).allows("column c3"));
}

TEST(FeatherstoneMelee, InfantryAttacksInfantryOnlyAfterWinningTheFireFight) {
  EXPECT_THAT(plain(duel(kFoot, kFoot, 4)).refusal("charge c3 c4"), HasSubstr("close fire"));
  EXPECT_EQ(plain(duel(kFoot, kFoot, 5)).play("end; c3xc5; falls-back").step(), Step::orders);
  Tabletop table = plain(duel(kFoot, kFoot, 4));
  table.play("end; c3xc4; falls-back; charge c3 c6");
  EXPECT_EQ(table["c5"].foe, table.id("c6"));
  EXPECT_DOUBLE_EQ(table.chance("defender-routs"), 0.2);
  EXPECT_TRUE(plain(duel(kFoot, kFoot, 4)).play("end; c3xc4; routs; charge c3 c4").is_empty("c3"));
}

TEST(FeatherstoneMelee, InfantryNeverAttacksCavalry) {
  Tabletop table = plain(duel(kFoot, kHorse, 4));
  EXPECT_THAT(table.refusal("charge c3 c4"), HasSubstr("may not attack cavalry"));
  EXPECT_EQ(table.play("end; c3xc4; falls-back").step(), Step::orders);
}

TEST(FeatherstoneMelee, InfantryFiresOnCavalryAtARangeThatItThrowsFor) {
  const auto charged = [](const std::string& keys, int rank) {
    return std::move(
        plain(duel(kHorse, kFoot + keys, rank)).play(absl::StrFormat("charge c3 c%d; end", rank)));
  };
  EXPECT_DOUBLE_EQ(charged("", 6).play("short").chance("routs"), 0.2);
  EXPECT_DOUBLE_EQ(charged("", 6).play("long").chance("routs"), 0.2 / 3);
  EXPECT_DOUBLE_EQ(charged("", 4).chance("routs"), 0.2);
  EXPECT_EQ(charged("", 6).play("short; stands").step(), Step::melee_roll);
  EXPECT_FALSE(charged("", 6).play("short; falls-back").is_empty("c2"));
  EXPECT_EQ(charged(", formation='column'", 6).step(), Step::melee_roll);
  Tabletop flanked = charged(", facing='NE'", 6);
  EXPECT_EQ(flanked["c6"].facing, Hexside::s);
  EXPECT_EQ(flanked.play("fail").step(), Step::melee_roll);
}

TEST(FeatherstoneMelee, InfantryAttackedFromTwoSidesFiresToItsFrontWhicheverIsListedFirst) {
  const std::string front = "{type='cavalry', at='c3'}";
  const std::string flank = "{type='cavalry', at='e7', facing='SW'}";
  for (const auto& [first, second] : {std::pair(front, flank), std::pair(flank, front)}) {
    Tabletop table =
        plain({absl::StrFormat("%s, %s", first, second), "{type='infantry', at='c6'}"});
    table.play("charge c3 c6");
    const Action from_the_flank = testing::must(parse_action(table.battle(), "charge e7 c6"));
    EXPECT_NEAR(testing::chance_in(table.battle().forecast(from_the_flank).value().summary,
                                   "defender-routs"),
                0.7 / 3, 1e-12);
    EXPECT_EQ(table.play("charge e7 c6; end").step(), Step::range_roll);
    EXPECT_EQ(table.state().clock.target, table.id("c5"));
    EXPECT_EQ(table.play("short; stands").step(), Step::melee_roll);
    EXPECT_EQ(table["c6"].facing, Hexside::s);
  }
}

TEST(FeatherstoneMelee, IfBothStandTheyFightAgain) {
  Tabletop table = plain(duel(kHorse, kHorse, 6));
  table.play("charge c3 c6; end; both-stand");
  EXPECT_THAT(table.refusal("c6/N"), HasSubstr("held by the enemy"));
  EXPECT_FALSE(table.play("end; attacker-falls-back").is_empty("c2"));
}

TEST(FeatherstoneMelee, GunnersFleeAndRecoverUnlessTheirGunsAreTaken) {
  const auto fled = [] {
    return std::move(plain(duel(kFoot, kGuns, 5)).play("charge c3 c5; end"));
  };
  EXPECT_TRUE(fled()["c5"].has(Mark::abandoned));
  EXPECT_EQ(fled().chance("pass"), 0.5);
  EXPECT_FALSE(fled().play("pass")["c5"].has(Mark::abandoned));
  EXPECT_EQ(fled().play("fail; end; end").step(), Step::recovery);
  Tabletop taken = fled();
  taken.play("fail; end; charge c4 c5");
  EXPECT_TRUE(taken.is_empty("c4"));
  EXPECT_EQ(taken.battle().scene().points[Side::blue], 1);
}

TEST(TangledMass, ChargesAreDeclaredFirstAndGoHalfWay) {
  Tabletop table = tangled(duel(kHorse, kFoot, 9));
  EXPECT_TRUE(table.play("charge c3 c9")["c6"].has(Mark::declared));
  EXPECT_FALSE(tangled(duel(kHorse, kFoot, 10)).allows("charge c3 c10"));
  EXPECT_FALSE(tangled(duel(kFoot, kFoot, 7)).play("charge c3 c7").is_empty("c5"));
  EXPECT_FALSE(tangled(duel(kFoot, kHorse, 5)).allows("charge c3 c5"));
  EXPECT_THAT(tangled(duel(kFoot, kFoot, 7)).play("l1-l2/N").refusal("charge c3 c7"),
              HasSubstr("declared before"));
}

TEST(TangledMass, AChargerWhoseTargetHasGoneHalts) {
  Layout layout = duel(kHorse, kFoot, 8);
  layout.blue += ", {type='artillery', at='e6'}";
  Tabletop table = tangled(layout);
  table.play("charge c3 c8; end; e6xc8; falls-back");
  EXPECT_EQ(table["c6"].foe, UnitId::none);
  EXPECT_EQ(table.step(), Step::orders);
}

TEST(TangledMass, AChargerWhoseWayIsBlockedHalts) {
  Layout layout = duel(kHorse, kFoot, 9);
  layout.blue += ", {type='infantry', at='d7', facing='SW'}";
  Tabletop table = tangled(layout);
  EXPECT_EQ(table.play("charge c3 c9; d7-c7/SW; end").step(), Step::orders);
  EXPECT_EQ(table["c6"].foe, UnitId::none);
}

TEST(TangledMass, ASecondChargerJoinsAMeleeWithNoTest) {
  Layout layout = duel(kFoot, kFoot, 7);
  layout.blue += ", {type='infantry', at='e8', facing='SW'}";
  Tabletop table = tangled(layout);
  EXPECT_EQ(table.play("charge c3 c7; charge e8 c7; end; contact").step(), Step::melee_roll);
  EXPECT_TRUE(table["d7"].in_contact());
}

TEST(TangledMass, InfantryThatWinsAFireFightStillFollowsUpWithNoTest) {
  EXPECT_EQ(tangled(duel(kFoot, kFoot, 4)).play("end; c3xc4; falls-back; charge c3 c6").step(),
            Step::melee_roll);
}

Tabletop tested(const std::string& charger, const std::string& target, const std::string& result,
                const std::map<std::string, char>& terrain = {}) {
  Layout layout = duel(charger, target, 7);
  layout.terrain = terrain;
  return std::move(tangled(layout).play("charge c3 c7; end; " + result));
}

TEST(TangledMass, OnlyClassesDAndEMightRout) {
  for (const auto& [grade, chance] :
       {std::pair{'A', 0.0}, {'B', 0.0}, {'C', 0.0}, {'D', 4 / 6.0}, {'E', 5 / 6.0}}) {
    for (const char* type : {kFoot, kHorse}) {
      const std::string target = absl::StrFormat("%s, class='%c'", type, grade);
      EXPECT_DOUBLE_EQ(tested(kHorse, target, "").chance("routs"), chance) << target;
    }
  }
}

TEST(TangledMass, InfantryClosesOrTakesTheGround) {
  EXPECT_EQ(tested(kFoot, kFoot, "contact").step(), Step::melee_roll);
  const Tabletop retired = tested(kFoot, kFoot, "retreats");
  EXPECT_EQ(retired["c7"].facing, Hexside::n);
  EXPECT_EQ(retired["c11"].facing, Hexside::s);
  EXPECT_EQ(
      tested(kFoot, "type='infantry', class='D'", "routs").battle().scene().points[Side::blue], 1);
  const Tabletop caught = tested(kFoot, kFoot, "retreats", {{"c10", '#'}});
  EXPECT_EQ(caught["c8"].foe, caught.id("c9"));
  EXPECT_EQ(caught.step(), Step::melee_roll);
}

TEST(TangledMass, CavalryThatPassesThroughReturnsAndBothReform) {
  Tabletop table = tested(kHorse, kHorse, "pass-through");
  EXPECT_FALSE(table.allows("c7/N"));
  EXPECT_FALSE(table.play("end").allows("c3/S"));
  EXPECT_TRUE(table.play("end").allows("c7/N"));
  EXPECT_TRUE(table.play("end").allows("c3/S"));
  EXPECT_EQ(tested(kHorse, "type='cavalry', facing='NE'", "").chance("contact"), 1);
}

TEST(TangledMass, InfantryIsRiddenDownOrFiresAtCloseRange) {
  EXPECT_EQ(tested(kHorse, kFoot, "contact").step(), Step::melee_roll);
  Tabletop steady = tested(kHorse, kFoot, "volley");
  EXPECT_DOUBLE_EQ(steady.chance("routs"), 0.2);
  EXPECT_EQ(steady.play("stands").step(), Step::orders);
  EXPECT_EQ(tested(kHorse, "type='infantry', formation='column'", "volley").step(), Step::orders);
  EXPECT_EQ(tested(kHorse, "type='infantry', facing='NE'", "volley").step(), Step::face_roll);
}

TEST(TangledMass, GunnersAndLightInfantryEvade) {
  EXPECT_FALSE(tested(kHorse, "type='light-infantry', class='E'", "evades").is_empty("c11"));
  EXPECT_TRUE(tested(kHorse, kGuns, "")["c7"].has(Mark::fled));
}

}  // namespace
}  // namespace vedette::featherstone
