// The decisions and rolls of an interlude, which are the same under every rule set.
#pragma once

#include "gamestate/core/game.h"
#include "gamestate/grid/cell_set.h"

namespace vedette::mission {

/// Stored studies have these numbers.
enum class Verb : std::uint8_t {
  end = 0,
  place = 18,
  post = 19,
  arrives = 25,
  delayed,
  enter,
  night_falls,
  goes_on
};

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
    return static_cast<Action>(static_cast<int>(verb) << 22 | index_of(from) << 12 |
                               index_of(to) << 2 | (facing & 3) | (facing & 4) << 25);
  }
};

}  // namespace vedette::mission
