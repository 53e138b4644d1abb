// What every rule set's state says of a unit or a general in the same way.
#pragma once

#include "gamestate/core/random.h"
#include "gamestate/grid/cell_set.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Blue's units come first, and then red's, each in the order of the file; then the generals.
enum class PieceId : std::uint8_t { none = 0xff };
/// A piece that is not a general.
using UnitId = PieceId;

inline constexpr int kFirstGeneral = 128;

constexpr int index_of(PieceId id) { return static_cast<int>(id); }
constexpr bool is_general(PieceId id) { return index_of(id) >= kFirstGeneral; }
constexpr PieceId general_id(Side side, int number) {
  return static_cast<PieceId>(kFirstGeneral + static_cast<int>(side) * kMaxGenerals + number);
}

/// That general's place in a state's `generals`.
constexpr auto& general_in(auto& state, PieceId id) {
  const int number = index_of(id) - kFirstGeneral;
  return state.generals.values[number / kMaxGenerals][number % kMaxGenerals];
}

// The places off the map: lost; yet to arrive, or hidden; gone by an exit; and not diced in.
inline constexpr Cell kNowhere{1023};
inline constexpr Cell kInReserve{1022};
inline constexpr Cell kDeparted{1021};

inline constexpr Cell kLeftOut{1020};

constexpr bool on_map(Cell cell) { return cell < kLeftOut; }

/// A hidden unit counts here as one that is to come.
constexpr Whereabouts whereabouts_of(Cell place) {
  using enum Whereabouts;
  return on_map(place)
             ? on_field
             : std::array{absent, left, to_come, lost}[index_of(place) - index_of(kLeftOut)];
}
/// Requires a piece that is gone.
constexpr Cell place_for(Whereabouts gone) {
  return gone == Whereabouts::lost ? kNowhere : (gone == Whereabouts::left ? kDeparted : kLeftOut);
}

/// The three bits that each piece keeps for the mission.
using Flags = std::uint8_t;
/// It may still be placed in this deployment, or its die to arrive or take part is still to be
/// thrown.
inline constexpr Flags kPending = 4;
/// It is to come on in these arrivals.
inline constexpr Flags kInSight = 2;
/// S16.
inline constexpr Flags kWaiting = 1;

/// A bit for each blind: blue's, and then red's.
using BlindSet = std::uint16_t;

/// A roll that breaks into a side's orders.
enum class Interruption : std::uint8_t {
  none,
  demolition,
  /// For a blind: by its owner's order, or as the orders end.
  reveal,
  spotting,
};

/// How the events and the blinds stand.
struct Surprises {
  EventSet happened = 0;
  BlindSet turned_up = 0;
  /// It follows from what has happened.
  MapState map{};
  Interruption interruption{};
  /// The event or the blind for which a die is to be thrown.
  std::uint16_t subject = 0;
};

/// What else a state keeps for the mission. It is all zeros unless the scenario needs it.
struct Ledger {
  struct Command {
    std::uint8_t orders_given : 7 = 0;
    bool exhausted : 1 = false;
  };

  BySide<Command> command;
  /// The turns running, for each condition that counts them.
  std::array<std::uint8_t, kMaxStreaks> streaks{};

  Surprises surprises;

  bool is_interrupted() const { return surprises.interruption != Interruption::none; }
  /// An empty ledger leaves a hash as it is.
  std::uint64_t hash() const {
    const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(*this);
    return scramble(second == 0 ? first : first ^ scramble(second));
  }
};

/// A rule set's steps below zero are those of an `Interlude`.
constexpr bool is_interlude(auto step) { return static_cast<int>(step) < 0; }

using Fault = std::optional<std::string>;

}  // namespace vedette
