// The plain words in which a book says when something applies: "target in woods or town".
#pragma once

#include "gamestate/book/rules/book.h"

namespace vedette::book {

// Each throws a `Refusal`, and requires the book's types and terrains.
Clause read_clause(const Entry& entry, const Book& book);
/// Any of one or more tags.
Facts read_tags(const Entry& list, const Book& book);
Facts tag_or_terrain(std::string_view name, const Entry& where, const Book& book);

/// Whether a name, in its canonical form, has a meaning of its own in a clause.
bool is_reserved(std::string_view name);

/// "elite", "woods": the tags and terrains among these.
std::vector<std::string> names_in(Facts facts, const Book& book);

}  // namespace vedette::book
