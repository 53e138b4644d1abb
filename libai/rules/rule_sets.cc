#include "libai/rules/rule_sets.h"

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/identity.h"
#include "gamestate/scenario/muster.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/writer.h"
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

std::unique_ptr<Battle> mustered(Scenario scenario) {
  muster(scenario);
  const RuleSet& rules = rule_sets()[*find_name(scenario.vocabulary->rules, rule_set_names())];
  return rules.set_up(std::move(scenario));
}

}  // namespace

const RuleSet& rule_set_of(const Battle& battle) {
  return rule_sets()[find_name(battle.briefing().rules, rule_set_names()).value()];
}

Scenario scenario_in(const Entry& file, std::string_view origin) {
  Scenario scenario = read_scenario(
      file, *rule_sets()[file.at("rules").choice(rule_set_names())].recipe.vocabulary);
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

absl::StatusOr<std::unique_ptr<Battle>> load_battle(const std::string& name_or_path) {
  const absl::StatusOr<std::string> text = scenario_text(name_or_path);
  VEDETTE_TRY(text.status());
  return read_battle(*text, name_or_path);
}

}  // namespace vedette
