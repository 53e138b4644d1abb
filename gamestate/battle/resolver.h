// One event settled with no board, for a player at a real table: `odds --rules ecw reaction ...`.
#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/str_join.h>

#include <optional>

#include "gamestate/core/odds.h"
#include "gamestate/core/random.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/entry.h"

namespace vedette {

/// An event's `key=value` words, as a table. What is wrong with one throws a `Refusal`, and
/// `resolve` returns it as an error.
class Query : public Entry {
 public:
  explicit Query(absl::Span<const std::string> words);

  [[noreturn]] static void fail(const std::string& cause) { Entry().fail(cause); }
  bool has(std::string_view key) const { return find(key) != nullptr; }
  using Entry::choice;
  using Entry::integer;

  // These have no fallback, and so require the key.
  std::string text(std::string_view key) const { return at(key).text(); }
  int integer(std::string_view key, int low, int high) const { return at(key).integer(low, high); }
  template <class Enum>
  Enum choice(std::string_view key, Names names) const {
    if (!has(key))
      fail("the key " + in_quotes(key) +
           " is missing (valid: " + absl::StrJoin(words_of(names), ", ") + ")");
    return choice(key, names, Enum{});
  }
  double number(std::string_view key, double low, double high) const;
};

/// The odds of an event, and perhaps one throw of it.
struct Resolution {
  Odds odds;
  /// If dice were thrown: what they showed and what came of it, in sentences...
  std::vector<std::string> working;
  /// ...and the result, by its name in the summary.
  std::string result;
};

/// One event of one rule set, by the names that `odds` knows them by.
struct Resolver {
  std::string_view rules;
  std::string_view event;
  /// It throws the dice only if it is given some.
  std::function<Resolution(const Query& query, Random* dice)> settle;
};

/// `words` are the event and then its keys.
absl::StatusOr<Resolution> resolve(absl::Span<const Resolver> resolvers, std::string_view rules,
                                   const std::vector<std::string>& words, Random* dice);

}  // namespace vedette
