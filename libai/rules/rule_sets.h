// The one place that knows which rule sets there are.
#pragma once

#include "libai/rules/rule_set.h"

namespace vedette {

const std::vector<RuleSet>& rule_sets();
std::vector<std::string_view> rule_set_names();
/// What a scenario's `rules` may name: the rule sets that need no book, and the built-in books.
std::vector<std::string_view> names_for_rules();
/// For one of those names.
std::string_view title_of_rules(std::string_view name);
std::vector<Resolver> all_resolvers();
const RuleSet& rule_set_of(const Battle& battle);

/// Those that the file's `rules` name or spell out. Throws a `Refusal`.
std::shared_ptr<const Vocabulary> vocabulary_of(const Entry& file);

/// These throw a `Refusal`, for a caller that wants its line and its cause apart.
Scenario scenario_in(const Entry& file, std::string_view origin);
std::unique_ptr<Battle> set_up(Scenario scenario);
/// The battle keeps the file, for what-ifs.
std::unique_ptr<Battle> battle_in(Entry file, std::string_view origin);

/// Lets `edit` change the scenario, and sets it up. An error has the cause alone. Nothing that was
/// derived from the old values is derived again, so this is for corrections and not for what-ifs.
absl::StatusOr<std::unique_ptr<Battle>> edited(Scenario scenario,
                                               const std::function<void(Scenario&)>& edit);

/// As it was when it was set up.
std::unique_ptr<Battle> start_of(const Battle& battle);

/// The file that a designer would edit: the one that the battle came from, or its snapshot if it
/// has none or has moved on since.
Entry file_behind(const Battle& battle);

/// `origin` names the text in messages.
absl::StatusOr<std::unique_ptr<Battle>> read_battle(std::string_view text, std::string_view origin);

/// The text of a file or a built-in scenario, with any rule book that lies beside it taken in.
absl::StatusOr<std::string> whole_scenario_text(const std::string& name_or_path);

/// From a file, or a built-in scenario.
absl::StatusOr<std::unique_ptr<Battle>> load_battle(const std::string& name_or_path);

}  // namespace vedette
