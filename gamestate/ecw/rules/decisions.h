#pragma once

#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

/// Adds the decisions that are open at the state's step.
void list_decisions(View view, ActionList& list);

}  // namespace vedette::ecw
