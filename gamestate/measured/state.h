// All that changes in a battle fought by rules that were written for a tape measure.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "gamestate/core/side.h"
#include "gamestate/grid/hex.h"

namespace vedette::measured {

// Each of the first two is for one side.
inline constexpr int kMaxUnits = 24;
inline constexpr int kMaxGenerals = 4;
inline constexpr int kMaxObjectives = 16;
inline constexpr int kMaxHouses = 32;
inline constexpr int kMaxTurns = 99;

/// Blue's units are numbered first, each side's in the order of the file.
enum class UnitId : std::uint8_t { none = 0xff };

constexpr int index_of(UnitId id) { return static_cast<int>(id); }
using vedette::index_of;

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
class Flags {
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

/// The first three are on the field, and the middle three count as lost.
enum class Status : std::uint8_t { steady, retiring, routed, gone, to_come };

/// The counters that a player would put beside a unit.
enum class Mark : std::uint8_t {
  /// It has had its move this turn.
  ordered,
  moved,
  /// It has changed face on the spot, by enough to hinder its fire.
  faced,
  /// In this turn...
  fired,
  /// ...and in this battle.
  has_fired,
  /// Its contact with its foe is new.
  charging,
  /// Its melee has been fought this turn.
  fought,
  /// It must retreat (1846), or has just done so (Featherstone).
  beaten,
  /// A battery that is not free to move and fire (1846: it fired last turn), or not yet free to
  /// fire at all (Featherstone: it moved last turn).
  unready,

  // 1846.
  /// It began the turn in the eastern half of the table.
  east,
  galloped,
  disordered,
  /// Its charge has met a six.
  stopped,
  hit_in_flank,
  hit_in_rear,
  /// It has won a melee, and has yet to take its option.
  victor,
  pursuing,
  standard_lost,

  // Featherstone.
  /// Guns with no gunners beside them...
  abandoned,
  /// ...who must recover before they come back.
  fled,
  must_deploy,
  /// The rules, and not its player, took its move.
  compelled,
  reforming,
  /// It is half way to its foe, with the test to come.
  declared,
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
  Hexside way{};
  Flags<Mark, 3> marks;

  bool on_field() const { return status <= Status::routed; }
  bool is_lost() const { return status >= Status::retiring && status <= Status::gone; }
  bool has(Mark mark) const { return marks.has(mark); }
  bool in_contact() const { return foe != UnitId::none && !has(Mark::declared); }
};

/// He is always with a unit, until he falls.
struct General {
  UnitId with = UnitId::none;
  bool ordered = false;
};

/// What the game is waiting for. Neither game has them all.
enum class Step : std::uint8_t {
  // Decisions of the side whose move it is.
  orders,
  choice_of_half,
  // Decisions for `Clock::unit`.
  victors_option,
  fire,
  follow_up,
  countercharge,
  forfeit,
  attacker_leads,
  defender_leads,
  // Rolls. The first throws no dice: it only parts one side's orders from whatever comes next.
  interval,
  initiative,
  recovery,
  face_roll,
  range_roll,
  fire_roll,
  charge_roll,
  melee_roll,
  loss_roll,
  /// The game never waits here, but finds the next melee.
  melees,
  over,
};

/// What has been settled so far in the present turn, shot or melee.
enum class Fact : std::uint8_t {
  east_first,
  small_arms,
  long_range,
  countercharged,
  forfeit_refused,
  attacker_leads,
  defender_leads,
  attackers_won,
};

/// Where the game stands in its sequence of play.
struct Clock {
  std::uint8_t turn = 1;
  /// Of the four moves in a turn of 1846.
  std::uint8_t move = 0;
  Step step{};
  /// Whose move it is, or last was.
  Side side{};
  /// The unit that decides, fires or attacks, and the one that it does so to.
  UnitId unit = UnitId::none;
  UnitId target = UnitId::none;
  Flags<Fact, 2> facts;
};

/// In place of a house's count of attacks.
inline constexpr std::uint8_t kAblaze = 0xff;

struct State {
  Clock clock;
  BySide<std::array<General, kMaxGenerals>> generals;
  /// A bit for each objective.
  BySide<std::uint32_t> held;
  /// How often each house has been attacked.
  std::array<std::uint8_t, kMaxHouses> houses{};
  std::array<Unit, 2 * kMaxUnits> units;
  /// It follows from the units.
  hex::Set occupied;

  Unit& operator[](UnitId id) { return units[index_of(id)]; }
  const Unit& operator[](UnitId id) const { return units[index_of(id)]; }
};

}  // namespace vedette::measured
