#pragma once

#include "gamestate/core/battle.h"
#include "gamestate/scenario/document.h"

namespace vedette::featherstone {

std::unique_ptr<Battle> read_battle(const Entry& file);
/// The scenario file of a made-up battle. Half of them have Tangled Mass charges.
std::string generate_battle(std::uint64_t seed);

}  // namespace vedette::featherstone
