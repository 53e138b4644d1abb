// A book in sentences: for the page's Rules, the handout, and `check`.
#pragma once

#include "gamestate/battle/primer.h"
#include "gamestate/book/rules/book.h"

namespace vedette::book {

Primer primer_for(const Scenario& scenario);

/// The whole book, as a quick-reference sheet for a terminal.
std::string sheet_for(const Book& book);

}  // namespace vedette::book
