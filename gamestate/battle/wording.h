// Events and results in sentences, under any rule set.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/mission/victory.h"

namespace vedette {

/// Empty for an event that others already tell.
std::string sentence_of(const mission::Forces& forces, const Event& event);

/// "victory for Blue, by 3 points to 1". `scene` is the last.
std::string verdict_of(const Scenario& scenario, const Scene& scene, const mission::Result& result);

/// "face north".
std::string face_words(Tiling tiling, int facing);

}  // namespace vedette
