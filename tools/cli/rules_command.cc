// Rule books, on the command line.
#include "tools/cli/rules_command.h"

#include <filesystem>

#include "gamestate/book/file/doubts.h"
#include "gamestate/book/file/shelf.h"
#include "gamestate/book/text/primer.h"
#include "gamestate/core/choice.h"
#include "gamestate/scenario/files.h"
#include "libai/rules/rule_sets.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"

namespace vedette::cli {
namespace {

struct Rules {
  std::optional<std::string> name;
  bool json = false;

  void declare(Options options) {
    options.json(json).excludes(options.option("book", name, "The built-in book to print"));
  }

  absl::Status print_book() const {
    if (!find_name(*name, book::built_in_book_names()) && find_name(*name, names_for_rules()))
      return bad_input("%s is written in C++, and is no book; the books are %s", in_quotes(*name),
                       listed(words_of(book::built_in_book_names())));
    VEDETTE_TRY(choice_of("built-in book", *name, book::built_in_book_names()).status());
    print("%s", book::text_of_built_in(*name));
    return absl::OkStatus();
  }

  absl::Status run() const {
    if (name) return print_book();
    Json list = Json::array();
    for (const std::string_view each : names_for_rules()) {
      const bool is_book = find_name(each, book::built_in_book_names()).has_value();
      const std::string_view title = title_of_rules(each);
      list.push_back({{"name", each}, {"title", title}, {"book", is_book}});
      if (!json)
        print("%-14s %s%s\n", each, title,
              is_book ? " (a book, which you can copy and change)" : "");
    }
    if (json) print_json({{"rules", list}});
    return absl::OkStatus();
  }
};

}  // namespace

std::optional<std::string> book_text(const std::string& name_or_path) {
  // A pipe could not be read again, as a scenario.
  if (std::error_code ignored; std::filesystem::is_regular_file(name_or_path, ignored)) {
    const absl::StatusOr<std::string> text = scenario_text(name_or_path);
    return text.ok() && book::is_book(*text) ? std::optional(*text) : std::nullopt;
  }
  if (!find_name(name_or_path, book::built_in_book_names())) return std::nullopt;
  return std::string(book::text_of_built_in(name_or_path));
}

absl::Status check_book(const std::string& text, const std::string& origin, bool json) {
  const auto read = book::parse_book(text, origin);
  if (!read.ok() && json)
    print_json({{"ok", false}, {"warnings", Json::array()}, {"error", message_of(read.status())}});
  VEDETTE_TRY(read.status());
  std::vector<std::string> warnings;
  for (const Remark& doubt : book::doubts_about(**read))
    remark("warning: " + warnings.emplace_back(doubt.located(origin)));
  if (json) {
    print_json({{"ok", true}, {"warnings", warnings}, {"sheet", book::sheet_for(**read)}});
  } else {
    print("%s", book::sheet_for(**read));
  }
  return absl::OkStatus();
}

void add_rules_command(CommandLine& line) {
  line.add<Rules>({"rules", "List the rule sets and rule books, or print a book to edit",
                   "rules push > club.toml"});
}

}  // namespace vedette::cli
