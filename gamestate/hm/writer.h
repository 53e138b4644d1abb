#pragma once

#include <string>

#include "gamestate/hm/view.h"

namespace vedette::hm {

/// A scenario file that reads back as this state, byte for byte.
template <class Size>
std::string write_position(View<Size> view);

}  // namespace vedette::hm
