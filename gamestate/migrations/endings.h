// Saves and records of format 1, which 0.1 and 0.2 wrote. Their games were played by other rules
// for winning, and may have stopped sooner than they now would, gone on for longer or had another
// winner. In format 2 the scenario itself says so.
#pragma once

#include "gamestate/scenario/entry.h"

namespace vedette::migrations {

/// A scenario file, under those rules.
Entry with_old_endings(Entry file);

/// A scenario file or a save of any format, as it would now be written.
Entry current_save(Entry file);

/// Likewise, one of the scenarios in the heading of a record of that format.
std::string current_recorded_scenario(const std::string& text, int format);

}  // namespace vedette::migrations
