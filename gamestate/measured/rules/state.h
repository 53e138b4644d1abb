// All that changes in a battle fought by rules that were written for a tape measure.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "gamestate/grid/hex.h"
#include "gamestate/kit/rules/state.h"

namespace vedette::measured {

/// For one side.
inline constexpr int kMaxUnits = 24;
inline constexpr int kMaxSites = 32;
inline constexpr int kMostTurns = 99;

class UnitSet {
 public:
  static constexpr UnitSet of(UnitId id) {
    UnitSet set;
    set.add(id);
    return set;
  }

  constexpr void add(UnitId id, bool wanted = true) {
    bits_ |= static_cast<std::uint64_t>(wanted) << index_of(id);
  }
  constexpr bool has(UnitId id) const { return (bits_ >> index_of(id) & 1) != 0; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr int size() const { return std::popcount(bits_); }
  /// Requires `any()`.
  constexpr UnitId first() const { return static_cast<UnitId>(std::countr_zero(bits_)); }
  constexpr bool operator==(const UnitSet&) const = default;

  // A set is its own iterator: what is left to visit.
  constexpr UnitSet begin() const { return *this; }
  static constexpr UnitSet end() { return {}; }
  constexpr UnitId operator*() const { return first(); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  std::uint64_t bits_ = 0;
};

/// A set of the first `8 * Bytes` values of an enum.
template <class Enum, int Bytes>
class BitSet {
 public:
  constexpr bool has(Enum flag) const { return (bytes_[byte_of(flag)] & bit_of(flag)) != 0; }
  constexpr bool has_any(auto... flags) const { return (has(flags) || ...); }
  constexpr void add(auto... flags) { ((bytes_[byte_of(flags)] |= bit_of(flags)), ...); }
  constexpr void remove(auto... flags) { ((bytes_[byte_of(flags)] &= ~bit_of(flags)), ...); }
  constexpr void set(Enum flag, bool wanted) { wanted ? add(flag) : remove(flag); }

 private:
  static constexpr int byte_of(Enum flag) { return static_cast<int>(flag) / 8; }
  static constexpr int bit_of(Enum flag) { return 1 << static_cast<int>(flag) % 8; }

  std::array<std::uint8_t, Bytes> bytes_{};
};

enum class Formation : std::uint8_t { line, column, square };

/// The first three are on the field, and those from `retiring` to `gone` count as lost.
enum class Status : std::uint8_t { steady, retiring, routed, gone, to_come, left, absent };

// Marks, steps and verbs are numbered here as far as they are shared, and each game fills the gaps
// with its own. Stored studies and weights depend on the numbers.

enum class MarkId : std::uint8_t {};

/// The counters that a player would put beside a unit.
struct Mark {
  /// It has had its move this turn.
  static constexpr MarkId ordered{0};
  static constexpr MarkId moved{1};
  /// It has changed face on the spot, by enough to hinder its fire.
  static constexpr MarkId faced{2};
  /// In this turn, and in this battle.
  static constexpr MarkId fired{3}, has_fired{4};
  /// Its contact with its foe is new.
  static constexpr MarkId charging{5};
  /// Its melee has been fought this turn.
  static constexpr MarkId fought{6};
  /// It must give ground, or has just done so.
  static constexpr MarkId beaten{7};
  /// What a battery did last turn restricts its fire in this one.
  static constexpr MarkId unready{8};
  /// It has tried a demolition, and so does not fire.
  static constexpr MarkId working{17};
  /// It has named its foe, and has yet to reach it.
  static constexpr MarkId declared{23};
};

struct Unit {
  /// For a unit that is to come, the place where it will.
  Cell at{};
  Hexside facing{};
  Formation formation{};
  Status status{};
  /// Figures lost. A battery's are its gunners.
  std::uint8_t hits = 0;
  std::uint8_t guns_lost = 0;
  /// Half inches left over from its last move.
  std::uint8_t carry = 0;
  /// The turns in succession on which it galloped, before this one.
  std::uint8_t gallops = 0;
  /// The hexes that it has come in its present charge.
  std::uint8_t run = 0;
  /// The bases with which it has yet to fire in this phase.
  std::uint8_t volley = 0;
  /// The unit that it has charged. Only the attacker of a pair has one.
  UnitId foe = UnitId::none;
  /// Which way it is to retreat, or may follow an enemy that has.
  Hexside way : 5 {};
  Flags flags : 3 = 0;
  BitSet<MarkId, 3> marks;

  bool on_field() const { return status <= Status::routed; }
  bool is_lost() const { return status >= Status::retiring && status <= Status::gone; }
  bool is_gone() const { return status == Status::gone || status >= Status::left; }
  bool has(MarkId mark) const { return marks.has(mark); }
  bool in_contact() const { return foe != UnitId::none && !has(Mark::declared); }
};

/// While he is on the field, he is with a unit.
struct General {
  UnitId with = UnitId::none;
  bool ordered : 1 = false;
  Flags flags : 3 = 0;
  /// Where he is otherwise, as so many places before `kNowhere`.
  std::uint8_t away : 4 = 0;

  static General off_map(Cell place) {
    return {.away = static_cast<std::uint8_t>(index_of(kNowhere) - index_of(place))};
  }
  Cell place_off_map() const { return static_cast<Cell>(index_of(kNowhere) - away); }
};

enum class StepId : std::int8_t {};

/// What the game is waiting for. Those before `first_unit_step` are decisions of the side whose
/// move it is; then come decisions for `Clock::unit`; and from `interval` on, rolls.
struct Step {
  static constexpr StepId orders{0}, first_unit_step{2}, fire{3};
  /// It throws no dice, and only parts one side's orders from whatever comes next.
  static constexpr StepId interval{9};
  static constexpr StepId fire_roll{14}, melee_roll{16};
  /// The game never waits here, but finds the next melee.
  static constexpr StepId melees{18};
  static constexpr StepId over{19};
};

/// Something that a game has settled so far in the present turn, shot or melee.
enum class FactId : std::uint8_t {};

/// Where the game stands in its sequence of play.
struct Clock {
  std::uint8_t turn = 1;
  /// In a game whose turn has several.
  std::uint8_t move = 0;
  StepId step{};
  /// Whose move it is, or last was.
  Side side{};
  /// The unit that decides, fires or attacks, and the one that it does so to.
  UnitId unit = UnitId::none;
  UnitId target = UnitId::none;
  BitSet<FactId, 2> facts;

  void wait_for(StepId next, UnitId actor = UnitId::none, UnitId victim = UnitId::none) {
    step = next;
    unit = actor;
    target = victim;
  }
};

/// A site that no unit may enter.
inline constexpr std::uint8_t kClosed = 0xff;

/// The part of a state that is not the units.
struct Situation {
  Clock clock;
  BySide<std::array<General, kMaxGenerals>> generals;
  /// A bit for each objective.
  BySide<std::uint32_t> held;
  /// What each means is for the game to say.
  std::array<std::uint8_t, kMaxSites> sites{};
};

struct State : kit::State<Situation, Unit, 2 * kMaxUnits> {
  /// It follows from the units.
  hex::Set occupied;
};

}  // namespace vedette::measured
