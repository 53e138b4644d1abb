#include "libai/rule_sets.h"

#include <map>
#include <mutex>

#include "evaluators/network/shipped.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/muster.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/writer.h"
#include "libai/book/book.h"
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

using WeightsOrError = absl::StatusOr<SharedWeights>;

WeightsOrError shared(absl::StatusOr<network::Weights> weights) {
  VEDETTE_TRY(weights.status());
  return std::make_shared<const network::Weights>(*std::move(weights));
}

/// Each is decoded when it is first wanted.
WeightsOrError shipped(const network::Layout& layout) {
  static std::mutex mutex;
  static std::map<std::string_view, WeightsOrError> decoded;
  const std::scoped_lock lock(mutex);
  if (const auto found = decoded.find(layout.rules); found != decoded.end()) return found->second;
  std::string_view bytes;
  for (const EmbeddedFile& file : shipped_weights()) {
    if (file.name == layout.rules) bytes = file.bytes;
  }
  return decoded[layout.rules] = shared(network::decode(bytes, layout, "the shipped weights"));
}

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

std::unique_ptr<Battle> battle_in(Entry file, std::string_view origin, bool ends_as_in_0_2) {
  file.erase(kSavedGameTable);
  Scenario scenario = scenario_in(file, origin);
  scenario.file = std::make_shared<const Entry>(std::move(file));
  scenario.ends_as_in_0_2 = ends_as_in_0_2;
  return mustered(std::move(scenario));
}

std::unique_ptr<Battle> start_of(const Battle& battle) {
  return rule_set_of(battle).set_up(battle.scenario());
}

Entry file_behind(const Battle& battle) {
  const Scenario& scenario = battle.scenario();
  const bool untouched =
      scenario.file &&
      battle_in(*scenario.file, "", scenario.ends_as_in_0_2)->write() == battle.write();
  return untouched ? laid_out(*scenario.file) : file_for(battle.snapshot());
}

absl::StatusOr<std::unique_ptr<Battle>> ending_as_in_0_2(const Battle& start) {
  const Scenario& scenario = start.scenario();
  std::unique_ptr<Battle> battle;
  const std::optional<Remark> refusal = refusal_in([&] {
    battle = battle_in(scenario.file ? *scenario.file : file_for(scenario), scenario.origin, true);
  });
  if (refusal) return absl::InvalidArgumentError(refusal->cause);
  return battle;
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

WeightsOrError weights_for(const RuleSet& rules, const std::string& path) {
  return path.empty() ? shipped(rules.layout) : shared(network::load_weights(path, rules.layout));
}

absl::Status equip(PlayerSpec& spec, const Battle& battle) {
  if (!spec.book_file.empty()) {
    absl::StatusOr<Book> book = Book::load_for(battle, spec.book_file);
    VEDETTE_TRY(book.status());
    spec.book = std::make_shared<const Book>(*std::move(book));
  }
  if (spec.weights_file.empty()) return absl::OkStatus();
  const WeightsOrError weights = weights_for(rule_set_of(battle), spec.weights_file);
  if (weights.ok()) spec.weights = *weights;
  return weights.status();
}

Commander commander_for(const Battle& battle, PlayerSpec spec, Side side, Commander::Scope scope) {
  const RuleSet& rules = rule_set_of(battle);
  if (!spec.weights && !is_baseline(spec.kind)) spec.weights = weights_for(rules, "").value();
  std::unique_ptr<Player> player = rules.size_class_of(battle).player_for(battle, spec, side);
  if (spec.book) player = with_book(std::move(player), spec.book, spec.limits.seed);
  return {std::move(player), spec.limits, scope};
}

std::unique_ptr<Judge> judge_for(const Battle& battle, const SharedWeights& weights) {
  const RuleSet& rules = rule_set_of(battle);
  return rules.size_class_of(battle).judge_for(battle,
                                               weights ? weights : weights_for(rules, "").value());
}

}  // namespace vedette
