// Everything about a battle that changes, in one small block of plain bytes.
#pragma once

#include <type_traits>

#include "gamestate/book/rules/book.h"
#include "gamestate/kit/rules/state.h"

namespace vedette::book {

/// What a unit has been told in this turn.
enum class Duty : std::uint8_t {
  idle,
  /// It has had an order, and may attack if its type allows.
  ready,
  spent,
  rallying,
};

inline constexpr std::array<std::string_view, 4> kDutyNames{"idle", "ready", "spent", "rallying"};

struct Unit {
  Cell at : 13 = kNowhere;
  Flags flags : 3 = 0;
  std::uint8_t facing : 4 = 0;
  Duty duty : 3 = Duty::idle;
  /// B11: it moved or turned in its side's latest orders.
  bool moved : 1 = false;
  /// The strength that it has lost.
  std::uint8_t hits = 0;
};

struct General {
  Cell at : 12 = kNowhere;
  Flags flags : 3 = 0;
  bool ordered : 1 = false;
};

/// A turn, cut finely enough that each step is one decision or one roll.
enum class Step : std::int8_t {
  initiative,
  activation,
  orders,
  rally,
  attacks,
  hit_roll,
  saving_roll,
  effect_roll,
  general_roll,
  retreat,
  advance,
  over,
};

inline constexpr std::array<std::string_view, 12> kStepNames{
    "initiative",  "activation",  "orders",       "rally",   "attacks", "hit-roll",
    "saving-roll", "effect-roll", "general-roll", "retreat", "advance", "over"};

constexpr bool in_combat(Step step) { return step > Step::attacks && step < Step::over; }
/// Whether the dice of one unit against another are in hand.
constexpr bool in_stroke(Step step) { return step >= Step::hit_roll && step <= Step::effect_roll; }

/// One that `bounces` pays nothing if its way is blocked.
enum class Recoil : std::uint8_t { none, driven, bounces };
inline constexpr std::array<std::string_view, 3> kRecoilNames{"none", "driven", "bounces"};

/// One of the two units in an attack, and what it has yet to suffer.
struct Party {
  /// Where it stood when the attack began.
  Cell at = kNowhere;
  std::uint8_t losses = 0;
  Recoil recoil : 7 = Recoil::none;
  bool risks_general : 1 = false;

  bool operator==(const Party&) const = default;
};

/// The attack in hand. Every field that is not in use holds its default.
struct Combat {
  Party attacker;
  Party defender;
  /// Those that are yet to be saved, or to have their effect.
  std::uint8_t hits = 0;
  Manner manner : 7 = Manner::shooting;
  /// The dice in hand are the defender's.
  bool is_reply : 1 = false;

  const Party& striker() const { return is_reply ? defender : attacker; }
  const Party& struck() const { return is_reply ? attacker : defender; }
  Party& struck() { return is_reply ? attacker : defender; }

  bool operator==(const Combat&) const = default;
};

/// The part of a state that is not the units.
struct Situation {
  BySide<std::array<General, kMaxGenerals>> generals;
  Combat combat;
  /// A bit for each objective that the side scores for.
  BySide<std::uint16_t> held;
  /// Units, without the expendable.
  BySide<std::uint8_t> lost;
  std::uint16_t turn = 1;
  Step step = Step::initiative;
  /// The side whose turn it is.
  Side side = Side::blue;
  /// Those that it may still give, if dice said how many.
  std::uint16_t orders = 0;
  /// The enemy has had his part of this turn, or of the bombardment.
  bool is_second = false;
  /// B4: the attacks are those of the units that fire first.
  bool bombarding = false;
};

using State = kit::State<Situation, Unit, 2 * kMaxUnits>;

static_assert(sizeof(State) <= 320 && std::is_trivially_copyable_v<State>);

}  // namespace vedette::book
