// How many dice one unit throws at another, and what they can show: B8 to B10.
#pragma once

#include "gamestate/book/rules/troops.h"

namespace vedette::book {

/// A unit as the dice see it.
struct Fighter {
  const Troops* troops = nullptr;
  Facts facts = 0;
  Cell at{};
  std::uint8_t facing = 0;
  std::uint8_t height = 0;
  /// Of its strength.
  std::uint8_t left = 0;
};

/// All that one unit's dice against another depend on.
struct Stroke {
  Facts attacker = 0;
  Facts target = 0;
  Manner manner{};
  /// Before any modifier.
  std::uint8_t dice = 0;
  std::int8_t plus = 0;
  /// Of the target's strength.
  std::uint8_t left = 0;

  bool operator==(const Stroke&) const = default;
};

/// The dice that a unit with so much strength left has of its own.
inline int own_dice(const Book& book, Manner manner, const Troops& troops, int left) {
  const int dice = troops.arms[manner].dice;
  const int each = book.attacks[manner].strength_a_die;
  return dice != kByStrength ? dice : (left + each - 1) / each;
}

inline Stroke stroke_of(const Book& book, Manner manner, const Fighter& attacker,
                        const Fighter& target, bool is_reply = false) {
  const Bearing& back = book.geometry.bearing(target.at, attacker.at);
  Stroke stroke{attacker.facts,
                target.facts,
                manner,
                static_cast<std::uint8_t>(own_dice(book, manner, *attacker.troops, attacker.left)),
                attacker.troops->arms[manner].plus,
                target.left};
  if (attacker.height > target.height) stroke.attacker |= kUphill;
  if (target.height > attacker.height) stroke.target |= kUphill;
  if (!back.is_in_front(target.facing))
    stroke.attacker |= back.is_in_rear(target.facing) ? kRear : kFlank;
  if (manner == Manner::shooting && back.range >= attacker.troops->long_range_from)
    stroke.attacker |= kLongRange;
  if (is_reply) stroke.attacker |= kStrikingBack;
  return stroke;
}

/// The ways in which dice give each number of hits, of saves or of losses.
using Ways = std::array<std::uint64_t, kMostDice + 1>;

/// For each number of so many d6 that fall short of that score.
Ways ways_to_fail(int dice, int score);

/// A stroke's dice, with the modifiers that apply.
struct Throw {
  /// With no modifier yet.
  Throw(const Book& book, const Stroke& stroke);

  void take(const Modifier& modifier) {
    dice += modifier.dice;
    plus += modifier.score;
    extra_hits += modifier.hits;
    doublings += modifier.doublings;
    dice_doublings += modifier.dice_doublings;
  }

  int count() const { return std::min(doubled(dice, dice_doublings), kMostDice); }

  /// What a die must show, if the total is not the hits: from 1 to `kNever`.
  int needed() const { return std::clamp(hits_on - plus, 1, kNever); }

  /// `shown` is the total of the faces, or else the number of them that are `needed`.
  int hits_for(int shown) const;

  bool can_hit() const {
    const int best = hits_on == kTotal ? 6 * count() : (needed() < kNever ? count() : 0);
    return count() > 0 && hits_for(best) > 0;
  }

  Ways ways_to_hit() const;

  int dice;
  int plus;
  int hits_on;
  int extra_hits = 0;
  int doublings = 0;
  int dice_doublings = 0;
  bool rounds_up;
  /// What the target must throw to save a hit, and to step back from one. Either may be `kNever`.
  int saved_on;
  int steps_back_on;
  /// More would do nothing.
  int most_hits;

 private:
  /// Fewer than none are none, and a doubling that is negative is a halving.
  int doubled(int number, int times) const {
    // So many take any number past the limit, or down to one.
    constexpr int kMostDoublings = 10;
    const int factor = 1 << std::min(magnitude(times), kMostDoublings);
    number = std::max(0, number);
    return times >= 0 ? number * factor : (number + (rounds_up ? factor - 1 : 0)) / factor;
  }
};

Throw throw_of(const Book& book, const Stroke& stroke);

}  // namespace vedette::book
