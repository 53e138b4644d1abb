#pragma once

#include "gamestate/battle/scene.h"

namespace vedette {

/// The board in plain text, with the state of each army and a key to what is drawn. `tallies` end
/// the armies' lines.
std::string draw_diagram(const Scenario& snapshot, const Scene& scene,
                         const BySide<std::string>& tallies);

}  // namespace vedette
