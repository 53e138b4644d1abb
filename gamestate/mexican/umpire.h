#pragma once

#include "gamestate/core/battle.h"
#include "gamestate/scenario/document.h"

namespace vedette::mexican {

std::unique_ptr<Battle> read_battle(const Entry& file);
/// The scenario file of a made-up battle.
std::string generate_battle(std::uint64_t seed);

}  // namespace vedette::mexican
