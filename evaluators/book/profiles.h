// What each unit can expect to deal to the enemy's army, and to take from it, on each ground.
#pragma once

#include "evaluators/book/harm.h"
#include "gamestate/book/rules/field.h"

namespace vedette::book {

struct UnitProfile {
  /// Levels of harm, when both are fresh and in the open.
  ByManner<std::uint8_t> punch;
  ByManner<std::uint8_t> frailty;
  /// By terrain: 0 if it takes less than half of that there, 1 if less, 2 if the same, 3 if more.
  std::array<ByManner<std::uint8_t>, kMostTerrains> cover{};
};

struct Profiles {
  explicit Profiles(const Field& field);

  const UnitProfile& operator[](UnitId id) const { return units[index_of(id)]; }

  std::vector<UnitProfile> units;
  /// The level of a unit's better attack, on average.
  int tempo = 0;
};

}  // namespace vedette::book
