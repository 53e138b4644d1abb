#include "gamestate/featherstone/text/resolvers.h"

#include <absl/strings/str_format.h>

#include "gamestate/featherstone/text/odds.h"

namespace vedette::featherstone {
namespace {

using absl::StrFormat;

constexpr std::array<std::string_view, 2> kFailOrPass{"fail", "pass"};

/// `procedure` throws the dice, and gives the result's place among `results`.
Resolution resolved(Odds odds, Random* random, Names results, const auto& procedure) {
  if (random == nullptr) return {std::move(odds)};
  Dice dice(*random);
  const auto result = static_cast<std::size_t>(procedure(dice));
  return {std::move(odds), dice.working(), std::string(results[result])};
}

Arm read_arm(const Query& query, std::string_view key, Names names) {
  return static_cast<Arm>(*find_name(names[query.choice<int>(key, names)], kArmNames));
}

Resolution fire(const Query& query, Random* random) {
  query.allow({"firer", "target", "inches", "changed_face"});
  const Arm firer = read_arm(query, "firer", {"infantry", "artillery"});
  const int target = query.choice<int>("target", {"infantry", "cavalry", "artillery", "gunners"});
  const double inches = query.number("inches", 0, 1000);
  const std::optional<Range> range = range_at(firer, inches);
  if (!range) {
    Query::fail(
        StrFormat("%g inches is beyond the range of %s (valid: short range up to %d, long "
                  "range up to %d)",
                  inches, name_of(firer), short_range_of(firer), long_range_of(firer)));
  }
  const Shot shot{firer, static_cast<Arm>(std::min(target, 2)), *range, query.flag("changed_face")};
  return resolved(odds_of(shot), random, kReactionNames,
                  [&](Dice& dice) { return throw_shot(dice, shot); });
}

Resolution settle_attack(Arm attacker, Arm defender, Reception reception, Random* random) {
  return resolved(odds_of_melee(attacker, defender, reception), random, kMeleeResultNames,
                  [&](Dice& dice) { return throw_attack(dice, attacker, defender, reception); });
}

Resolution melee(const Query& query, Random* random) {
  query.allow({"attacker", "defender"});
  const Arm attacker = read_arm(query, "attacker", {"infantry", "cavalry"});
  return settle_attack(attacker, read_arm(query, "defender", {"infantry", "cavalry"}), {}, random);
}

/// Cavalry against infantry, from the infantry's fire to the end of the melee.
Resolution cavalry_charge(const Query& query, Random* random) {
  query.allow({"inches", "changed_face", "column"});
  const int move = move_of(Arm::horse);
  const Reception reception{
      !query.flag("column"), query.flag("changed_face"),
      (query.has("inches") ? query.number("inches", 0, move) : move) > short_range_of(Arm::foot)};
  return settle_attack(Arm::horse, Arm::foot, reception, random);
}

Resolution recover(const Query& query, Random* random) {
  query.allow({});
  Odds odds = Odds::from_ways({kEvenChance, 100 - kEvenChance}, kFailOrPass);
  odds.notes = {"Gunners who have fled must throw over 50."};
  return resolved(odds, random, kFailOrPass,
                  [](Dice& dice) { return throw_even_chance(dice, "the gunners' recovery"); });
}

Resolution tangled_charge(const Query& query, Random* random) {
  query.allow({"attacker", "defender", "class", "from"});
  const bool mounted =
      query.choice<int>("attacker", {"cavalry", "infantry", "light-infantry"}) == 0;
  const Charge charge{mounted ? Arm::horse : Arm::foot, query.choice<Type>("defender", kTypeNames),
                      query.choice<Class>("class", kClassNames, Class::c),
                      query.choice<Aspect>("from", kAspectNames, Aspect::front) == Aspect::front};
  if (!may_charge(charge.attacker, arm_of(charge.target))) {
    Query::fail("infantry may not charge cavalry (valid: infantry, artillery, light-infantry)");
  }
  return resolved(odds_of(charge), random, kChargeResultNames,
                  [&](Dice& dice) { return throw_charge(dice, charge); });
}

}  // namespace

std::vector<Resolver> resolvers() {
  return {{"featherstone", "fire", fire},
          {"featherstone", "melee", melee},
          {"featherstone", "charge", cavalry_charge},
          {"featherstone", "recover", recover},
          {"tangled-mass", "charge", tangled_charge}};
}

}  // namespace vedette::featherstone
