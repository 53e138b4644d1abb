// Says which rule forbids a decision.
#pragma once

#include "gamestate/ecw/rules/invariants.h"

namespace vedette::ecw {

/// Whatever its duty. Requires a unit on `from`.
Fault why_no_attack(View view, Cell from, Cell to);

/// Requires that `text` is not an open decision. Says nothing of text that is not notation.
Fault objection_to(View view, std::string_view text, const std::string& headline);

}  // namespace vedette::ecw
