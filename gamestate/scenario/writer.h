// The one writer of scenario files.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// A file that reads back as this scenario. Studies, books and checkpoints know a battle by this
/// text, so a scenario that uses only the keys of format 1 must always get the same.
Entry file_for(const Scenario& scenario);

/// The part of that which has the house rules and the changed types and terrains.
Entry house_rules_for(const Scenario& scenario);

}  // namespace vedette
