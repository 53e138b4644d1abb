#pragma once

#include <string>

#include "gamestate/hm/view.h"

namespace vedette::hm {

/// The board in plain text, with a key and the state of each army.
template <class Size>
std::string draw_diagram(View<Size> view);

}  // namespace vedette::hm
