// What real dice show, as a person types it.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/core/dice.h"

namespace vedette::session {

/// The place of each die among the call's faces, from words such as "3 5", "35" or "07".
absl::StatusOr<std::vector<int>> read_faces(const DiceCall& call, std::string_view shown);

/// How to throw it with the dice that everybody has. Empty for plain dice.
std::string how_to_throw(const DiceCall& call);

}  // namespace vedette::session
