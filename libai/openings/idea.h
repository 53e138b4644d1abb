#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// What a turn of orders is about: on which wing it goes forward, what it seizes and what it holds
/// back. "Advance on the left, seizing the woods; the horse held back". Openings with one name are
/// one idea. Requires a side that is giving orders, or deploying.
std::string idea_of(const Battle& position, const std::vector<Action>& orders);

}  // namespace vedette
