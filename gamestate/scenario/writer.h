// The one writer of scenario files.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// A file that reads back as this scenario.
Entry file_for(const Scenario& scenario);

}  // namespace vedette
