// A mission in words: how each side wins, and what the board cannot show.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/mission/field.h"

namespace vedette {

/// "holding The ridge for 3 turns running and getting 2 units away".
std::string words_for(const Scenario& scenario, const Condition& condition);

/// "by c1-e1 in turn 3". Requires one that is to come.
std::string arrival_of(const Piece& piece);

/// Whether victory points, or banners, can decide the battle.
bool points_count(const Scenario& scenario);

/// A sentence for each way in which the side can win.
std::vector<std::string> aims_of(const mission::Forces& forces, Side side);

/// Each of those in brief, and how near it is: "destroying 4 units: 1 so far". Empty for one that
/// can no longer be had.
std::vector<std::string> progress_of(const mission::Forces& forces, const Scenario& snapshot,
                                     const Scene& scene, Side side);

/// "exhausted by 4 losses: 1 so far". Empty if the side cannot be, or is already.
std::string progress_to_exhaustion(const Scenario& snapshot, const Scene& scene, Side side);

/// A line for each thing about the mission that is not plain from the board, as a snapshot has it.
/// A `reader` is told nothing of the other side's army.
std::vector<std::string> mission_notes(const Scenario& snapshot, bool with_conditions = true,
                                       std::optional<Side> reader = {});

}  // namespace vedette
