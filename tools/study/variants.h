// What-ifs: a scenario with something changed, under any rule set.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

struct Variant {
  std::string name;
  std::shared_ptr<const Battle> battle;
  /// How much of a change it is, from 1 for a touch to 3 for a whole unit.
  int size = 1;
};

/// One for each value in "KEY=V1,V2". docs/balance.md lists the keys.
absl::StatusOr<std::vector<Variant>> variants_of(const Battle& base, std::string_view vary);

/// The single changes that might cut `favourite` down to size. Of like units, only one is touched.
std::vector<Variant> small_changes(const Battle& base, Side favourite);

}  // namespace vedette
