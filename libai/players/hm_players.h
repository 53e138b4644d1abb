#pragma once

#include "libai/players/player.h"
#include "libai/players/player_spec.h"

namespace vedette::hm {

/// Requires a battle from `hm::read_battle`.
std::unique_ptr<Player> player_for(const Battle& battle, const PlayerSpec& spec);

}  // namespace vedette::hm
