// The 1846 tables, cell by cell, and the exact odds against every throw of the dice.
#include <cmath>

#include "gamestate/mexican/text/odds.h"
#include "tests/measured/tabletop.h"
#include "tests/support/check.h"

namespace vedette::mexican {
namespace {

using testing::ask;
using testing::chance_of;
using testing::complaint_about;
using ::testing::HasSubstr;
using testing::must;

/// Calls `visit` with every throw of that many dice.
void for_each_throw(int dice, int sides,
                    const std::function<void(const std::vector<int>&)>& visit) {
  for (std::vector<int> faces(dice, 1);;) {
    visit(faces);
    int die = 0;
    for (; die < dice && faces[die] == sides; ++die) faces[die] = 1;
    if (die == dice) return;
    ++faces[die];
  }
}

std::string notes_on(const std::string& event) {
  std::string all;
  for (const std::string& note : must(ask("1846", event)).odds.notes) all += note + "\n";
  return all;
}

/// The points of a Mexican line battalion that charges another, changed by those keys.
std::pair<double, double> points_with(const std::string& keys,
                                      const std::string& attacker = "mexican,infantry",
                                      const std::string& defender = "mexican,infantry") {
  const std::string notes =
      notes_on("melee attacker=" + attacker + " defender=" + defender + " " + keys);
  return {std::stod(notes.substr(notes.find("worth") + 6)),
          std::stod(notes.substr(notes.rfind("worth") + 6))};
}

TEST(MexicanTables, Rosters) {
  for (const auto& [arm, bases, roster, half] :
       {std::tuple{Arm::foot, 4, 20, 10}, {Arm::horse, 2, 10, 5}, {Arm::guns, 1, 5, 3}}) {
    EXPECT_EQ(roster_of(arm), roster);
    EXPECT_EQ(counting_bases(arm, 0), bases);
    EXPECT_EQ(counting_bases(arm, 2), bases);
    EXPECT_EQ(counting_bases(arm, 3), bases - 1);
    EXPECT_FALSE(is_at_half_strength(arm, half - 1));
    EXPECT_TRUE(is_at_half_strength(arm, half));
  }
}

TEST(MexicanTables, Movement) {
  const auto row = [](Type type) {
    const auto [walk, trot, charge, march, road] = paces_of(type);
    return std::array{walk, trot, charge, march, road};
  };
  EXPECT_EQ(row(Type::heavy_cavalry), (std::array{4, 8, 12, 12, 14}));
  EXPECT_EQ(row(Type::light_cavalry), (std::array{4, 8, 16, 16, 18}));
  EXPECT_EQ(row(Type::infantry), (std::array{4, 0, 8, 6, 8}));
  EXPECT_EQ(row(Type::horse_artillery), (std::array{4, 8, 12, 10, 12}));
  EXPECT_EQ(row(Type::field_artillery), (std::array{4, 8, 8, 6, 8}));
}

TEST(MexicanTables, EveryBandOfEveryWeapon) {
  struct Cell {
    const char* weapon;
    double from, to;
    int dice, needs;
  };
  for (const auto& [weapon, from, to, dice, needs] :
       std::initializer_list<Cell>{{"horse-artillery", 0, 12, 2, 4},
                                   {"horse-artillery", 12.5, 24, 1, 5},
                                   {"horse-artillery", 24.5, 30, 1, 6},
                                   {"field-artillery", 0, 16, 3, 4},
                                   {"field-artillery", 16.5, 32, 2, 5},
                                   {"field-artillery", 32.5, 40, 1, 6},
                                   {"heavy-artillery", 0, 20, 3, 4},
                                   {"heavy-artillery", 20.5, 36, 2, 5},
                                   {"heavy-artillery", 36.5, 48, 1, 6},
                                   {"howitzer", 0, 12, 3, 4},
                                   {"howitzer", 30, 48, 2, 6},
                                   {"rifle", 0, 6, 1, 4},
                                   {"rifle", 6.5, 12, 1, 5},
                                   {"rifle", 12.5, 18, 1, 6},
                                   {"musket", 0, 4, 1, 4},
                                   {"musket", 4.5, 8, 1, 5},
                                   {"musket", 8.5, 12, 1, 6},
                                   {"carbine", 0, 4, 1, 4},
                                   {"carbine", 4.5, 8, 1, 5},
                                   {"skirmishers", 0, 4, 2, 5},
                                   {"skirmishers", 4.5, 8, 2, 6},
                                   {"rifle-skirmishers", 0, 8, 2, 5},
                                   {"rifle-skirmishers", 8.5, 12, 2, 6}}) {
    for (const double inches : {from, to}) {
      EXPECT_THAT(notes_on(absl::StrFormat("fire nation=mexican bases=1 weapon=%s inches=%g",
                                           weapon, inches)),
                  HasSubstr(absl::StrFormat("%dd6, hitting on %d ", dice, needs)))
          << weapon << " at " << inches;
    }
  }
  for (const char* beyond :
       {"horse-artillery inches=30.5", "field-artillery inches=40.5", "heavy-artillery inches=48.5",
        "howitzer inches=12.5", "howitzer inches=29", "howitzer inches=49", "rifle inches=18.5",
        "musket inches=12.5", "carbine inches=8.5", "skirmishers inches=8.5",
        "rifle-skirmishers inches=13"}) {
    EXPECT_THAT(complaint_about("1846", std::string("fire nation=us weapon=") + beyond),
                HasSubstr("(valid: up to "));
  }
}

TEST(MexicanTables, FirstFireIsForSmallArmsAndEnfiladeAddsOneDie) {
  EXPECT_THAT(notes_on("fire nation=us weapon=musket inches=12 first_fire=yes enfilade=yes"),
              HasSubstr("5d8, hitting on 5"));
  EXPECT_THAT(notes_on("fire nation=us weapon=field-artillery inches=12 first_fire=yes square=yes"),
              HasSubstr("4d8, hitting on 4"));
}

TEST(MexicanTables, PowersAndImpetus) {
  const std::array<std::array<double, 4>, 5> rows{
      {{4, 4.5, .5, 1}, {4.5, 6, .5, 1}, {6, 7.5, .5, 1}, {7.5, 9, 1, 2}, {9, 10.5, 1, 2}}};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string status = "us," + std::string(kQualityNames[i]);
    const auto [foot, horse, foot_impetus, horse_impetus] = rows[i];
    EXPECT_EQ(points_with("", status + ",infantry", status + ",cavalry"),
              std::pair(4 * (foot + foot_impetus), 2 * horse));
    EXPECT_EQ(points_with("", status + ",cavalry", status + ",infantry"),
              std::pair(2 * (horse + horse_impetus), 4 * foot));
  }
  EXPECT_EQ(points_with("", "us,infantry", "mexican,artillery").second, 6);
  EXPECT_EQ(points_with("", "mexican,infantry", "us,artillery").second, 9);
}

TEST(MexicanTables, EveryTacticalFactor) {
  const std::initializer_list<std::tuple<const char*, double, double>> cases{
      {"", 26, 24},
      {"charging=no", 24, 24},
      {"attacker_fired=yes", 24, 24},
      {"attacker_disordered=yes defender_disordered=yes", 22, 20},
      {"attacker_hit=flank defender_hit=rear", 22, 16},
      {"from=flank", 26, 10},
      {"from=rear", 26, 16},
      {"from=flank defender_hit=flank", 26, 10},
      {"attacker_casualties=2 defender_casualties=3", 26, 18},
      {"attacker_casualties=7 defender_casualties=8", 19.5, 12},
      {"square=yes from=flank", 26, 24},
      {"works=bridge", 26, 26},
      {"works=hedge", 26, 27},
      {"works=wall", 26, 30},
      {"works=redoubt", 26, 48},
      {"house=3", 4, 16},
      {"house=5 attacks=1", 4, 20},
      {"house=3 attacks=4 defender_disordered=yes", 4, 4}};
  for (const auto& [keys, attack, defence] : cases) {
    EXPECT_EQ(points_with(keys), std::pair(attack, defence)) << keys;
  }
  EXPECT_EQ(points_with("square=yes", "us,cavalry"), std::pair(15.0, 36.0));
  EXPECT_EQ(points_with("countercharge=yes from=front", "us,cavalry", "us,cavalry").second, 17);
  EXPECT_EQ(points_with("from=flank", "us,cavalry", "us,cavalry").second, 13);
  EXPECT_EQ(points_with("", "us,infantry+cavalry").first, 26 + 17);
  EXPECT_EQ(points_with("support=infantry", "us,infantry", "mexican,artillery").second, 6 + 12);
  EXPECT_EQ(points_with("support=cavalry", "us,infantry", "mexican,artillery").second, 6 + 15);
}

TEST(MexicanTables, Results) {
  using enum Fate;
  const auto fates = [](Arm arm, Quality quality, Reading reading = Reading::by_status) {
    std::vector<Fate> row(6);
    for (int by = 0; by < 6; ++by) row[by] = loss_of(arm, quality, by, false, reading).fate;
    return row;
  };
  const std::vector brittle{retreats_in_order, routs, routs, routs, routs, routs};
  const std::vector line{holds, retreats_in_order, retreats_in_order, retreats_in_disorder, routs,
                         routs};
  const std::vector picked{holds, holds, retreats_in_order, retreats_in_order, retreats_in_disorder,
                           routs};
  for (const Arm arm : {Arm::foot, Arm::horse}) {
    EXPECT_EQ(fates(arm, Quality::irregular), brittle);
    EXPECT_EQ(fates(arm, Quality::light), arm == Arm::foot ? brittle : line);
    EXPECT_EQ(fates(arm, Quality::line), line);
    EXPECT_EQ(fates(arm, Quality::elite), picked);
    EXPECT_EQ(fates(arm, Quality::guard), picked);
    std::vector simple(6, retreats_in_disorder);
    simple[0] = retreats_in_order;
    EXPECT_EQ(fates(arm, Quality::guard, Reading::simple), simple);
  }
  EXPECT_EQ(fates(Arm::guns, Quality::line),
            (std::vector{limbers_up, loses_its_guns, loses_its_guns, loses_its_guns, loses_its_guns,
                         is_captured}));
  for (int by = 0; by < 6; ++by) {
    const auto loss = [&](Arm arm, bool doubled) {
      return loss_of(arm, Quality::line, by, doubled, {});
    };
    EXPECT_EQ(loss(Arm::foot, false).casualties, by + 1);
    EXPECT_EQ(loss(Arm::foot, true).casualties, 2 * (by + 1));
    EXPECT_EQ(loss(Arm::horse, false).casualties, (std::array{1, 1, 2, 2, 2, 2}[by]));
    EXPECT_EQ(loss(Arm::horse, true).casualties, (std::array{2, 2, 4, 4, 4, 4}[by]));
    EXPECT_EQ(loss(Arm::foot, false).standard, by >= 3);
    EXPECT_EQ(loss(Arm::guns, false).guns_destroyed, by == 0 || by == 5 ? 1 : 0);
    EXPECT_EQ(loss(Arm::horse, false).standard, by >= 3);
  }
  std::array<std::uint64_t, 6> differences{};
  for_each_throw(2, 6, [&](const auto& faces) { ++differences[std::abs(faces[0] - faces[1])]; });
  EXPECT_EQ(differences, kWaysToDiffer);
}

/// How often each total comes up, with and without a 1 on the general's die.
std::map<std::pair<int, bool>, double> totals_of(int sides, bool general) {
  std::map<std::pair<int, bool>, double> totals;
  for_each_throw(general ? 4 : 3, sides, [&](const std::vector<int>& faces) {
    int total = 0;
    for (const int face : faces) total += std::min(face, 6);
    ++totals[{total, general && faces[3] == 1}];
  });
  return totals;
}

TEST(MexicanOdds, OfAMeleeEqualBruteForce) {
  for (int variant = 0; variant < 8; ++variant) {
    const bool american = (variant & 1) != 0;
    const bool leads = (variant & 2) != 0;
    const bool level = (variant & 4) != 0;
    double wins = 0;
    double falls = 0;
    double decided = 0;
    for (const auto& [attack, ways] : totals_of(american ? 8 : 6, leads)) {
      for (const auto& [defence, more] : totals_of(6, true)) {
        const int lead = (level ? 30 : 26) * attack.first - 30 * defence.first;
        decided += lead != 0 ? ways * more : 0;
        wins += lead > 0 ? ways * more : 0;
        falls += lead != 0 && defence.second ? ways * more : 0;
      }
    }
    const std::string event = absl::StrFormat(
        "melee attacker=%s,infantry,%s defender=mexican,elite,infantry defender_general=yes "
        "attacker_general=%s",
        american ? "us" : "mexican", level ? "elite charging=no" : "line", leads ? "yes" : "no");
    EXPECT_NEAR(chance_of("1846", event, "attacker-wins"), wins / decided, 1e-12) << event;
    EXPECT_NEAR(chance_of("1846", event, "defending-general-falls"), falls / decided, 1e-12);
  }
}

TEST(MexicanOdds, OfFireAtInfantryEqualBruteForce) {
  for (const int sides : {6, 8}) {
    std::map<std::string, double> counted;
    // Four bases and the die for enfilade, needing 6 less 1 for first fire.
    for_each_throw(5, sides, [&](const std::vector<int>& faces) {
      Effect effect;
      for (const int face : faces) {
        effect.casualties += face >= 5 ? 1 : 0;
        effect.six |= face >= 6;
      }
      counted[words_for(effect)] += std::pow(sides, -5);
    });
    const std::string keys = " weapon=musket inches=12 first_fire=yes enfilade=yes charge=yes";
    const Odds odds =
        must(ask("1846", (sides == 8 ? "fire nation=us" : "fire nation=mexican") + keys)).odds;
    EXPECT_EQ(odds.outcomes.size(), counted.size());
    for (const auto& [words, chance] : counted) {
      EXPECT_NEAR(testing::chance_in(odds.outcomes, words), chance, 1e-12) << words;
    }
  }
}

TEST(MexicanDice, ReadSevenAndEightAsSixAndAreThrownAgainOnATie) {
  const Melee level{.attackers = {{Nation::us, Arm::foot, Quality::line}},
                    .defender = {Nation::mexican, Arm::foot, Quality::line}};
  const auto read = [&](std::vector<int> faces) {
    for (int& face : faces) --face;
    return Dice::read(faces, [&](Dice& dice) {
      return static_cast<Action>(throw_melee(dice, level).attackers_win ? 1 : 0);
    });
  };
  EXPECT_TRUE(std::holds_alternative<DiceCall>(read({8, 7, 6, 6, 6, 6})));
  EXPECT_EQ(std::get<Action>(read({8, 7, 6, 6, 6, 5})), static_cast<Action>(1));
  EXPECT_EQ(std::get<Action>(read({8, 7, 6, 6, 6, 6, 8, 1, 1, 3, 3, 3})), static_cast<Action>(0));
}

TEST(MexicanOdds, OfFireAtABatteryEqualBruteForce) {
  for (const Nation nation : {Nation::us, Nation::mexican}) {
    const int sides = nation == Nation::us ? 8 : 6;
    std::map<std::tuple<int, int, bool>, std::uint64_t> counted;
    // Three dice to hit, on 4 with first fire, and a second die for each of them.
    for_each_throw(6, sides, [&](const std::vector<int>& faces) {
      int gunners = 0;
      int guns = 0;
      for (int die = 0; die < 3; ++die) {
        if (faces[die] + 1 >= 5) ++(std::min(faces[3 + die], 6) % 2 == 0 ? guns : gunners);
      }
      ++counted[{gunners, std::min(guns, 2), std::max({faces[0], faces[1], faces[2]}) >= 6}];
    });
    std::map<std::tuple<int, int, bool>, std::uint64_t> exact;
    const Volley volley{
        nation, Weapon::musket, *band_at(Weapon::musket, 8), 3, false, true, true, 5, 2};
    for (const auto& [effect, ways] : effects_of(volley))
      exact[{effect.casualties, effect.guns, effect.six}] = ways;
    EXPECT_EQ(exact, counted);
  }
}

TEST(MexicanOdds, EveryHowitzerHitOnABatteryIsAGun) {
  const std::string event = "fire nation=mexican weapon=howitzer inches=40 target=artillery";
  EXPECT_NEAR(chance_of("1846", event, "gun-destroyed"), 11.0 / 36, 1e-12);
  EXPECT_THAT(notes_on(event), HasSubstr("ablaze"));
}

TEST(MexicanOdds, SayWhetherToTakeTheForfeit) {
  EXPECT_THAT(
      notes_on("melee attacker=us,guard,infantry defender=mexican,line,infantry from=flank"),
      HasSubstr("The defender has fewer points, and should take the forfeit"));
  EXPECT_THAT(notes_on("melee attacker=us,line,infantry defender=mexican,elite,infantry"),
              HasSubstr("The attacker has fewer points, and should refuse the forfeit"));
  const std::string uneven = "melee attacker=us,infantry defender=mexican,infantry";
  EXPECT_THAT(notes_on(uneven), HasSubstr("leave out the forfeit"));
  EXPECT_THAT(notes_on(uneven + " forfeit=refuse"), ::testing::Not(HasSubstr("leave out")));
  const Odds taken =
      must(ask("1846", "melee attacker=us,infantry defender=mexican,infantry forfeit=take")).odds;
  EXPECT_EQ(
      testing::chance_in(taken.outcomes, "the defender loses 2 figures, and retreats in order"), 1);
  const Odds refused =
      must(ask("1846", "melee attacker=us,infantry defender=mexican,infantry forfeit=refuse")).odds;
  EXPECT_GT(testing::chance_in(refused.outcomes, "the defender loses 2 figures, and holds"), 0);
  EXPECT_GT(testing::chance_in(refused.outcomes, "the attacker loses 1 figure, and holds"), 0);
}

TEST(MexicanOdds, RefuseWhatTheRulesDoNotHave) {
  EXPECT_THAT(complaint_about("1846", "melee attacker=us,line,lancers defender=mexican,infantry"),
              HasSubstr("guard, infantry, cavalry, artillery)"));
  EXPECT_THAT(
      complaint_about("1846", "fire nation=us weapon=rifle inches=4 target=cavalry square=yes"),
      HasSubstr("only infantry forms square"));
  EXPECT_THAT(
      complaint_about("1846",
                      "melee attacker=us,cavalry defender=mexican,infantry square=yes routing=yes"),
      HasSubstr("a routing unit"));
  EXPECT_THAT(complaint_about("1846", "fire nation=us weapon=bow inches=4"),
              HasSubstr("valid: musket, rifle"));
  EXPECT_THAT(
      complaint_about("1846", "melee attacker=us,cavalry defender=mexican,infantry house=3"),
      HasSubstr("cavalry may not attack buildings"));
  EXPECT_EQ(
      chance_of("1846",
                "melee attacker=mexican,irregular,cavalry defender=us,guard,infantry routing=yes",
                "attacker-wins"),
      1);
}

}  // namespace
}  // namespace vedette::mexican
