// What an action does, as typed events for a program to read.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// The decision or roll itself, and then all that follows from it. Between them they tell every
/// change of place, facing, formation and strength. Requires an open action.
std::vector<Happening> happenings_of(const Battle& battle, Action action);

/// Requires an event that has a sentence.
Happening happening_of(const mission::Forces& forces, const Event& event);

}  // namespace vedette
