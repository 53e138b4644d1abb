#pragma once

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "libai/book/book.h"
#include "tools/cli/console.h"
#include "tools/common/output_file.h"
#include "tools/common/replacing.h"

namespace vedette::cli {

/// A book is only ever added to, so that nothing that a person has put in it is lost.
/// Only a file that is no book for the scenario is replaced by force.
class BookFile {
 public:
  BookFile(std::string path, const Battle& scenario, Force force)
      : path_(std::move(path)), scenario_(scenario), force_(force) {}

  /// Before the work.
  absl::Status open() {
    absl::StatusOr<Claim> claim = claim_output(path_);
    VEDETTE_TRY(claim.status());
    claim_.emplace(*std::move(claim));
    return read();
  }

  absl::Status add(const Book& book) {
    // It may have been edited meanwhile.
    VEDETTE_TRY(read());
    if (!old_) return write_file(path_, book.text());
    const std::string more = book.additions_to(*old_);
    remark(printable(path_) + (more.empty()
                                   ? " has all of these lines already"
                                   : " keeps all that it had, and the new lines are at its end"));
    return write_file(path_, text_ + more);
  }

 private:
  absl::Status read() {
    old_.reset();
    if (!has_contents(path_)) return absl::OkStatus();
    const absl::StatusOr<Book> book = Book::load_for(scenario_, path_);
    if (!book.ok() && force_ == Force::yes) return absl::OkStatus();
    if (!book.ok())
      return in_the_way(path_, "is no book for this scenario (" + message_of(book.status()) + ")");
    old_ = *book;
    const absl::StatusOr<std::string> text = read_file(path_, kLargestDocument);
    VEDETTE_TRY(text.status());
    text_ = *text;
    if (!refusal_in([&] { parse_document(text_ + "\n[[pages]]\n", kBookFormat); }))
      return absl::OkStatus();
    return bad_input("%s cannot be added to unless each page has a heading, [[pages]]",
                     printable(path_));
  }

  std::string path_;
  const Battle& scenario_;
  Force force_;
  std::optional<Claim> claim_;
  std::optional<Book> old_;
  std::string text_;
};

}  // namespace vedette::cli
