#include "libai/rules/rule_sets.h"

#include "gamestate/book/file/reader.h"
#include "gamestate/book/file/shelf.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/identity.h"
#include "gamestate/scenario/muster.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/writer.h"
#include "libai/rules/book.h"
#include "libai/rules/ecw.h"
#include "libai/rules/hm.h"
#include "libai/rules/measured.h"

namespace vedette {

const std::vector<RuleSet>& rule_sets() {
  static const std::vector<RuleSet> sets{
      hm::rule_set(),
      ecw::rule_set(),
      measured::mexican_rule_set(),
      measured::featherstone_rule_set(),
      book::rule_set(),
  };
  return sets;
}

std::vector<std::string_view> rule_set_names() {
  std::vector<std::string_view> names;
  for (const RuleSet& rules : rule_sets()) names.push_back(rules.layout.rules);
  return names;
}

std::vector<Resolver> all_resolvers() {
  std::vector<Resolver> all;
  for (const RuleSet& rules : rule_sets()) {
    all.insert(all.end(), rules.resolvers.begin(), rules.resolvers.end());
  }
  return all;
}

namespace {

const RuleSet& rule_set_for(const Vocabulary& vocabulary) {
  return *std::ranges::find(rule_sets(), vocabulary.rules,
                            [](const RuleSet& it) { return it.layout.rules; });
}

std::unique_ptr<Battle> mustered(Scenario scenario) {
  muster(scenario);
  const RuleSet& rules = rule_set_for(*scenario.vocabulary);
  return rules.set_up(std::move(scenario));
}

}  // namespace

const RuleSet& rule_set_of(const Battle& battle) {
  return rule_set_for(*battle.scenario().vocabulary);
}

std::vector<std::string_view> names_for_rules() {
  std::vector<std::string_view> names = rule_set_names();
  std::erase(names, book::kRuleSetName);
  std::ranges::copy(book::built_in_book_names(), std::back_inserter(names));
  return names;
}

std::string_view title_of_rules(std::string_view name) {
  // In the order of `rule_sets`.
  constexpr std::array kTitles{"H&M squared", "The English Civil War", "The Mexican War of 1846",
                               "Featherstone's rules"};
  if (const std::optional<int> index = find_name(name, rule_set_names())) return kTitles.at(*index);
  return book::built_in_book(name)->title;
}

std::shared_ptr<const Vocabulary> vocabulary_of(const Entry& file) {
  if (book::is_book(file))
    file.fail(
        R"(this is a rule book, and no battle; a scenario names it, as in rules = "club.toml")");
  const Entry& rules = file.at("rules");
  if (rules.is_table()) return book::read_book(rules);
  if (book::is_path(rules)) {
    rules.fail(
        "the book " + in_quotes(rules.raw_text()) +
        R"( cannot be opened from here; "vedette check SCENARIO --toml" prints the scenario with its book inside)");
  }
  const std::string_view name = names_for_rules()[rules.choice(names_for_rules())];
  const std::optional<int> compiled = find_name(name, rule_set_names());
  if (!compiled) return book::built_in_book(name);
  // It lasts for ever, and so needs no owner.
  return {std::shared_ptr<const Vocabulary>(), rule_sets()[*compiled].recipe.vocabulary};
}

Scenario scenario_in(const Entry& file, std::string_view origin) {
  Scenario scenario = read_scenario(file, *vocabulary_of(file));
  scenario.origin = origin;
  return scenario;
}

std::unique_ptr<Battle> set_up(Scenario scenario) {
  // It may have been changed since it was read.
  scenario.file.reset();
  return mustered(std::move(scenario));
}

std::unique_ptr<Battle> battle_in(Entry file, std::string_view origin) {
  Scenario scenario = scenario_in(file, origin);
  for (const std::string_view key : {kSavedGameTable, std::string_view("kind")}) file.erase(key);
  if (scenario.vocabulary->book) file.set("rules", *scenario.vocabulary->book);
  scenario.file = std::make_shared<const Entry>(std::move(file));
  return mustered(std::move(scenario));
}

std::unique_ptr<Battle> start_of(const Battle& battle) {
  return rule_set_of(battle).set_up(battle.scenario());
}

Entry file_behind(const Battle& battle) {
  const Scenario& scenario = battle.scenario();
  const bool untouched = scenario.file && identity_of(battle_in(*scenario.file, "")->snapshot()) ==
                                              identity_of(battle.snapshot());
  return untouched ? laid_out(*scenario.file) : file_for(battle.snapshot());
}

absl::StatusOr<std::unique_ptr<Battle>> edited(Scenario scenario,
                                               const std::function<void(Scenario&)>& edit) {
  std::unique_ptr<Battle> battle;
  const std::optional<Remark> refusal = refusal_in([&] {
    edit(scenario);
    battle = set_up(std::move(scenario));
  });
  if (refusal) return absl::InvalidArgumentError(refusal->cause);
  return battle;
}

absl::StatusOr<std::unique_ptr<Battle>> read_battle(std::string_view text,
                                                    std::string_view origin) {
  std::unique_ptr<Battle> battle;
  VEDETTE_TRY(
      read_document(text, origin, [&](const Entry& file) { battle = battle_in(file, origin); }));
  return battle;
}

absl::StatusOr<std::string> whole_scenario_text(const std::string& name_or_path) {
  absl::StatusOr<std::string> text = scenario_text(name_or_path);
  VEDETTE_TRY(text.status());
  return book::with_its_book(*std::move(text), name_or_path);
}

absl::StatusOr<std::unique_ptr<Battle>> load_battle(const std::string& name_or_path) {
  const absl::StatusOr<std::string> text = whole_scenario_text(name_or_path);
  VEDETTE_TRY(text.status());
  return read_battle(*text, name_or_path);
}

}  // namespace vedette
