#pragma once

#include "gamestate/book/rules/rules.h"

namespace vedette::book {

/// See `Battle::reasons`.
std::vector<std::string> reasons_for(const Rules& rules, State state,
                                     const std::vector<Action>& plan);

}  // namespace vedette::book
