#pragma once

#include "gamestate/core/game.h"
#include "gamestate/grid/cell_set.h"
#include "gamestate/grid/square.h"
#include "gamestate/kit/rules/code.h"

namespace vedette::hm {

enum class Verb : std::uint8_t {
  /// No more orders or shots, or no exploitation.
  end,
  // Orders. A turn on the spot is a move to the same square.
  move,
  double_move,
  swap,
  fire,
  rally,
  square,
  ride,
  shoot,
  // Reactions, with `square`.
  stand,
  defensive_fire,
  face,
  evade,
  // The rest of close combat. `allot` names the attacker for each of the two dice.
  fight,
  allot,
  retreat,
  exploit,
  // Leaving by an exit; and deploying a unit or a general, as `mission::Verb` numbers them.
  leave,
  place,
  post,
  // What the dice say.
  goes_first,
  points,
  miss,
  hit,
  hits,
};

/// An action, unpacked.
struct Order {
  Verb verb = Verb::end;
  Cell from{};
  Cell to{};
  Facing facing{};

  using Code = kit::Code<22, 12, 2, 0>;
  static constexpr Order of(Action action) { return Code::unpack<Order>(action); }

  /// An outcome that is a number: a side, points or hits.
  static constexpr Order rolled(Verb verb, int number) {
    return {verb, {}, static_cast<Cell>(number)};
  }
  constexpr int number() const { return index_of(to); }

  // NOLINTNEXTLINE(google-explicit-constructor): an order is an action, only spelt out.
  constexpr operator Action() const { return Code::pack(verb, from, to, facing); }

  /// In activation points, when it is given as an order.
  constexpr int cost() const {
    if (verb == Verb::end) return 0;
    return verb == Verb::double_move || verb == Verb::swap ? 2 : 1;
  }
};

}  // namespace vedette::hm
