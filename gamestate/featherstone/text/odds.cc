#include "gamestate/featherstone/text/odds.h"

#include <absl/strings/str_format.h>

namespace vedette::featherstone {
namespace {

using absl::StrFormat;

const char* faces_of(Test test) {
  return test.faces == 1 ? "1 routs it and 2 drives" : "1-2 routs it and 3-4 drives";
}

std::string working_of(Test test, std::string_view who) {
  return StrFormat("The %s must throw over %d. If it fails, a d6 of %s it back.", who, test.score,
                   faces_of(test));
}

/// The fire that meets a charge, as the ways to each of the cavalry's reactions.
std::array<std::uint64_t, 3> ways_of(Reception reception) {
  if (!reception.fires) return {1, 0, 0};
  const auto close = test_under_fire(Arm::horse, Arm::foot, Range::close).ways();
  const auto distant = test_under_fire(Arm::horse, Arm::foot, Range::distant).ways();
  std::array<std::uint64_t, 3> ways{};
  for (std::size_t i = 0; i < ways.size(); ++i) {
    ways[i] = close[i] + (reception.from_afar ? distant[i] : close[i]);
  }
  if (reception.changed_face) ways[static_cast<int>(Reaction::stands)] += 2 * Test::kThrows;
  return ways;
}

}  // namespace

Odds odds_of(const Shot& shot) {
  const Test test = test_under_fire(shot.target, shot.firer, shot.range, shot.cover);
  std::array<std::uint64_t, 3> ways = test.ways();
  if (shot.changed_face) ways[static_cast<int>(Reaction::stands)] += Test::kThrows;
  Odds odds = Odds::from_ways(ways, kReactionNames);
  odds.notes = {StrFormat("Fire of %s at %s range.", name_of(shot.firer),
                          shot.range == Range::close ? "short" : "long")};
  if (shot.changed_face) odds.notes.emplace_back("It has changed face, and fires on over 50.");
  odds.notes.push_back(working_of(test, name_of(shot.target)));
  return odds;
}

Odds odds_of_melee(Arm attacker, Arm defender, Reception reception) {
  const auto [closes, recoils, breaks] = ways_of(reception);
  std::array<std::uint64_t, 5> ways = ways_of_melee(attacker, defender);
  for (std::uint64_t& each : ways) each *= closes;
  constexpr std::uint64_t kMelees = Test::kThrows * Test::kThrows;
  ways[static_cast<int>(MeleeResult::attacker_falls_back)] += recoils * kMelees;
  ways[static_cast<int>(MeleeResult::attacker_routs)] += breaks * kMelees;
  Odds odds = Odds::from_ways(ways, kMeleeResultNames);
  if (reception.fires) {
    odds.notes.push_back(
        StrFormat("%sThe infantry fires at short range%s.",
                  reception.changed_face ? "It must change face, and throw over 50 to fire. " : "",
                  reception.from_afar ? " on over 50, and otherwise at long" : ""));
  }
  odds.notes.push_back(working_of(test_in_melee(defender, attacker), "defender"));
  odds.notes.emplace_back("Only if the defender stands does the attacker throw.");
  odds.notes.push_back(working_of(test_in_melee(attacker, defender), "attacker"));
  return odds;
}

Odds odds_of(const Charge& charge) {
  Odds odds = Odds::from_ways(charge.ways(), kChargeResultNames);
  const auto note = [&](std::string text) { odds.notes.push_back(std::move(text)); };
  if (charge.is_evaded()) {
    note("Gunners and light infantry evade, whatever their class.");
    return odds;
  }
  if (charge.might_rout()) {
    note(StrFormat("Class %s must first throw %d or more on a d6, or rout.",
                   kClassNames[static_cast<int>(charge.grade)], morale_throw_of(charge.grade)));
  }
  if (!charge.is_opposed()) {
    note("Cavalry that is not charged from the front cannot counter-charge, and is contacted.");
  } else if (charge.on_dice(1, 1)) {
    note("Each side throws a d6, and they close only if the dice are equal.");
  } else {
    note("Each side throws a d6. The cavalry closes if it is higher, and meets a volley if lower.");
  }
  return odds;
}

bool throw_even_chance(Dice& dice, const std::string& purpose) {
  return dice.roll_one(100, purpose + ", needing over 50") > kEvenChance;
}

Reaction throw_test(Dice& dice, Test test, const std::string& who) {
  if (dice.roll_one(100, StrFormat("%s, needing over %d", who, test.score)) > test.score) {
    return Reaction::stands;
  }
  return test.on_second_die(
      dice.roll_one(6, StrFormat("%s, which has failed: %s it back", who, faces_of(test))));
}

MeleeResult throw_melee(Dice& dice, Arm attacker, Arm defender) {
  const Reaction first = throw_test(dice, test_in_melee(defender, attacker), "the defender");
  if (first == Reaction::routs) return MeleeResult::defender_routs;
  if (first == Reaction::falls_back) return MeleeResult::defender_falls_back;
  const Reaction second = throw_test(dice, test_in_melee(attacker, defender), "the attacker");
  if (second == Reaction::routs) return MeleeResult::attacker_routs;
  return second == Reaction::stands ? MeleeResult::both_stand : MeleeResult::attacker_falls_back;
}

Reaction throw_shot(Dice& dice, const Shot& shot) {
  if (shot.changed_face && !throw_even_chance(dice, "fire after a change of face")) {
    dice.say("It does not fire.");
    return Reaction::stands;
  }
  return throw_test(dice, test_under_fire(shot.target, shot.firer, shot.range, shot.cover),
                    "the target");
}

MeleeResult throw_attack(Dice& dice, Arm attacker, Arm defender, Reception reception) {
  const bool fires = reception.fires && (!reception.changed_face ||
                                         throw_even_chance(dice, "fire after a change of face"));
  if (fires) {
    const bool close = !reception.from_afar || throw_even_chance(dice, "fire at short range");
    const Reaction reaction =
        throw_shot(dice, {defender, attacker, close ? Range::close : Range::distant});
    if (reaction == Reaction::routs) return MeleeResult::attacker_routs;
    if (reaction == Reaction::falls_back) return MeleeResult::attacker_falls_back;
  }
  return throw_melee(dice, attacker, defender);
}

ChargeResult throw_charge(Dice& dice, const Charge& charge) {
  if (charge.is_evaded()) {
    dice.say("No dice are thrown.");
    return ChargeResult::evades;
  }
  const int needs = morale_throw_of(charge.grade);
  if (charge.might_rout() &&
      dice.roll_one(6, StrFormat("the target's morale, needing %d", needs)) < needs) {
    return ChargeResult::routs;
  }
  for (std::string again; charge.is_opposed(); again = ", again after a tie") {
    const int charger = dice.roll_one(6, "the charger" + again);
    if (const auto result = charge.on_dice(charger, dice.roll_one(6, "its target"))) return *result;
    dice.say("Equal dice are thrown again.");
  }
  return ChargeResult::contact;
}

}  // namespace vedette::featherstone
