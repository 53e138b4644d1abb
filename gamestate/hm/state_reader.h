// The part of a scenario file that says how things stand: the set-up, or a game in progress.
#pragma once

#include "gamestate/hm/rules.h"
#include "gamestate/scenario/document.h"

namespace vedette::hm {

/// Requires the rules that were made from the same file. Adds to `warnings`.
template <class Size>
State<Size> read_state(const Entry& file, const Rules<Size>& rules,
                       std::vector<std::string>& warnings);

}  // namespace vedette::hm
