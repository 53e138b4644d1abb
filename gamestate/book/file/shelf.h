// Where rule books come from: the program itself, a scenario's own table, or a file beside it.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/book/rules/book.h"
#include "gamestate/core/embedded_file.h"

namespace vedette {

/// The files of books/, compiled in and named without their ending.
absl::Span<const EmbeddedFile> built_in_books();

namespace book {

inline constexpr std::size_t kLargestBook = std::size_t{1} << 20;

NameList built_in_book_names();
// Each requires one of those names.
std::shared_ptr<const Book> built_in_book(std::string_view name);
std::string_view text_of_built_in(std::string_view name);

/// As a file: with its comments, if it is a built-in one.
std::string text_of(const Book& book);

/// Whether a scenario's `rules` name a file.
bool is_path(const Entry& rules);
/// Whether a file is a book, and not a scenario.
bool is_book(const Entry& file);
bool is_book(std::string_view text);

/// Throws a `Refusal`.
std::shared_ptr<const Book> book_in(std::string_view text);
/// `origin` names the text in messages.
absl::StatusOr<std::shared_ptr<const Book>> parse_book(std::string_view text,
                                                       std::string_view origin);

/// The text of the scenario at that path, with any book that it names by a file put at its end. Its
/// own lines keep their numbers.
absl::StatusOr<std::string> with_its_book(std::string scenario, const std::string& path);

}  // namespace book
}  // namespace vedette
