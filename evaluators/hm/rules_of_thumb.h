// How a sensible solo player runs the other side, without looking ahead. The `script` baseline
// plays by these figures, so they must not change.
#pragma once

#include <absl/types/span.h>

#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

/// Doing nothing rates 0, and an action that is worth its points rates more.
template <class Size>
void rate_by_rules_of_thumb(View<Size> view, absl::Span<const Action> actions,
                            absl::Span<float> merits);

}  // namespace vedette::hm
