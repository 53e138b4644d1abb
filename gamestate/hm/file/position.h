// H&M's own keys for how things stand. Every state can be written in them, and read back equal.
#pragma once

#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

/// The set-up, or the game in progress. Adds to `remarks`.
template <class Size>
State<Size> read_state(const Field<Size>& field, std::vector<Remark>& remarks);

template <class Size>
void record_state(View<Size> view, Scenario& snapshot);

}  // namespace vedette::hm
