// One unit's dice with no board: `odds --rules push shot attacker=infantry target=cavalry`.
#pragma once

#include "gamestate/battle/resolver.h"
#include "gamestate/book/rules/book.h"

namespace vedette::book {

/// They go by the book's name.
std::vector<Resolver> resolvers_for(const std::shared_ptr<const Book>& book);

/// Those of the built-in books.
std::vector<Resolver> resolvers();

}  // namespace vedette::book
