// A mission in words: how each side wins, and what the board cannot show.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/mission/field.h"

namespace vedette {

/// "holding The ridge for 3 turns running and getting 2 units away".
std::string words_for(const Scenario& scenario, const Condition& condition);

/// "by c1-e1 in turn 3". Requires one that is to come.
std::string arrival_of(const Piece& piece);

/// A sentence for each way in which the side can win.
std::vector<std::string> aims_of(const mission::Forces& forces, Side side);

/// How near the side is to each of those.
std::vector<std::string> progress_of(const mission::Forces& forces, const Scenario& snapshot,
                                     const Scene& scene, Side side);

/// A line for each thing about the mission that is not plain from the board, as a snapshot has it.
std::vector<std::string> mission_notes(const Scenario& snapshot, bool with_conditions = true);

}  // namespace vedette
