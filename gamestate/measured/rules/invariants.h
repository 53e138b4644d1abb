// What is true of every state of a measured game.
#pragma once

#include <optional>

#include "gamestate/measured/rules/field.h"

namespace vedette::measured {

/// The first thing wrong with a state. One that was read or played to has none.
std::optional<std::string> first_fault(View view);

}  // namespace vedette::measured
