// The English Civil War game as the plain data that pages, reports and studies are shown.
#pragma once

#include "gamestate/core/scene.h"
#include "gamestate/ecw/view.h"

namespace vedette::ecw {

// As in `Battle`.
Chart chart_for(View view);
Scene scene_of(View view);
Gesture gesture_of(View view, Order order);
std::vector<Blow> blows_of(View view, Order roll);

}  // namespace vedette::ecw
