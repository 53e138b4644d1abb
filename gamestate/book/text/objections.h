// Says which rule forbids a decision.
#pragma once

#include "gamestate/book/rules/invariants.h"

namespace vedette::book {

/// Requires that `text` is not an open decision. Says nothing of text that is not notation.
Fault objection_to(View view, std::string_view text, const std::string& headline);

}  // namespace vedette::book
