// Whether a charge closes, by "A Tangled Mass", from Stokes's blog The Grand Duchy of Stollen.
#pragma once

#include "gamestate/featherstone/rules/tables.h"

namespace vedette::featherstone {

constexpr int charge_move_of(Arm arm) { return 2 * move_of(arm); }

enum class Class : std::uint8_t { a, b, c, d, e };
inline constexpr std::array<std::string_view, 5> kClassNames{"A", "B", "C", "D", "E"};

/// The least that a d6 must show.
constexpr int morale_throw_of(Class grade) { return 2 + static_cast<int>(grade); }

enum class ChargeResult : std::uint8_t { contact, retreats, routs, pass_through, volley, evades };
inline constexpr std::array<std::string_view, 6> kChargeResultNames{
    "contact", "retreats", "routs", "pass-through", "volley", "evades"};

/// Infantry may not charge cavalry, and guns do not charge at all.
constexpr bool may_charge(Arm attacker, Arm target) {
  return attacker == Arm::horse || (attacker == Arm::foot && target != Arm::horse);
}

/// Requires `may_charge`.
struct Charge {
  Arm attacker{};
  Type target{};
  Class grade = Class::c;
  bool from_the_front = true;

  constexpr bool is_evaded() const {
    return target == Type::artillery || target == Type::light_infantry;
  }
  constexpr bool might_rout() const { return grade >= Class::d; }
  /// Cavalry that cannot counter-charge is simply caught.
  constexpr bool is_opposed() const { return target != Type::cavalry || from_the_front; }

  /// What comes of a d6 each. With nothing, they are thrown again.
  constexpr std::optional<ChargeResult> on_dice(int charger, int charged) const {
    if (attacker == Arm::horse && target == Type::infantry) {
      if (charger == charged) return std::nullopt;
      return charger > charged ? ChargeResult::contact : ChargeResult::volley;
    }
    if (charger == charged) return ChargeResult::contact;
    return attacker == Arm::horse ? ChargeResult::pass_through : ChargeResult::retreats;
  }

  /// For each result.
  constexpr std::array<std::uint64_t, 6> ways() const {
    std::array<std::uint64_t, 6> ways{};
    const auto of = [&](ChargeResult result) -> auto& { return ways[static_cast<int>(result)]; };
    if (is_evaded()) {
      of(ChargeResult::evades) = 1;
      return ways;
    }
    const int failing = might_rout() ? morale_throw_of(grade) - 1 : 0;
    for (int charger = 1; charger <= 6; ++charger) {
      for (int charged = 1; charged <= 6; ++charged) {
        const auto result = is_opposed() ? on_dice(charger, charged) : ChargeResult::contact;
        if (!result) continue;
        of(*result) += 6 - failing;
        of(ChargeResult::routs) += failing;
      }
    }
    return ways;
  }
};

}  // namespace vedette::featherstone
