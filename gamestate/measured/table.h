// The moves of the hand that both games make: shifting units, taking them off, and saying so.
#pragma once

#include "gamestate/measured/field.h"

namespace vedette::measured {

struct Event {
  /// A sentence with gaps for {unit}, {other}, {place} and {casualties}.
  std::string_view pattern;
  UnitId unit = UnitId::none;
  UnitId other = UnitId::none;
  /// That `other` inflicted on `unit`.
  int casualties = 0;
  /// Where `unit` then stood.
  Cell place{};
};

using Log = std::vector<Event>;

class Table {
 public:
  /// With no log, an event costs one predictable branch.
  Table(const Field& field, State& state, Log* log) : field_(field), state_(state), log_(log) {}

  void tell(std::string_view pattern, UnitId unit, UnitId other = UnitId::none,
            int casualties = 0) {
    if (log_ != nullptr) log_->push_back({pattern, unit, other, casualties, state_[unit].at});
  }

  /// Requires a hex that no other unit is on.
  void put(UnitId id, Cell at, Hexside facing);
  /// The same for a move of the unit's own will, which takes any objective there.
  void advance(UnitId id, Cell at, Hexside facing);
  /// Of `allowed` half inches it has used enough for `hexes`. Less than a hex carries over.
  void carry_over(UnitId id, int allowed, int hexes);
  /// Ends its charge or attack...
  void halt(UnitId id);
  /// ...and every attack on it too.
  void disengage(UnitId id);
  void remove(UnitId id);

  /// H30.
  void bring_on_arrivals();
  /// H28 and H29: ends the battle if a side is broken, or if `turn_is_over` and it was the last.
  bool ends_battle(bool turn_is_over);

 private:
  View view() const { return {field_, state_}; }
  bool is_safe_for(Side side, Cell cell) const;

  const Field& field_;
  State& state_;
  Log* log_;
};

}  // namespace vedette::measured
