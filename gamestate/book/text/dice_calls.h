#pragma once

#include "gamestate/book/rules/view.h"

namespace vedette::book {

/// The hits that those dice give.
int throw_for_hits(const Throw& thrown, Dice& dice, const std::string& purpose);
/// How many of so many d6 fall short of that score.
int throw_for_failures(int count, int score, Dice& dice, const std::string& purpose);

/// The present roll, die by die.
Action roll_for(View view, Dice& dice);

}  // namespace vedette::book
