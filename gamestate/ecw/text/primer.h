// The rules, and what each decision commits to, for somebody who is learning them.
#pragma once

#include "gamestate/battle/primer.h"
#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

Primer primer_for(const Scenario& scenario);
std::string stakes_at(View view);

}  // namespace vedette::ecw
