#include "gamestate/core/resolver.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>

#include <stdexcept>

#include "gamestate/core/status.h"

namespace vedette {
namespace {

/// Never leaves this file.
struct BadQuery : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace

Query::Query(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) fail(in_quotes(word) + " is not of the form key=value");
    const std::string key = word.substr(0, equals);
    if (has(key)) fail(in_quotes(key) + " is given twice");
    pairs_.emplace_back(key, word.substr(equals + 1));
  }
}

void Query::fail(const std::string& cause) { throw BadQuery(cause); }

void Query::allow(Names keys) const {
  for (const auto& [key, value] : pairs_) {
    if (!find_name(key, keys)) fail(unknown_name("key", key, keys));
  }
}

const std::string* Query::find(std::string_view key) const {
  for (const auto& [given, value] : pairs_) {
    if (canonical(given) == canonical(key)) return &value;
  }
  return nullptr;
}

std::string Query::text(std::string_view key) const {
  const std::string* value = find(key);
  if (value == nullptr) fail("the key " + in_quotes(key) + " is missing");
  return *value;
}

int Query::integer(std::string_view key, int low, int high, std::optional<int> fallback) const {
  if (fallback && !has(key)) return *fallback;
  int value = 0;
  if (!absl::SimpleAtoi(text(key), &value) || value < low || value > high) {
    fail(absl::StrFormat("%s must be a whole number from %d to %d", in_quotes(key), low, high));
  }
  return value;
}

double Query::number(std::string_view key, double low, double high,
                     std::optional<double> fallback) const {
  if (fallback && !has(key)) return *fallback;
  double value = 0;
  const bool valid = absl::SimpleAtod(text(key), &value) && value >= low && value <= high;
  if (!valid) fail(absl::StrFormat("%s must be a number from %g to %g", in_quotes(key), low, high));
  return value;
}

bool Query::flag(std::string_view key, bool fallback) const {
  return has(key) ? index_among(key, {"no", "yes", "false", "true"}) % 2 == 1 : fallback;
}

int Query::index_among(std::string_view key, Names names) const {
  if (!has(key)) {
    fail(absl::StrFormat("the key %s is missing (valid: %s)", in_quotes(key),
                         absl::StrJoin(words_of(names), ", ")));
  }
  const std::optional<int> index = find_name(text(key), names);
  if (!index) fail(unknown_name(key, text(key), names));
  return *index;
}

absl::StatusOr<Resolution> resolve(absl::Span<const Resolver> resolvers, std::string_view rules,
                                   const std::vector<std::string>& words, Random* dice) {
  std::vector<std::string_view> all_rules;
  std::vector<std::string_view> events;
  std::vector<const Resolver*> own;
  for (const Resolver& resolver : resolvers) {
    if (!find_name(resolver.rules, all_rules)) all_rules.push_back(resolver.rules);
    if (resolver.rules != canonical(rules)) continue;
    events.push_back(resolver.event);
    own.push_back(&resolver);
  }
  if (own.empty()) {
    return bad_input("%s", unknown_name("rules for odds with no board", rules, all_rules));
  }
  const std::string asked = words.empty() ? "" : words.front();
  const std::optional<int> event = find_name(asked, events);
  if (!event) return bad_input("%s", unknown_name("event", asked, events));
  try {
    return own[*event]->settle(Query({words.begin() + 1, words.end()}), dice);
  } catch (const BadQuery& refusal) {
    return absl::InvalidArgumentError(refusal.what());
  }
}

}  // namespace vedette
