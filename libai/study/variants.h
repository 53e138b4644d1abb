// What-ifs: a scenario with something changed, under any rule set.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

struct Variant {
  /// "turns=8", or "turns=8, c2=absent".
  std::string name;
  std::shared_ptr<const Battle> battle;
  /// Each "KEY=VALUE" of that.
  std::vector<std::string> parts;
};

/// One for each value in "KEY=V1,V2". docs/balance.md lists the keys.
absl::StatusOr<std::vector<Variant>> variants_of(const Battle& base, std::string_view vary);

/// One for every combination of their values. The last of them varies fastest.
absl::StatusOr<std::vector<Variant>> crossings_of(const Battle& base,
                                                  const std::vector<std::string>& varies);

}  // namespace vedette
