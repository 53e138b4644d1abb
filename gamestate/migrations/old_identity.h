// Releases 0.1 and 0.2 knew a scenario by the text that they wrote for it. Their studies, books and
// checkpoints keep only a hash of that, so it must be written again to tell whose they are.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::migrations {

/// The position, letter for letter as they wrote it.
std::string old_text_of(const Battle& battle);

/// What the `chart` of a book of format 1 is the fingerprint of.
std::string old_chart_of(const Battle& battle);

}  // namespace vedette::migrations
