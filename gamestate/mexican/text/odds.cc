#include "gamestate/mexican/text/odds.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <numeric>

namespace vedette::mexican {
namespace {

using absl::StrFormat;

constexpr int kDifferences = kWaysToDiffer.size();
constexpr std::array<const char*, 2> kRoles{"defender", "attacker"};
constexpr const char* kAmericanDice = "A 7 or an 8 reads 6.";

double whole(Points quarters) { return static_cast<double>(quarters) / points(1); }
double chance_of_difference(int difference) { return kWaysToDiffer[difference] / 36.0; }

std::string dice_of(Nation nation, int count) {
  return StrFormat("%dd%d", count, die_sides(nation));
}

double chance_that(const Melee& melee, bool Decision::*happens) {
  const std::array<std::uint64_t, 8> ways = ways_to_decide(melee);
  double some = 0;
  for (int code = 0; code < 8; ++code) some += Decision::of(code).*happens ? ways[code] : 0;
  return some / std::accumulate(ways.begin(), ways.end(), 0.0);
}

/// In units. A retreat in order is a tenth of one, and in disorder two tenths.
double cost_of(const Fighter& fighter, const Loss& loss) {
  const bool gone = loss.fate == Fate::routs || loss.fate > Fate::limbers_up ||
                    loss.guns_destroyed >= fighter.guns ||
                    is_at_half_strength(fighter.arm, fighter.casualties + loss.casualties);
  if (gone) return 1;
  constexpr double kRetreat = 0.1;
  const int retreats =
      loss.fate == Fate::retreats_in_disorder ? 2 : (loss.fate == Fate::holds ? 0 : 1);
  return std::min(1.0, 2.0 * loss.casualties / roster_of(fighter.arm) +
                           1.0 * loss.guns_destroyed / kGunsABattery + kRetreat * retreats);
}

const Fighter& first_of(const Melee& melee, bool attackers) {
  return attackers ? melee.attackers.front() : melee.defender;
}

/// The loser's cost less the winner's.
double net_cost(const Melee& melee, Stakes stakes, bool attackers_lose, int difference) {
  return cost_of(first_of(melee, attackers_lose),
                 loss_in(melee, stakes, attackers_lose, difference)) -
         cost_of(first_of(melee, !attackers_lose), {.casualties = 1});
}

double mean_net_cost(const Melee& melee, Stakes stakes, bool attackers_lose) {
  double mean = 0;
  for (int difference = 0; difference < kDifferences; ++difference) {
    mean += chance_of_difference(difference) * net_cost(melee, stakes, attackers_lose, difference);
  }
  return mean;
}

std::string advice_on_forfeit(const Melee& melee, Reading reading) {
  if (melee.defender.routed) return "The defender is routing, and loses with no throw.";
  const std::optional<bool> weaker = attackers_are_weaker(melee);
  if (!weaker) return "The points are level, so neither side may take the forfeit.";
  const auto [taking, refusing] = forfeit_costs(melee, reading);
  return StrFormat(
      "The %s has fewer points, and should %s the forfeit: net of the enemy's loss, taking it "
      "costs %.2f of a unit, and fighting at the risk of double losses %.2f on average.",
      kRoles[*weaker], taking < refusing ? "take" : "refuse", taking, refusing);
}

std::vector<std::string> working_of(const Melee& melee, Reading reading) {
  int attacking_bases = 0;
  for (const Fighter& attacker : melee.attackers) attacking_bases += bases_in_melee(attacker);
  const auto line = [](const char* role, int bases, Points value, Nation nation, bool leads) {
    return StrFormat("The %s counts %s, worth %g points, times %s.", role, counted(bases, "base"),
                     whole(value), dice_of(nation, leads ? 4 : 3));
  };
  return {line("attacker", attacking_bases, attack_value(melee), melee.attackers.front().nation,
               melee.attacker_leads),
          line("defender", bases_in_melee(melee.defender), defence_value(melee),
               melee.defender.nation, melee.defender_leads),
          advice_on_forfeit(melee, reading)};
}

/// All the attackers share the result. Their `units_lost` is the chance that any is.
void add_tolls(Melee melee, Stakes stakes, bool attackers_lose, int difference, double chance,
               Odds& odds) {
  Odds::Toll& toll = attackers_lose ? odds.on_attacker : odds.on_defender;
  const std::size_t losers = attackers_lose ? melee.attackers.size() : 1;
  bool gone = false;
  bool driven = false;
  for (std::size_t i = 0; i < losers; ++i) {
    std::swap(melee.attackers.front(), melee.attackers[i]);
    const Loss loss = loss_in(melee, stakes, attackers_lose, difference);
    toll.hits += chance * loss.casualties;
    gone = gone || loss.fate == Fate::routs || loss.fate > Fate::limbers_up;
    driven = driven || loss.fate != Fate::holds;
  }
  if (driven) (gone ? toll.units_lost : toll.driven_back) += chance;
  (attackers_lose ? odds.on_defender : odds.on_attacker).hits +=
      chance * (attackers_lose ? 1 : melee.attackers.size());
}

struct Throw {
  Points score = 0;
  bool general_falls = false;
};

/// `aim` says what the dice are for.
Throw throw_for(Dice& dice, const std::string& role, const std::string& aim, Nation nation,
                Points value, bool leads) {
  std::vector<int> faces = throw_dice(dice, nation, 3, role + aim);
  if (leads) {
    const std::string purpose = role + "'s general, who adds it to the total, and falls on 1";
    faces.push_back(throw_dice(dice, nation, 1, purpose).front());
  }
  int total = 0;
  for (const int face : faces) total += reading_of(face);
  dice.say(StrFormat("%g points times %d is %g.", whole(value), total, whole(value * total)));
  return {value * total, leads && faces.back() == 1};
}

/// "2 for each of 4 bases, +1 for enfilade".
std::string reckoning_of(const Volley& volley) {
  return StrFormat(
      "%d %s%s", volley.band.dice,
      volley.bases == 1 ? "for its one base" : StrFormat("for each of %d bases", volley.bases),
      volley.enfilade ? ", +1 for enfilade" : "");
}

}  // namespace

std::vector<int> throw_dice(Dice& dice, Nation nation, int count, const std::string& purpose) {
  return dice.roll(count, die_sides(nation),
                   purpose + (nation == Nation::us ? " (a 7 or an 8 reads 6)" : ""));
}

std::optional<bool> attackers_are_weaker(const Melee& melee) {
  const Points lead = attack_value(melee) - defence_value(melee);
  return lead == 0 || melee.defender.routed ? std::nullopt : std::optional(lead < 0);
}

Loss loss_in(const Melee& melee, Stakes stakes, bool attackers_lose, int difference) {
  const Fighter& loser = first_of(melee, attackers_lose);
  const bool doubled =
      stakes.forfeit == Forfeit::refused && attackers_are_weaker(melee) == attackers_lose;
  Loss loss = loss_of(loser.arm, loser.quality, difference, doubled, stakes.reading);
  if (loser.routed && loser.arm != Arm::guns) loss.fate = Fate::routs;
  return loss;
}

ForfeitCosts forfeit_costs(const Melee& melee, Reading reading) {
  const bool attackers = *attackers_are_weaker(melee);
  const double attackers_win = chance_that(melee, &Decision::attackers_win);
  const double wins = attackers ? attackers_win : 1 - attackers_win;
  const Stakes refused{reading, Forfeit::refused};
  return {net_cost(melee, {reading, Forfeit::taken}, attackers, kForfeitDifference),
          (1 - wins) * mean_net_cost(melee, refused, attackers) -
              wins * mean_net_cost(melee, refused, !attackers)};
}

std::string words_for(Effect effect) {
  std::vector<std::string> parts;
  if (effect.casualties > 0) parts.push_back(counted(effect.casualties, "figure"));
  if (effect.guns > 0) parts.push_back(counted(effect.guns, "gun"));
  if (parts.empty()) return "no hits";
  return absl::StrJoin(parts, " and ") + " hit" + (effect.six ? ", with a six" : "");
}

std::string words_for(const Loss& loss) {
  constexpr std::array kFates{
      "holds",      "retreats in order",      "retreats in disorder",
      "routs",      "limbers up and escapes", "has its guns captured, though the gunners escape",
      "is captured"};
  std::vector<std::string> lost;
  if (loss.casualties > 0) lost.push_back(counted(loss.casualties, "figure"));
  if (loss.guns_destroyed > 0) lost.push_back(counted(loss.guns_destroyed, "gun"));
  if (loss.standard) lost.emplace_back("its standard");
  const std::string fate = kFates[static_cast<int>(loss.fate)];
  return lost.empty() ? fate : StrFormat("loses %s, and %s", absl::StrJoin(lost, " and "), fate);
}

Odds odds_of(const Volley& volley) {
  Odds odds{.notes = {StrFormat("%s, hitting on %d or more.", dice_of(volley.nation, volley.dice()),
                                volley.needs())},
            .summary = {{"hit", 0}, {"miss", 0}}};
  odds.notes.push_back("Those dice: " + reckoning_of(volley) + ".");
  if (volley.nation == Nation::us) odds.notes.emplace_back(kAmericanDice);
  if (volley.weapon == Weapon::howitzer) {
    odds.notes.emplace_back("Any hit on a battery is a gun, and any on a building sets it ablaze.");
  }
  if (volley.is_confirmed()) {
    odds.notes.emplace_back("Each hit throws again: even destroys a gun, odd kills a gunner.");
  }
  const auto effects = effects_of(volley);
  double total = 0;
  for (const WeightedEffect& each : effects) total += each.ways;
  for (const auto& [effect, ways] : effects) {
    Odds::add(odds.outcomes, words_for(effect), ways / total);
    Odds::add(odds.summary, effect.casualties + effect.guns > 0 ? "hit" : "miss", ways / total);
    if (effect.guns > 0) Odds::add(odds.summary, "gun-destroyed", ways / total, true);
    if (effect.six) Odds::add(odds.summary, "six", ways / total, true);
    odds.on_defender.hits += effect.casualties * (ways / total);
  }
  return odds;
}

Odds odds_of(const Melee& melee, Stakes stakes) {
  Odds odds{.notes = working_of(melee, stakes.reading)};
  if (stakes.forfeit == Forfeit::not_offered && attackers_are_weaker(melee)) {
    odds.notes.emplace_back("These losses leave out the forfeit: refusing it doubles that side's.");
  }
  if (melee.attackers.front().nation == Nation::us || melee.defender.nation == Nation::us) {
    odds.notes.emplace_back(kAmericanDice);
  }
  const bool forfeits = stakes.forfeit == Forfeit::taken;
  const double wins = forfeits ? static_cast<double>(!*attackers_are_weaker(melee))
                               : chance_that(melee, &Decision::attackers_win);
  odds.summary = {{"attacker-wins", wins}, {"defender-wins", 1 - wins}};
  for (const bool attackers_lose : {false, true}) {
    for (int difference = 0; difference < kDifferences; ++difference) {
      const double by_that = forfeits ? static_cast<double>(difference == kForfeitDifference)
                                      : chance_of_difference(difference);
      const double chance = (attackers_lose ? 1 - wins : wins) * by_that;
      if (chance == 0) continue;
      const Loss loss = loss_in(melee, stakes, attackers_lose, difference);
      Odds::add(odds.outcomes, StrFormat("the %s %s", kRoles[attackers_lose], words_for(loss)),
                chance);
      add_tolls(melee, stakes, attackers_lose, difference, chance, odds);
    }
  }
  const auto add_risk = [&](bool leads, const char* name, bool Decision::*falls) {
    if (leads && !forfeits) odds.summary.push_back({name, chance_that(melee, falls), true});
  };
  add_risk(melee.attacker_leads, "attacking-general-falls", &Decision::attacking_general_falls);
  add_risk(melee.defender_leads, "defending-general-falls", &Decision::defending_general_falls);
  return odds;
}

Effect throw_volley(Dice& dice, const Volley& volley) {
  const std::string purpose =
      StrFormat("the fire (%s), hitting on %d or more", reckoning_of(volley), volley.needs());
  int hits = 0;
  bool six = false;
  for (const int face : throw_dice(dice, volley.nation, volley.dice(), purpose)) {
    hits += face >= volley.needs() ? 1 : 0;
    six |= reading_of(face) == 6;
  }
  if (!volley.is_confirmed()) return effect_of(volley, hits, volley.guns > 0 ? hits : 0, six);
  int on_guns = 0;
  for (const int face :
       throw_dice(dice, volley.nation, hits, "the hits on the battery, where even is a gun")) {
    on_guns += reading_of(face) % 2 == 0 ? 1 : 0;
  }
  return effect_of(volley, hits, on_guns, six);
}

Decision throw_melee(Dice& dice, const Melee& melee) {
  const Points attacking = attack_value(melee);
  const Points defending = defence_value(melee);
  for (const char* again = " (thrown again on a tie)"; !melee.defender.routed;
       again = ", again after a tie") {
    const Throw attack = throw_for(
        dice, "the attacker",
        StrFormat("%s, whose score is the total times %g points", again, whole(attacking)),
        melee.attackers.front().nation, attacking, melee.attacker_leads);
    const Throw defence = throw_for(
        dice, "the defender",
        StrFormat(", whose %g points need a total of %d to beat the attacker's score of %g",
                  whole(defending), attack.score / std::max(1, defending) + 1, whole(attack.score)),
        melee.defender.nation, defending, melee.defender_leads);
    if (attack.score != defence.score) {
      return {attack.score > defence.score, attack.general_falls, defence.general_falls};
    }
  }
  return {.attackers_win = true};
}

int throw_difference(Dice& dice) {
  const std::vector<int> faces = dice.roll(2, 6, "the loser's die difference");
  return magnitude(faces[0] - faces[1]);
}

}  // namespace vedette::mexican
