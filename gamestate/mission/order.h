// The decisions and rolls that are the same under every rule set: those of an interlude, and those
// for demolitions and blinds.
#pragma once

#include "gamestate/core/game.h"
#include "gamestate/grid/cell_set.h"

namespace vedette::mission {

/// Stored studies have these numbers.
enum class Verb : std::uint8_t {
  end = 0,
  /// By the unit on `from`.
  demolish,
  reveal,
  /// For an event or a demolition.
  happens,
  fails,
  /// Behind the blind on `to`: the unit that `from` numbers, or nobody.
  finds,
  empty,
  /// The throw for an army, as the lowest face that gives the same units.
  musters,
  place = 18,
  post = 19,
  arrives = 25,
  delayed,
  enter,
  night_falls,
  goes_on
};

/// No rule set's own order has just these of the top four bits.
inline constexpr std::uint32_t kCommonOrder = 0xc000'0000;

/// Whether one of a side's orders is a demolition or a reveal, and so no business of its rule set.
constexpr bool is_common_order(Action action) {
  return (static_cast<std::uint32_t>(action) & 0xf000'0000) == kCommonOrder;
}

struct Order {
  Verb verb = Verb::end;
  Cell from{};
  Cell to{};
  int facing = 0;

  static constexpr Order of(Action action) {
    const auto code = static_cast<int>(action);
    return {static_cast<Verb>(code >> 22 & 31), static_cast<Cell>(code >> 12 & 1023),
            static_cast<Cell>(code >> 2 & 1023), (code & 3) | (code >> 25 & 4)};
  }

  // NOLINTNEXTLINE(google-explicit-constructor): an order is an action, only spelt out.
  constexpr operator Action() const {
    const std::uint32_t code = static_cast<int>(verb) << 22 | index_of(from) << 12 |
                               index_of(to) << 2 | (facing & 3) | (facing & 4) << 25;
    return static_cast<Action>(verb == Verb::demolish || verb == Verb::reveal ? code | kCommonOrder
                                                                              : code);
  }
};

}  // namespace vedette::mission
