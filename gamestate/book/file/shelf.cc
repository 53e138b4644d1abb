#include "gamestate/book/file/shelf.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <filesystem>

#include "gamestate/book/file/reader.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"

namespace vedette::book {
namespace {

/// Puts a comment mark before that line, which counts from 1.
void comment_out(std::string& text, int line) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  std::size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (; line > 1; --line) start = text.find('\n', start) + 1;
  text.insert(start, "# ");
}

}  // namespace

NameList built_in_book_names() {
  NameList names;
  for (const EmbeddedFile& file : built_in_books()) names.push_back(file.name);
  return names;
}

std::shared_ptr<const Book> built_in_book(std::string_view name) {
  static const std::vector<std::shared_ptr<const Book>> books = [] {
    std::vector<std::shared_ptr<const Book>> all;
    for (const EmbeddedFile& file : built_in_books()) all.push_back(book_in(file.bytes));
    return all;
  }();
  return books[find_name(name, built_in_book_names()).value()];
}

std::string_view text_of_built_in(std::string_view name) {
  return built_in_books()[find_name(name, built_in_book_names()).value()].bytes;
}

std::string text_of(const Book& book) {
  std::string text = document_text(*book.book);
  const bool is_built_in = find_name(book.book_name, built_in_book_names()) &&
                           document_text(*built_in_book(book.book_name)->book) == text;
  return is_built_in ? std::string(text_of_built_in(book.book_name)) : text;
}

bool is_path(const Entry& rules) {
  return rules.kind() == Entry::Kind::text && absl::EndsWithIgnoreCase(rules.raw_text(), ".toml");
}

bool is_book(const Entry& file) {
  const auto has = [&](const char* key) { return file.find(key) != nullptr; };
  return std::ranges::none_of(std::array{"rules", "map", "blue", "red"}, has) &&
         std::ranges::any_of(std::array{"grid", "types", "shooting", "close_combat"}, has);
}

bool is_book(std::string_view text) {
  bool is_so = false;
  refusal_in([&] { is_so = is_book(parse_document(text, INT32_MAX)); });
  return is_so;
}

std::shared_ptr<const Book> book_in(std::string_view text) {
  if (text.size() > kLargestBook) throw Refusal({0, "a book is at most 1 MB"});
  return read_book(parse_document(text, kBookFormat));
}

absl::StatusOr<std::shared_ptr<const Book>> parse_book(std::string_view text,
                                                       std::string_view origin) {
  std::shared_ptr<const Book> book;
  const std::optional<Remark> refusal = refusal_in([&] { book = book_in(text); });
  if (refusal) return absl::InvalidArgumentError(refusal->located(origin));
  return book;
}

absl::StatusOr<std::string> with_its_book(std::string scenario, const std::string& path) {
  if (absl::AsciiStrToLower(scenario).find(".toml") == std::string::npos) return scenario;
  std::optional<Entry> rules;
  // Whoever reads the scenario will say what else is wrong with it.
  refusal_in([&] { rules = parse_document(scenario).at("rules"); });
  if (!rules || !is_path(*rules)) return scenario;
  const std::string book_path = std::filesystem::path(path).parent_path() / rules->raw_text();
  const absl::StatusOr<std::string> text = read_file(book_path, kLargestBook);
  if (!text.ok())
    return absl::InvalidArgumentError(
        Remark{rules->line(), message_of(text.status())}.located(path));
  const absl::StatusOr<std::shared_ptr<const Book>> book = parse_book(*text, book_path);
  VEDETTE_TRY(book.status());
  comment_out(scenario, rules->line());
  return scenario + '\n' + document_text(Entry().set("rules", *(*book)->book));
}

}  // namespace vedette::book
