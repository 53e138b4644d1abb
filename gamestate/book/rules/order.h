#pragma once

#include "gamestate/book/rules/book.h"
#include "gamestate/kit/rules/code.h"

namespace vedette::book {

/// Stored studies have these numbers.
enum class Verb : std::uint8_t {
  /// No more orders or attacks, or no advance.
  end,
  /// Stay as it is, ready to attack.
  hold,
  /// A move, or a turn on the spot.
  move,
  rally,
  leave,
  /// A general on his own.
  ride,
  shoot,
  charge,
  retreat,
  advance,
  // What the dice say.
  initiative,
  orders,
  rallies,
  fails,
  hits,
  unsaved,
  losses,
  falls,
  escapes,
};

constexpr bool is_roll(Verb verb) { return verb >= Verb::initiative; }
constexpr bool is_attack(Verb verb) { return verb == Verb::shoot || verb == Verb::charge; }

/// An action, unpacked. One that is a number keeps it in `to`.
struct Order {
  Verb verb = Verb::end;
  Cell from{};
  Cell to{};
  std::uint8_t facing = 0;

  using Code = kit::Code<26, 16, 6, 0>;

  static constexpr Order of(Action action) { return Code::unpack<Order>(action); }
  static constexpr Order counting(Verb verb, int number) {
    return {verb, {}, static_cast<Cell>(number)};
  }
  static constexpr Order attack(Manner manner, Cell from, Cell to) {
    return {manner == Manner::shooting ? Verb::shoot : Verb::charge, from, to};
  }

  constexpr int number() const { return index_of(to); }
  /// Requires an attack.
  constexpr Manner manner() const {
    return verb == Verb::shoot ? Manner::shooting : Manner::close_combat;
  }

  // NOLINTNEXTLINE(google-explicit-constructor): an order is an action, only spelt out.
  constexpr operator Action() const { return Code::pack(verb, from, to, facing); }
};

}  // namespace vedette::book
