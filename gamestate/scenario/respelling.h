// A designer's file in the program's spelling, for an editor that knows no other.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Unlike `file_for`, it leaves unsaid whatever follows from other keys, so that an edit to it does
/// what the same edit to the file would. Requires the scenario as it was read from that file.
Entry respelt(const Entry& file, const Scenario& scenario);

}  // namespace vedette
