#include "gamestate/mexican/rules/combat.h"

namespace vedette::mexican {
namespace {

constexpr std::uint64_t raised(std::uint64_t base, int exponent) {
  std::uint64_t product = 1;
  for (int i = 0; i < exponent; ++i) product *= base;
  return product;
}

/// The throws of `dice` in which just `count` show one of `these` faces, and the rest `those`.
constexpr std::uint64_t ways_to_show(int dice, int count, int these, int those) {
  std::uint64_t choices = 1;
  for (int i = 0; i < count; ++i) choices = choices * (dice - i) / (i + 1);
  return choices * raised(these, count) * raised(those, dice - count);
}

Points value_of(const Fighter& fighter, Points a_base) {
  a_base -= points(fighter.disordered ? 1 : 0) + points(static_cast<int>(fighter.struck));
  return bases_in_melee(fighter) * std::max(a_base, points(1));
}

Points power_of(const Fighter& fighter) {
  return mexican::power_of(fighter.nation, fighter.arm, fighter.quality) + fighter.extra_power;
}

Points impetus_of(const Fighter& fighter) {
  return fighter.charging && !fighter.fired ? mexican::impetus_of(fighter.arm, fighter.quality) : 0;
}

constexpr int kHighestTotal = 24;
using Totals = std::array<std::uint64_t, kHighestTotal + 1>;

/// The throws with one more die, which shows a face from `low` to `high`.
constexpr Totals with_a_die(const Totals& totals, int low, int high) {
  Totals more{};
  for (int total = 0; total + 6 <= kHighestTotal; ++total) {
    for (int face = low; face <= high; ++face) more[total + reading_of(face)] += totals[total];
  }
  return more;
}

/// A side's throws for each total: first those that spare its general, then those that do not.
constexpr std::array<Totals, 2> melee_throws(Nation nation, bool general) {
  Totals three{1};
  for (int die = 0; die < 3; ++die) three = with_a_die(three, 1, die_sides(nation));
  if (!general) return {three, Totals{}};
  return {with_a_die(three, 2, die_sides(nation)), with_a_die(three, 1, 1)};
}

const std::array<Totals, 2>& throws_of(Nation nation, bool general) {
  static constexpr std::array kThrows{
      melee_throws(Nation::us, false), melee_throws(Nation::us, true),
      melee_throws(Nation::mexican, false), melee_throws(Nation::mexican, true)};
  return kThrows[2 * static_cast<int>(nation) + (general ? 1 : 0)];
}

/// The pairs of throws in which the first side scores more.
std::uint64_t ways_to_outscore(const Totals& own, Points own_value, const Totals& other,
                               Points other_value) {
  std::uint64_t ways = 0;
  std::uint64_t beaten = 0;
  for (int total = 0, below = 0; total <= kHighestTotal; ++total) {
    while (below <= kHighestTotal && below * other_value < total * own_value) {
      beaten += other[below++];
    }
    ways += own[total] * beaten;
  }
  return ways;
}

}  // namespace

Effect effect_of(const Volley& volley, int hits, int on_guns, bool six) {
  return {std::min(hits - on_guns, volley.figures), std::min(on_guns, volley.guns),
          six && volley.six_tells};
}

boost::container::static_vector<WeightedEffect, 64> effects_of(const Volley& volley) {
  boost::container::static_vector<WeightedEffect, 64> effects;
  const auto add = [&](Effect effect, std::uint64_t ways) {
    if (ways == 0) return;
    const auto same = std::find_if(effects.begin(), effects.end(),
                                   [&](const WeightedEffect& it) { return it.effect == effect; });
    (same == effects.end() ? effects.emplace_back(WeightedEffect{effect}) : *same).ways += ways;
  };
  const int sides = die_sides(volley.nation);
  const int hitting = faces_from(volley.nation, volley.needs());
  const int sixes = faces_from(volley.nation, 6);
  const int even = even_faces(volley.nation);
  const int dice = volley.dice();
  for (int hits = 0; hits <= dice; ++hits) {
    const std::uint64_t all = ways_to_show(dice, hits, hitting, sides - hitting);
    const std::uint64_t sixless = ways_to_show(dice, hits, hitting - sixes, sides - hitting);
    const auto add_both = [&](int on_guns, std::uint64_t ways) {
      add(effect_of(volley, hits, on_guns, false), sixless * ways);
      add(effect_of(volley, hits, on_guns, true), (all - sixless) * ways);
    };
    if (!volley.is_confirmed()) {
      add_both(volley.guns > 0 ? hits : 0, 1);
      continue;
    }
    // The second dice that were not needed are counted too, so that all ways are equally likely.
    for (int on_guns = 0; on_guns <= hits; ++on_guns) {
      add_both(on_guns,
               ways_to_show(hits, on_guns, even, sides - even) * raised(sides, dice - hits));
    }
  }
  return effects;
}

int bases_in_melee(const Fighter& fighter) {
  constexpr int kBasesOnAFlank = 2;
  const int bases = counting_bases(fighter.arm, fighter.casualties);
  return fighter.flanked ? std::min(bases, kBasesOnAFlank) : bases;
}

Points support_from(const Fighter& supporter) {
  const Points power = bases_in_melee(supporter) * power_of(supporter);
  return supporter.arm == Arm::foot ? power / 2 : power;
}

Points attack_value(const Melee& melee) {
  Points value = 0;
  for (const Fighter& attacker : melee.attackers) {
    const bool baulks = attacker.arm == Arm::horse && melee.defender.square;
    const Points in_the_open = power_of(attacker) + (baulks ? 0 : impetus_of(attacker));
    value += value_of(attacker, melee.house ? points(1) : in_the_open);
  }
  return value;
}

Points defence_value(const Melee& melee) {
  const Fighter& defender = melee.defender;
  if (melee.house) return value_of(defender, points(1 + *melee.house)) + melee.works;
  const bool against_cavalry =
      std::any_of(melee.attackers.begin(), melee.attackers.end(),
                  [](const Fighter& attacker) { return attacker.arm == Arm::horse; });
  const Points square = defender.square && against_cavalry ? power_of(defender) / 2 : 0;
  return value_of(defender, power_of(defender) + impetus_of(defender) + square) + melee.works +
         melee.support;
}

std::array<std::uint64_t, 8> ways_to_decide(const Melee& melee) {
  std::array<std::uint64_t, 8> ways{};
  if (melee.defender.routed) {
    ways[Decision{.attackers_win = true}.code()] = 1;
    return ways;
  }
  const Points attack = attack_value(melee);
  const Points defence = defence_value(melee);
  const auto& attacking = throws_of(melee.attackers.front().nation, melee.attacker_leads);
  const auto& defending = throws_of(melee.defender.nation, melee.defender_leads);
  for (int code = 0; code < 8; ++code) {
    const Decision decision = Decision::of(code);
    const Totals& ours = attacking[decision.attacking_general_falls ? 1 : 0];
    const Totals& theirs = defending[decision.defending_general_falls ? 1 : 0];
    ways[code] = decision.attackers_win ? ways_to_outscore(ours, attack, theirs, defence)
                                        : ways_to_outscore(theirs, defence, ours, attack);
  }
  return ways;
}

std::array<std::uint64_t, 2> ways_to_outroll(Nation first, Nation second) {
  const Totals ours = with_a_die({1}, 1, die_sides(first));
  const Totals theirs = with_a_die({1}, 1, die_sides(second));
  return {ways_to_outscore(ours, 1, theirs, 1), ways_to_outscore(theirs, 1, ours, 1)};
}

}  // namespace vedette::mexican
