// The rules, and what each decision commits to, for somebody who is learning them.
#pragma once

#include "gamestate/battle/primer.h"
#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

Primer primer_for(const Scenario& scenario);
std::string_view stakes_at(Step step);

template <class Size>
std::string_view stakes_at(View<Size> view) {
  return stakes_at(view.state.step);
}

}  // namespace vedette::hm
