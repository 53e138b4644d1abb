// A book's qualities, types and terrains, and the tags that they give.
#pragma once

#include "gamestate/book/rules/book.h"

namespace vedette::book {

/// From the top of the book. Requires its dice for each kind of attack.
void read_kinds(const Entry& table, Book& book);

/// A number of dice, or "strength".
int dice_in(const Entry& entry);

}  // namespace vedette::book
