// Crude ways to play, which a good scenario should not reward. They only give the orders; shots,
// reactions and the deployment are left to the side's player.
#pragma once

#include "libai/study/trial.h"

namespace vedette {

/// Nobody moves. Units still fire, rally, turn and form up, as the judge advises.
std::optional<Action> sit_still(const Battle& battle, Judge& judge);

/// Every order that can goes to the move that most closes with the nearest exit, or failing that
/// with the nearest enemy or objective to be taken. What is left is spent as by `sit_still`.
std::optional<Action> rush(const Battle& battle, Judge& judge);

}  // namespace vedette
