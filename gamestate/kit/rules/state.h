// The two ways to keep a battle's units, each in one block of plain bytes.
//
// A rule set supplies a `Unit`, with `at`, `facing`, `hits` and `flags`, and a `Situation`, which
// is all the rest: each side's `generals` and `held` objectives, and the `turn`, `step` and active
// `side`. A member that is not in use holds its default, so that equal positions are equal bytes.
#pragma once

#include <cstring>

#include "gamestate/kit/rules/hash.h"
#include "gamestate/mission/piece.h"

namespace vedette::kit {

/// The part that has the turn, step and side. A situation may keep those apart, as its `clock`.
constexpr auto& clock_of(auto& state) {
  if constexpr (requires { state.clock; }) {
    return state.clock;
  } else {
    return state;
  }
}

/// The units in a list, to be changed freely.
template <class Situation, class Unit, int kIds>
struct State : Situation {
  std::array<Unit, kIds> units{};
  Ledger ledger;

  Unit& operator[](UnitId id) { return units[index_of(id)]; }
  const Unit& operator[](UnitId id) const { return units[index_of(id)]; }
  void put(UnitId id, const Unit& changed) { (*this)[id] = changed; }

  /// For a battle of so many units.
  template <class Mix = std::bit_xor<>>
  std::uint64_t hash(std::size_t count) const {
    Hasher<Mix> hasher;
    hasher.add(static_cast<const Situation&>(*this));
    if constexpr (sizeof(Unit) % 8 == 0) {
      for (std::size_t i = 0; i < count; ++i) hasher.add(units[i]);
    } else {
      for (std::size_t i = 0; i < count; i += 2) hasher.add(std::array{units[i], units[i + 1]});
    }
    return hasher.hash() ^ ledger.hash();
  }
};

struct WithLedger {
  Ledger ledger;
};
/// For battles that `mission::needs_ledger` says can do without.
struct NoLedger {
  static constexpr Ledger ledger{};
};

/// The units on a map as well, for rules that work on sets of cells. They change only through
/// `put`, which keeps the map and the hash in step. `Size` has the `Grid`, the `kUnits` of a side,
/// and the `Extras`, which are one of the two above.
template <class Situation, class Unit, class Size>
class MappedState : public Situation, public Size::Extras {
 public:
  using Set = typename Size::Grid::Set;
  static constexpr int kIds = 2 * Size::kUnits;

  static constexpr UnitId id_of(Side owner, int number) {
    return static_cast<UnitId>(static_cast<int>(owner) * Size::kUnits + number);
  }
  static constexpr Side owner_of(UnitId id) {
    return index_of(id) < Size::kUnits ? Side::blue : Side::red;
  }

  const Set& units_of(Side owner) const { return occupied_[owner]; }
  Set occupied() const { return occupied_[Side::blue] | occupied_[Side::red]; }
  Unit operator[](UnitId id) const { return units_[index_of(id)]; }

  // These require a unit on the cell.
  UnitId id_at(Cell cell) const { return id_at_[index_of(cell)]; }
  Unit unit_at(Cell cell) const { return (*this)[id_at(cell)]; }
  Side side_at(Cell cell) const { return owner_of(id_at(cell)); }

  /// Requires that no other unit stands where this one is going.
  void put(UnitId id, Unit changed) {
    Unit& slot = units_[index_of(id)];
    if (slot.at != changed.at) {
      if (on_map(slot.at)) {
        occupied_[owner_of(id)].remove(slot.at);
        id_at_[index_of(slot.at)] = {};
      }
      if (on_map(changed.at)) {
        occupied_[owner_of(id)].add(changed.at);
        id_at_[index_of(changed.at)] = id;
      }
    }
    units_hash_ ^= key(id, slot) ^ key(id, changed);
    slot = changed;
  }

  std::uint64_t hash() const { return with_situation(units_hash_); }

  /// What `hash` must equal, worked out from nothing.
  std::uint64_t fresh_hash() const {
    std::uint64_t units = 0;
    for (int i = 0; i < kIds; ++i) {
      units ^= key(static_cast<UnitId>(i), Unit{}) ^ key(static_cast<UnitId>(i), units_[i]);
    }
    return with_situation(units);
  }

  bool operator==(const MappedState& other) const {
    static_assert(std::has_unique_object_representations_v<MappedState>);
    return std::memcmp(this, &other, sizeof other) == 0;
  }

 private:
  static std::uint64_t key(UnitId id, Unit unit) {
    return scramble(static_cast<std::uint64_t>(id) << 32 | std::bit_cast<std::uint32_t>(unit));
  }

  std::uint64_t with_situation(std::uint64_t hash) const {
    return hash ^ Hasher().add(static_cast<const Situation&>(*this)).hash() ^ this->ledger.hash();
  }

  std::uint64_t units_hash_ = 0;
  BySide<Set> occupied_;
  std::array<Unit, kIds> units_{};
  std::array<UnitId, Size::Grid::kCells> id_at_{};
};

}  // namespace vedette::kit
