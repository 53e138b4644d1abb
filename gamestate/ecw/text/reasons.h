#pragma once

#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// For each of a turn's orders, or for one other decision, what it achieves.
std::vector<std::string> reasons_for(const Rules& rules, State state,
                                     const std::vector<Action>& plan);

}  // namespace vedette::ecw
