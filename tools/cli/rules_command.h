// Rule books, for the commands that take one.
#pragma once

#include <absl/status/status.h>

#include <optional>
#include <string>

namespace vedette::cli {

/// Of the file at that path or the built-in book so named. Nothing, if that is no book.
std::optional<std::string> book_text(const std::string& name_or_path);

/// Warns of what can have no effect, and prints the book as a quick-reference sheet.
absl::Status check_book(const std::string& text, const std::string& origin, bool json);

}  // namespace vedette::cli
