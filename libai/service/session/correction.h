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

/// Spells out what a person means by a correction, or says why it makes no sense. Saves keep what
/// this returns, so it may change from one release to the next while `corrected` may not.
absl::StatusOr<std::string> correction_meant(const Battle& battle, std::string_view typed);

/// One of:
///   put c2 c4           moves a unit, and any general with it
///   set c2 hits 1       gives one or more of a unit's keys in a scenario file those values
///   remove c2           counts a unit as lost
///   restore c2 7        brings back a unit that has gone, by its number in the chart from 1
///   put general d2 d4
///   remove general d2
///   restore general d2  brings one back, with the unit there
/// Each of the last three may end with his number in his side, from 1, and otherwise means the
/// first that it can. A unit's "put" may end with "east true" or "east false".
absl::StatusOr<Corrected> corrected(const Battle& battle, std::string_view correction);

/// A key that can be set for a unit as it stands.
struct Setting {
  std::string key;
  std::vector<std::string> values;
  std::string present;
};
/// Those of the rule set's own keys that play changes. Requires a unit on the field.
std::vector<Setting> settings_for(const Battle& battle, int unit);

}  // namespace vedette::session
