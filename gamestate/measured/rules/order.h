// A decision or the result of a roll, as the measured games read an `Action`.
#pragma once

#include "gamestate/core/game.h"
#include "gamestate/kit/rules/code.h"
#include "gamestate/measured/rules/state.h"

namespace vedette::measured {

/// So many hexes straight ahead, a turn, and so many hexes on.
struct Path {
  int ahead = 0;
  /// Hexsides clockwise, 0 to 5.
  int turn = 0;
  int onward = 0;

  constexpr int length() const { return ahead + onward; }
  constexpr Hexside facing_from(Hexside facing) const { return clockwise(facing, turn); }
  constexpr hex::Offset offset_from(Hexside facing) const {
    return hex::Offset{0, ahead}.turned(index_of(facing)) +
           hex::Offset{0, onward}.turned(index_of(facing_from(facing)));
  }
};

enum class VerbId : std::uint8_t {};

struct Verb {
  static constexpr VerbId end{0};
  /// Along a path, which may be only a turn; and along one whose last hex is the enemy's.
  static constexpr VerbId move{1}, charge{2};
  static constexpr VerbId form{5};
  /// The first choice of a unit that has one.
  static constexpr VerbId decline{7};
  static constexpr VerbId shoot{8};
  /// What the numbers mean depends on the step.
  static constexpr VerbId roll{16};
  /// By an exit.
  static constexpr VerbId leave{17};
};

struct Order {
  VerbId verb{};
  UnitId unit = UnitId::none;
  std::uint8_t number = 0;
  std::uint8_t detail = 0;

  static constexpr Order with(VerbId verb, UnitId unit, auto number, int detail = 0) {
    return {verb, unit, static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(detail)};
  }
  static constexpr Order along(VerbId verb, UnitId unit, Path path) {
    return with(verb, unit, path.ahead | path.onward << 4, path.turn);
  }
  static constexpr Order rolled(auto number, int detail = 0) {
    return with(Verb::roll, UnitId::none, number, detail);
  }

  constexpr Path path() const { return {number & 15, detail, number >> 4}; }
  template <class Meaning>
  constexpr Meaning as() const {
    return static_cast<Meaning>(number);
  }

  /// The unit comes first, so that sorting brings a unit's orders together.
  using Code = kit::Code<16, 24, 0, 8>;
  constexpr Action action() const { return Code::pack(verb, unit, number, detail); }
  static constexpr Order of(Action action) { return Code::unpack<Order>(action); }
};

/// Lists the results of a roll, from the ways in which each can come about.
template <std::size_t Count>
void list_results(const std::array<std::uint64_t, Count>& ways, OutcomeList& outcomes) {
  outcomes.clear();
  for (std::size_t result = 0; result < Count; ++result) {
    if (ways[result] > 0) outcomes.push_back({Order::rolled(result).action(), ways[result]});
  }
}

}  // namespace vedette::measured
