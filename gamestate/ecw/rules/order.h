#pragma once

#include "gamestate/core/game.h"
#include "gamestate/ecw/rules/troops.h"
#include "gamestate/grid/hex.h"
#include "gamestate/kit/rules/code.h"

namespace vedette::ecw {

enum class Verb : std::uint8_t {
  /// No more orders or attacks, or no advance.
  end,
  /// Stay as it is, ready to attack.
  hold,
  /// A move, or a turn on the spot.
  move,
  /// The same with a change of formation, which for Foot leaves no move.
  reform,
  /// A general on his own, by order or in flight.
  ride,
  attack,
  stand,
  react,
  ignore,
  retreat,
  advance,
  // What the dice say.
  counters,
  pass,
  fail,
  hits,
  falls,
  escapes,
  /// Off the table, by an exit. It comes last because stored studies have the other numbers.
  leave,
};
inline constexpr int kDecisionVerbs = static_cast<int>(Verb::counters);

constexpr bool is_roll(Verb verb) { return verb >= Verb::counters && verb != Verb::leave; }

/// An action, unpacked. One that is a number keeps it in `to`, and its flags in `from`.
struct Order {
  Verb verb = Verb::end;
  Cell from{};
  Cell to{};
  Hexside facing{};
  Formation formation{};

  using Code = kit::Code<26, 16, 6, 3, 0>;
  static constexpr Order of(Action action) { return Code::unpack<Order>(action); }

  static constexpr Order counting(Verb verb, int number, int flags = 0) {
    return {verb, static_cast<Cell>(flags), static_cast<Cell>(number)};
  }
  constexpr int number() const { return index_of(to); }
  constexpr int flags() const { return index_of(from); }

  // NOLINTNEXTLINE(google-explicit-constructor): an order is an action, only spelt out.
  constexpr operator Action() const { return Code::pack(verb, from, to, facing, formation); }
};

}  // namespace vedette::ecw
