// Scenario files. Every state can be written as one, and read back equal.
#pragma once

#include "gamestate/ecw/view.h"
#include "gamestate/scenario/document.h"

namespace vedette::ecw {

/// The part that never changes.
Scenario read_scenario(const Entry& file);
/// The set-up, or a game in progress. Requires the field of the same file. Adds to `warnings`.
State read_state(const Entry& file, const Field& field, std::vector<std::string>& warnings);
std::string write_position(View view);

}  // namespace vedette::ecw
