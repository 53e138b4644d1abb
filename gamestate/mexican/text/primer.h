// The rules, and what each decision commits to, for somebody who is learning them.
#pragma once

#include "gamestate/battle/primer.h"
#include "gamestate/mexican/rules/view.h"

namespace vedette::mexican {

Primer primer_for(const View& view);
std::string_view stakes_at(const View& view);

}  // namespace vedette::mexican
