// Everything about a battle that changes, in one small block of plain bytes.
#pragma once

#include <bit>
#include <type_traits>

#include "gamestate/ecw/rules/troops.h"
#include "gamestate/grid/hex.h"
#include "gamestate/kit/rules/state.h"

namespace vedette::ecw {

using hex::forward_for;

// E1, and the limits that the state's fields set.
inline constexpr int kMaxUnits = 48;
inline constexpr int kMaxBanners = 200;
inline constexpr int kMaxCounters = kMostSavedCounters + 3 * kMaxGenerals;
/// The most battle dice in one throw.
inline constexpr int kMostDice = 9;

/// What a unit's order leaves it free to do when the moves are over (E6 to E8).
enum class Duty : std::uint8_t {
  /// It has had no order.
  idle,
  /// It may not attack, or has done so.
  spent,
  /// It stayed in its hex, and may fire or melee.
  holding,
  /// Foot that moved one hex, and may melee; or dragoons, who may also fire.
  marched,
  /// Horse that may melee the hex directly ahead.
  charging,
};
inline constexpr std::array<std::string_view, 5> kDutyNames{"idle", "spent", "holding", "marched",
                                                            "charging"};

struct Unit {
  Cell at : 13 = kNowhere;
  Flags flags : 3 = 0;
  Hexside facing : 4 = Hexside::n;
  Formation formation : 4 = Formation::line;
  /// The bases that it has lost.
  std::uint8_t hits : 4 = 0;
  Duty duty : 3 = Duty::idle;
  /// E22: guns that have.
  bool fired : 1 = false;

  bool operator==(const Unit& other) const {
    return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
  }
};

struct General {
  Cell at : 12 = kNowhere;
  Flags flags : 3 = 0;
  bool ordered : 1 = false;
};

/// A side's turn, cut finely enough that each step is one decision or one roll.
enum class Step : std::int8_t {
  activation,
  orders,
  attacks,
  reaction,
  reaction_roll,
  battle_roll,
  general_roll,
  retire,
  flags,
  retreat,
  advance,
  breakthrough,
  second_melee,
  over,
};
inline constexpr std::array<std::string_view, 14> kStepNames{
    "activation", "orders", "attacks", "reaction", "reaction-roll", "battle-roll",  "general-roll",
    "retire",     "flags",  "retreat", "advance",  "breakthrough",  "second-melee", "over"};

constexpr bool in_combat(Step step) { return step > Step::attacks && step < Step::over; }

/// Whose battle dice are in hand, or were rolled last.
enum class Stroke : std::uint8_t { attack, fire, first_strike, battle_back };
inline constexpr std::array<std::string_view, 4> kStrokeNames{"attack", "fire", "first-strike",
                                                              "battle-back"};

/// The attack in hand. Every field that is not in use holds its default.
struct Combat {
  /// The hexes in which the attacker and its target began it.
  Cell from = kNowhere;
  Cell at = kNowhere;
  /// Where whoever suffers from the last roll now is.
  Cell victim = kNowhere;
  Stroke stroke = Stroke::attack;
  /// Those yet to be faced, and then the hexes yet to be given up for them.
  std::uint8_t flags = 0;
  std::uint8_t hexes = 0;
  /// What the reaction test is for.
  Hexside facing = Hexside::n;
  Formation formation = Formation::line;
  /// It follows a breakthrough, and so leads to no other.
  bool second = false;

  constexpr bool defender_rolls() const { return stroke >= Stroke::first_strike; }
  constexpr Cell roller() const { return defender_rolls() ? at : from; }
  constexpr Cell target() const { return defender_rolls() ? from : at; }
  bool operator==(const Combat&) const = default;
};

/// The part of a state that is not the units.
struct Situation {
  BySide<std::array<General, kMaxGenerals>> generals;
  Combat combat;
  /// A bit for each objective that the side scores for.
  BySide<std::uint16_t> held;
  BySide<std::uint8_t> counters;
  /// The units and generals that the side has lost.
  BySide<std::uint8_t> lost;
  std::uint16_t turn = 1;
  Step step = Step::activation;
  /// The side whose turn it is.
  Side side = Side::blue;
};

using State = kit::State<Situation, Unit, 2 * kMaxUnits>;

static_assert(sizeof(State) <= 512 && std::is_trivially_copyable_v<State>);

}  // namespace vedette::ecw
