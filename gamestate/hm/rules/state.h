// Everything about a battle that changes, in one small block of plain bytes.
#pragma once

#include <array>
#include <bit>

#include "gamestate/grid/square_grid.h"
#include "gamestate/hm/rules/ground.h"
#include "gamestate/kit/rules/state.h"

namespace vedette::hm {

/// The size classes. The same code plays all; a battle takes the smallest that holds it.
struct Small {
  using Grid = SquareGrid<8, 8>;
  static constexpr int kUnits = 16;
  using Extras = kit::NoLedger;
};
struct Medium {
  using Grid = SquareGrid<16, 16>;
  static constexpr int kUnits = 16;
  using Extras = kit::WithLedger;
};
struct Large {
  using Grid = SquareGrid<32, kMaxBoardSide>;
  static constexpr int kUnits = kMaxUnits;
  using Extras = kit::WithLedger;
};

/// The markers that a player would put beside a unit.
enum class Mark : std::uint8_t {
  square = 1 << 0,
  /// A gun that fired in this turn's artillery phase.
  fired = 1 << 1,
  ordered = 1 << 2,
  /// Ordered to fire, and yet to do so.
  smoke = 1 << 3,
  /// Cavalry in contact that has used up its one woods square (H10).
  entered_woods = 1 << 4,
  fought = 1 << 5,
  exploited = 1 << 6,
  defensive_fire = 1 << 7,
};

constexpr Mark operator|(Mark a, Mark b) {
  return static_cast<Mark>(static_cast<int>(a) | static_cast<int>(b));
}

struct Unit {
  Cell at = kNowhere;
  Facing facing : 2 = Facing::north;
  std::uint8_t hits : 3 = 0;
  Flags flags : 3 = 0;
  std::uint8_t marks = 0;

  /// Whether it has any of these marks.
  constexpr bool has(Mark mark) const { return (marks & static_cast<int>(mark)) != 0; }
  bool operator==(const Unit& other) const {
    return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
  }
  constexpr void set(Mark mark) { marks |= static_cast<int>(mark); }
  constexpr void clear(Mark mark) { marks &= ~static_cast<int>(mark); }
};

struct General {
  Cell at : 11 = kNowhere;
  Flags flags : 3 = 0;
  bool moved : 1 = false;
  bool rallied : 1 = false;
};

/// H5, cut finely enough that each step is one decision or one roll.
enum class Step : std::int8_t {
  roll_off,
  artillery,
  artillery_roll,
  initiative,
  activation,
  orders,
  fire,
  fire_roll,
  reaction,
  choose_combat,
  allot_dice,
  defender_roll,
  attacker_roll,
  defender_retreat,
  attacker_retreat,
  exploit,
  over,
};

inline constexpr int kSteps = static_cast<int>(Step::over) + 1;

/// The interludes count too: no side has begun its part of the turn.
constexpr bool in_artillery_phase(Step step) { return step <= Step::artillery_roll; }
constexpr bool in_close_combat(Step step) { return step >= Step::reaction && step < Step::over; }

/// The shot whose die is about to be rolled.
struct Shot {
  Cell from = kNowhere;
  Cell to = kNowhere;
};

/// The combat in hand. An attacker is known by the side of the defender's square that it is on.
struct Combat {
  Cell at = kNowhere;
  /// Those still engaged.
  FacingSet attackers;
  FacingSet to_roll;
  /// Whom each of the defender's dice goes against, and a bit for each that hit.
  std::array<Facing, 2> aim{};
  std::uint8_t dice_hit = 0;
  std::uint8_t hits_on_defender = 0;

  constexpr int hits_on(Facing attacker) const {
    return (aim[0] == attacker ? dice_hit & 1 : 0) + (aim[1] == attacker ? dice_hit >> 1 : 0);
  }
  constexpr int hits_on_attackers() const { return std::popcount(dice_hit); }
};

/// The part of a state that is not the units.
struct Situation {
  BySide<std::array<General, kMaxGenerals>> generals;
  /// A bit for each objective that the side holds.
  BySide<std::uint16_t> held;
  Shot shot;
  Combat combat;
  BySide<std::uint8_t> lost;
  std::uint8_t turn = 1;
  Step step = Step::roll_off;
  /// The active side, and the side that goes first in this turn or in its artillery phase.
  Side side = Side::blue;
  Side first = Side::blue;
  std::uint8_t points = 0;
  /// The reaction in hand is to exploiting cavalry, so its combat follows at once (H26).
  bool follow_up = false;
};

template <class Size>
struct State : kit::MappedState<Situation, Unit, Size> {};

static_assert(sizeof(State<Small>) <= 256 && std::is_trivially_copyable_v<State<Small>>);

}  // namespace vedette::hm
