#include "gamestate/mexican/text/resolvers.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/mexican/text/odds.h"

namespace vedette::mexican {
namespace {

using absl::StrFormat;

// Fire.

Band read_band(const Query& query, Weapon weapon) {
  const double inches = query.number("inches", 0, 1000);
  if (const std::optional<Band> band = band_at(weapon, inches)) return *band;
  std::vector<std::string> valid;
  for (const Band& band : kBands[static_cast<int>(weapon)]) {
    if (band.dice == 0) continue;
    valid.push_back(band.from > 0 ? StrFormat("%d to %d", band.from, band.up_to)
                                  : StrFormat("up to %d", band.up_to));
  }
  Query::fail(StrFormat("%g inches is out of range for %s (valid: %s)", inches,
                        kWeaponNames[static_cast<int>(weapon)], absl::StrJoin(valid, ", ")));
}

Arm usual_arm_for(Weapon weapon) {
  if (!is_small_arm(weapon)) return Arm::guns;
  return weapon == Weapon::carbine ? Arm::horse : Arm::foot;
}

Resolution fire(const Query& query, Random* random) {
  query.allow({"nation", "weapon", "inches", "bases", "target", "first_fire", "enfilade", "square",
               "charge"});
  const auto weapon = query.choice<Weapon>("weapon", kWeaponNames);
  const auto target = query.choice<Arm>("target", kArmNames, Arm::foot);
  if (query.flag("square") && target != Arm::foot) Query::fail("only infantry forms square");
  const Volley volley{.nation = query.choice<Nation>("nation", kNationNames),
                      .weapon = weapon,
                      .band = read_band(query, weapon),
                      .bases = query.integer("bases", 1, is_small_arm(weapon) ? 4 : 1,
                                             full_bases(usual_arm_for(weapon))),
                      .enfilade = query.flag("enfilade") || query.flag("square"),
                      .first_fire = query.flag("first_fire"),
                      .six_tells = query.flag("charge"),
                      .figures = roster_of(target),
                      .guns = target == Arm::guns ? kGunsABattery : 0};
  Resolution resolution{odds_of(volley)};
  if (random == nullptr) return resolution;
  Dice dice(*random);
  const Effect effect = throw_volley(dice, volley);
  dice.say("That is " + words_for(effect) + ".");
  resolution.working = dice.working();
  resolution.result = effect.casualties + effect.guns > 0 ? "hit" : "miss";
  return resolution;
}

// Melee.

/// "us,line,infantry", in any order. The status may be left out, and so may a known nation.
Fighter read_troops(const std::string& key, const std::string& text,
                    std::optional<Nation> nation = {}) {
  std::vector<std::string_view> words;
  for (const Names names : {Names(kNationNames), Names(kQualityNames), Names(kArmNames)}) {
    for (const std::string_view name : names) words.push_back(name);
  }
  std::optional<Quality> quality;
  std::optional<Arm> arm;
  std::optional<Nation> named;
  const auto take = [&]<class T>(std::optional<T>& part, const std::string& word, Names names) {
    const std::optional<int> index = find_name(word, names);
    if (index && part) Query::fail(StrFormat("%s has two of a kind in %s", key, in_quotes(text)));
    if (index) part = static_cast<T>(*index);
    return index.has_value();
  };
  for (const std::string& word : std::vector<std::string>(absl::StrSplit(text, ','))) {
    const bool known = take(named, word, kNationNames) || take(quality, word, kQualityNames) ||
                       take(arm, word, kArmNames);
    if (!known) Query::fail(unknown_name("troops", word, words));
  }
  if (named) nation = named;
  if (!nation || !arm) {
    Query::fail(
        StrFormat("%s needs a nation (us, mexican) and an arm (infantry, cavalry, "
                  "artillery), like us,line,infantry",
                  in_quotes(key)));
  }
  return {.nation = *nation, .arm = *arm, .quality = quality.value_or(Quality::line)};
}

/// Several units are joined by `+`.
std::vector<Fighter> read_units(const Query& query, const std::string& key,
                                std::optional<Nation> nation = {}) {
  std::vector<Fighter> units;
  for (const std::string& text : std::vector<std::string>(absl::StrSplit(query.text(key), '+'))) {
    units.push_back(read_troops(key, text, nation));
    if (nation && nation != units.back().nation) Query::fail(key + " must be of one nation");
    nation = units.back().nation;
  }
  if (units.size() > 6) Query::fail(key + " may be six units at most");
  return units;
}

/// The keys that begin with "attacker_" or "defender_".
void read_condition(const Query& query, const std::string& role, Fighter& fighter) {
  // A unit at half strength fights only if it is attacked.
  const int roster = roster_of(fighter.arm);
  const int most = role == "attacker" ? (roster - 1) / 2 : roster - 1;
  fighter.casualties = query.integer(role + "_casualties", 0, most, 0);
  fighter.fired = query.flag(role + "_fired");
  fighter.disordered = query.flag(role + "_disordered");
  fighter.struck = query.choice<Aspect>(role + "_hit", kAspectNames, Aspect::front);
}

void read_defence(const Query& query, Melee& melee) {
  Fighter& defender = melee.defender;
  defender = read_troops("defender", query.text("defender"));
  read_condition(query, "defender", defender);
  defender.charging = query.flag("countercharge");
  defender.square = query.flag("square");
  defender.routed = query.flag("routing");
  if (defender.charging && defender.arm != Arm::horse) Query::fail("only cavalry countercharges");
  if (defender.routed && (defender.charging || defender.square)) {
    Query::fail("a routing unit neither countercharges nor stands in square");
  }
  if (defender.square && defender.arm != Arm::foot) Query::fail("only infantry forms square");
  melee.works = bonus_of(query.choice<Works>("works", kWorksNames, Works::none));
  if (query.has("house")) {
    if (defender.arm != Arm::foot) Query::fail("only infantry defends a house");
    if (melee.works != 0) Query::fail("give a house or works, and not both");
    melee.house = std::max(0, query.integer("house", 3, 5) - query.integer("attacks", 0, 99, 0));
  } else if (query.has("attacks")) {
    Query::fail("\"attacks\" counts the earlier attacks on a house, and needs \"house\"");
  }
  const auto from = query.choice<Aspect>("from", kAspectNames, Aspect::front);
  if (!defender.square && !melee.house) {
    defender.flanked = from == Aspect::flank;
    defender.struck = std::max(defender.struck, from);
  }
  if (!query.has("support")) return;
  if (defender.arm != Arm::guns) Query::fail("only a battery has supports");
  for (const Fighter& supporter : read_units(query, "support", defender.nation)) {
    if (supporter.arm == Arm::guns) Query::fail("supports are infantry or cavalry");
    melee.support += support_from(supporter);
  }
}

Melee read_melee(const Query& query) {
  Melee melee{.attacker_leads = query.flag("attacker_general"),
              .defender_leads = query.flag("defender_general")};
  const std::vector<Fighter> attackers = read_units(query, "attacker");
  read_defence(query, melee);
  for (Fighter attacker : attackers) {
    if (attacker.arm == Arm::guns)
      Query::fail("artillery does not attack (valid: infantry, cavalry)");
    if (attacker.arm == Arm::horse && melee.house) Query::fail("cavalry may not attack buildings");
    read_condition(query, "attacker", attacker);
    attacker.charging = query.flag("charging", true);
    melee.attackers.push_back(attacker);
  }
  return melee;
}

std::string throw_whole_melee(Dice& dice, const Melee& melee, Stakes stakes) {
  const bool forfeits = stakes.forfeit == Forfeit::taken;
  const Decision decision =
      forfeits ? Decision{!*attackers_are_weaker(melee)} : throw_melee(dice, melee);
  if (decision.attacking_general_falls) dice.say("The attacker's general falls.");
  if (decision.defending_general_falls) dice.say("The defender's general falls.");
  const int difference = forfeits ? kForfeitDifference : throw_difference(dice);
  dice.say(StrFormat("On a difference of %d the %s %s. Each winning unit loses 1 figure.",
                     difference, decision.attackers_win ? "defender" : "attacker",
                     words_for(loss_in(melee, stakes, !decision.attackers_win, difference))));
  return decision.attackers_win ? "attacker-wins" : "defender-wins";
}

Resolution settle_melee(const Query& query, Random* random) {
  query.allow({"attacker",
               "defender",
               "from",
               "charging",
               "countercharge",
               "square",
               "routing",
               "works",
               "house",
               "attacks",
               "support",
               "forfeit",
               "melee_result",
               "attacker_casualties",
               "attacker_fired",
               "attacker_disordered",
               "attacker_hit",
               "attacker_general",
               "defender_casualties",
               "defender_fired",
               "defender_disordered",
               "defender_hit",
               "defender_general"});
  const Melee melee = read_melee(query);
  const Stakes stakes{
      query.choice<Reading>("melee_result", kReadingNames, Reading::by_status),
      query.choice<Forfeit>("forfeit", {"none", "refuse", "take"}, Forfeit::not_offered)};
  if (stakes.forfeit != Forfeit::not_offered && !attackers_are_weaker(melee)) {
    Query::fail("there is no forfeit when the points are level or the defender is routing");
  }
  Resolution resolution{odds_of(melee, stakes)};
  if (random == nullptr) return resolution;
  Dice dice(*random);
  resolution.result = throw_whole_melee(dice, melee, stakes);
  resolution.working = dice.working();
  return resolution;
}

}  // namespace

std::vector<Resolver> resolvers() {
  return {{"1846", "fire", fire}, {"1846", "melee", settle_melee}};
}

}  // namespace vedette::mexican
