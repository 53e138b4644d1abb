// What a book says that can have no effect.
#pragma once

#include "gamestate/book/rules/book.h"

namespace vedette::book {

/// Each type that can never hurt or be hurt, and each modifier that can never apply.
std::vector<Remark> doubts_about(const Book& book);

}  // namespace vedette::book
