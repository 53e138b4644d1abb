// Says which rule forbids a decision.
#pragma once

#include <optional>
#include <string>

#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

/// Requires a unit on each square. Empty if nothing forbids the shot.
template <class Size>
std::string why_no_shot(View<Size> view, Cell from, Cell to);

/// Nothing for a decision that is open, or for text that is not in the notation of one.
template <class Size>
Fault objection_to(View<Size> view, std::string_view text, const std::string& headline);

}  // namespace vedette::hm
