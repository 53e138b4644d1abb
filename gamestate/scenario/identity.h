// The numbers by which studies, books, checkpoints and caches know a scenario. They are the same in
// every build, and owe nothing to how its file is spelt or laid out.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Of all that it has, but for where it came from.
std::uint64_t identity_of(const Scenario& scenario);

/// Of its rules, its ground and what is fought for: neither the troops nor play change that.
std::uint64_t identity_of_terms(const Scenario& scenario);

}  // namespace vedette
