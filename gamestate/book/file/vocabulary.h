// What a scenario file may say under a book, beyond its types and terrains.
#pragma once

#include "gamestate/book/rules/state.h"
#include "gamestate/kit/file/dialect.h"

namespace vedette::book {

using Dialect = kit::Dialect<Unit, General, Situation>;

/// It has no trait, since the qualities are each book's own...
const Dialect& dialect();
/// ...and this has.
Dialect dialect_of(const Book& book);

/// Requires all the rest of the book.
void complete_vocabulary(Book& book);

}  // namespace vedette::book
