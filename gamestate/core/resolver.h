// One event settled with no board, for a player at a real table: `odds --rules ecw reaction ...`.
#pragma once

#include <absl/status/statusor.h>

#include <optional>

#include "gamestate/core/odds.h"
#include "gamestate/core/random.h"
#include "gamestate/core/text.h"

namespace vedette {

/// An event's `key=value` words. Whatever is wrong with one abandons the event, and `resolve`
/// returns it as an error. So a resolver need only say what it expects.
class Query {
 public:
  explicit Query(const std::vector<std::string>& words);

  [[noreturn]] static void fail(const std::string& cause);

  /// Fails on any key but these.
  void allow(Names keys) const;
  bool has(std::string_view key) const { return find(key) != nullptr; }

  // Without a fallback, the key is required.
  std::string text(std::string_view key) const;
  int integer(std::string_view key, int low, int high, std::optional<int> fallback = {}) const;
  double number(std::string_view key, double low, double high,
                std::optional<double> fallback = {}) const;
  /// "yes" or "no".
  bool flag(std::string_view key, bool fallback = false) const;
  template <class Enum>
  Enum choice(std::string_view key, Names names, std::optional<Enum> fallback = {}) const {
    return fallback && !has(key) ? *fallback : static_cast<Enum>(index_among(key, names));
  }

 private:
  const std::string* find(std::string_view key) const;
  int index_among(std::string_view key, Names names) const;

  std::vector<std::pair<std::string, std::string>> pairs_;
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
  Resolution (*settle)(const Query& query, Random* dice);
};

/// `words` are the event and then its keys.
absl::StatusOr<Resolution> resolve(absl::Span<const Resolver> resolvers, std::string_view rules,
                                   const std::vector<std::string>& words, Random* dice);

}  // namespace vedette
