// Making the position agree with a real table. It edits the position's snapshot and sets that up,
// so the rule set judges the result.
#pragma once

#include <memory>
#include <string>

#include "gamestate/battle/battle.h"

namespace vedette::session {

struct Corrected {
  std::shared_ptr<const Battle> battle;
  /// The correction, tidily spelt.
  std::string text;
  std::string sentence;
};

/// Whether the text begins as a correction does.
bool is_correction(std::string_view text);

/// One of:
///   put c2 c4           moves a unit, and any general with it
///   set c2 hits 1       gives a unit's key in a scenario file, such as hits or facing, that value
///   remove c2           counts a unit as lost
///   put general d2 d4
///   remove general d2
absl::StatusOr<Corrected> corrected(const Battle& battle, std::string_view correction);

}  // namespace vedette::session
