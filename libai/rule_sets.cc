#include "libai/rule_sets.h"

#include "gamestate/core/status.h"
#include "gamestate/hm/battle.h"
#include "gamestate/scenario/files.h"
#include "libai/players/hm_players.h"

namespace vedette {
namespace {

struct RuleSet {
  std::string_view name;
  std::unique_ptr<Battle> (*read_battle)(const Entry& file);
  std::unique_ptr<Player> (*player_for)(const Battle& battle, const PlayerSpec& spec);
};

constexpr std::array kRuleSets{
    RuleSet{"hm", hm::read_battle, hm::player_for},
};

constexpr auto kRuleSetNames = [] {
  std::array<std::string_view, kRuleSets.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = kRuleSets[i].name;
  return names;
}();

}  // namespace

absl::StatusOr<std::unique_ptr<Battle>> read_battle(std::string_view text,
                                                    std::string_view origin) {
  std::unique_ptr<Battle> battle;
  VEDETTE_TRY(read_document(text, origin, [&](const Entry& file) {
    battle = kRuleSets[file.at("rules").choice(kRuleSetNames)].read_battle(file);
  }));
  return battle;
}

absl::StatusOr<std::unique_ptr<Battle>> load_battle(const std::string& name_or_path) {
  const absl::StatusOr<std::string> text = scenario_text(name_or_path);
  VEDETTE_TRY(text.status());
  return read_battle(*text, name_or_path);
}

Commander commander_for(const Battle& battle, const PlayerSpec& spec, Commander::Scope scope) {
  const RuleSet& rules = kRuleSets[find_name(battle.briefing().rules, kRuleSetNames).value()];
  return {rules.player_for(battle, spec), spec.limits, scope};
}

}  // namespace vedette
