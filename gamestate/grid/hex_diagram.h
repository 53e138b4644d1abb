#pragma once

#include <string>

#include "gamestate/core/scene.h"

namespace vedette::hex {

/// Any battle on hexes, for a terminal, with a key to what is drawn.
std::string draw_diagram(const Chart& chart, const Scene& scene);

}  // namespace vedette::hex
