#include "gamestate/battle/resolver.h"

#include "gamestate/core/status.h"

namespace vedette {

Query::Query(absl::Span<const std::string> words) {
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) fail(in_quotes(word) + " is not of the form key=value");
    const std::string key = word.substr(0, equals);
    if (has(key)) fail(in_quotes(key) + " is given twice");
    set(key, value_of(word.substr(equals + 1)));
  }
}

double Query::number(std::string_view key, double low, double high) const {
  const double value = at(key).number();
  if (value < low || value > high)
    fail(absl::StrFormat("%s must be a number from %g to %g", in_quotes(key), low, high));
  return value;
}

absl::StatusOr<Resolution> resolve(absl::Span<const Resolver> resolvers, std::string_view rules,
                                   const std::vector<std::string>& words, Random* dice) {
  std::vector<std::string_view> all_rules;
  std::vector<std::string_view> events;
  std::vector<const Resolver*> own;
  for (const Resolver& resolver : resolvers) {
    if (!find_name(resolver.rules, all_rules)) all_rules.push_back(resolver.rules);
    if (!spells(resolver.rules, canonical(rules))) continue;
    events.push_back(resolver.event);
    own.push_back(&resolver);
  }
  if (own.empty()) {
    return bad_input("%s", unknown_name("rules for odds with no board", rules, all_rules));
  }
  const std::string asked = words.empty() ? "" : words.front();
  const std::optional<int> event = find_name(asked, events);
  if (!event) return bad_input("%s", unknown_name("event", asked, events));
  Resolution resolution;
  const auto refusal = refusal_in(
      [&] { resolution = own[*event]->settle(Query(absl::MakeSpan(words).subspan(1)), dice); });
  if (refusal) return absl::InvalidArgumentError(refusal->cause);
  return resolution;
}

}  // namespace vedette
