// The tables of Donald Featherstone's percentage rules, in inches, and the exact odds that follow.
#pragma once

#include <optional>

#include "gamestate/measured/rules/troops.h"

namespace vedette::featherstone {

using namespace measured;

inline constexpr int kInchesAHex = 3;

/// One figure for infantry, one for cavalry and one for gunners.
constexpr int by_arm(Arm arm, int infantry, int cavalry, int gunners) {
  return std::array{infantry, cavalry, gunners}[static_cast<int>(arm)];
}

constexpr int move_of(Arm arm) { return by_arm(arm, 6, 9, 4); }

/// A column forms line within this of an enemy that has fired.
inline constexpr int kDeployWithin = 12;
/// What must be beaten to fire after a change of face, to hold fire until cavalry is at short
/// range, and for gunners to recover.
inline constexpr int kEvenChance = 50;

enum class Range : std::uint8_t { close, distant };

constexpr int short_range_of(Arm firer) { return by_arm(firer, 3, 0, 9); }
constexpr int long_range_of(Arm firer) { return by_arm(firer, 12, 0, 30); }

constexpr std::optional<Range> range_at(Arm firer, double inches) {
  if (firer == Arm::horse || inches > long_range_of(firer)) return std::nullopt;
  return inches <= short_range_of(firer) ? Range::close : Range::distant;
}

enum class Reaction : std::uint8_t { stands, falls_back, routs };
inline constexpr std::array<std::string_view, 3> kReactionNames{"stands", "falls-back", "routs"};

/// The unit must throw over `score` with percentage dice. If it fails it throws a d6, on which
/// the lowest `faces` rout it and as many more drive it back.
struct Test {
  int score = 0;
  int faces = 0;

  constexpr Reaction on_second_die(int face) const {
    if (face <= faces) return Reaction::routs;
    return face <= 2 * faces ? Reaction::falls_back : Reaction::stands;
  }

  static constexpr std::uint64_t kThrows = 100 * 6;
  /// For each reaction.
  constexpr std::array<std::uint64_t, 3> ways() const {
    const std::uint64_t each = score * faces;
    return {kThrows - 2 * each, each, each};
  }
};

/// Requires infantry or artillery to fire. Only a scenario's own terrain gives `cover`.
constexpr Test test_under_fire(Arm target, Arm firer, Range range, int cover = 0) {
  const bool close = range == Range::close;
  const int musketry = close ? by_arm(target, 50, 60, 60) : by_arm(target, 20, 20, 15);
  const int gunfire = close ? by_arm(target, 70, 70, 80) : by_arm(target, 30, 30, 40);
  return {std::max(0, (firer == Arm::guns ? gunfire : musketry) - cover), by_arm(target, 1, 2, 2)};
}

/// Requires infantry or cavalry on both sides.
constexpr Test test_in_melee(Arm thrower, Arm opponent) {
  return {opponent == Arm::foot ? by_arm(thrower, 60, 50, 0) : by_arm(thrower, 70, 60, 0), 2};
}

enum class MeleeResult : std::uint8_t {
  defender_routs,
  defender_falls_back,
  attacker_routs,
  attacker_falls_back,
  both_stand,
};
inline constexpr std::array<std::string_view, 5> kMeleeResultNames{
    "defender-routs", "defender-falls-back", "attacker-routs", "attacker-falls-back", "both-stand"};

/// The attacked unit throws first, and the attacker only if it stands. For each result.
constexpr std::array<std::uint64_t, 5> ways_of_melee(Arm attacker, Arm defender) {
  const auto [stands, falls_back, routs] = test_in_melee(defender, attacker).ways();
  const auto [presses, recoils, breaks] = test_in_melee(attacker, defender).ways();
  return {routs * Test::kThrows, falls_back * Test::kThrows, stands * breaks, stands * recoils,
          stands * presses};
}

/// The troop types of a scenario file. Light infantry belongs to A Tangled Mass. Wagons are ours,
/// and are treated as guns that cannot fire.
enum class Type : std::uint8_t { infantry, cavalry, artillery, light_infantry, wagons };
inline constexpr std::array<std::string_view, 5> kTypeNames{"infantry", "cavalry", "artillery",
                                                            "light-infantry", "wagons"};

constexpr Arm arm_of(Type type) {
  if (type == Type::wagons) return Arm::guns;
  return type == Type::light_infantry ? Arm::foot : static_cast<Arm>(type);
}

}  // namespace vedette::featherstone
