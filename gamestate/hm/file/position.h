// H&M's own keys for how things stand. Every state can be written in them, and read back equal.
#pragma once

#include "gamestate/hm/rules/rules.h"

namespace vedette::hm {

/// The set-up, or the game in progress. Adds to `remarks`.
template <class Size>
State<Size> read_position(const Rules<Size>& rules, std::vector<Remark>& remarks);

template <class Size>
void record_position(View<Size> view, Scenario& snapshot);

}  // namespace vedette::hm
