// The unchanging part of a scenario file. state_reader.h reads the rest.
#pragma once

#include "gamestate/hm/scenario.h"
#include "gamestate/scenario/document.h"

namespace vedette::hm {

/// Also checks that every table that it visits has only known keys.
Scenario read_scenario(const Entry& file);

}  // namespace vedette::hm
