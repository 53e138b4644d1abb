// The one reader of rule books.
#pragma once

#include "gamestate/book/rules/book.h"
#include "gamestate/scenario/entry.h"

namespace vedette::book {

inline constexpr int kBookFormat = 1;
/// That of the one rule set which plays every book.
inline constexpr std::string_view kRuleSetName = "book";

/// From the top of a book's file, or a scenario's `[rules]`. Whatever is wrong throws a `Refusal`.
std::shared_ptr<const Book> read_book(const Entry& table);

}  // namespace vedette::book
