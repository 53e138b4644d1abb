// Crude ways to play, which a good scenario should not reward. They only give the orders; shots,
// reactions and the deployment are left to the side's player.
#pragma once

#include "tools/study/trial.h"

namespace vedette {

/// Nobody moves. Units still fire, rally, turn and form up, as the judge advises.
std::optional<Action> sit_still(const Battle& battle, Judge& judge);

/// Every order that can goes to the move that most closes with the nearest exit, or failing that
/// with the nearest enemy or objective to be taken. What is left is spent as by `sit_still`.
std::optional<Action> rush(const Battle& battle, Judge& judge);

/// Those of `places` to which no unit of the side can march before the battle ends, though it has
/// the best activation rolls to itself and the enemy does nothing. To get next to an occupied place
/// is to reach it. If the search grows too large, it gives the benefit of the doubt.
std::vector<Square> out_of_reach(const Battle& start, Side side, std::vector<Square> places);

}  // namespace vedette
