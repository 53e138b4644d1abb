#include "gamestate/battle/battle.h"

#include <absl/strings/str_cat.h>

#include "gamestate/battle/mission_words.h"
#include "gamestate/core/text.h"
#include "gamestate/mission/checks.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/writer.h"

namespace vedette {
namespace {

absl::Status refusal(const Battle& battle, std::string_view text) {
  if (const std::optional<std::string> cause = battle.objection(text)) {
    return absl::InvalidArgumentError(in_quotes(text) + " is not legal here: " + *cause);
  }
  std::string message =
      absl::StrCat(in_quotes(text), " is not legal here (", battle.headline(), ")");
  std::vector<std::string> open;
  for (const Action action : open_actions(battle)) open.push_back(battle.text(action));
  if (!open.empty()) {
    const std::vector<std::string_view> names(open.begin(), open.end());
    absl::StrAppend(&message, "; the nearest that is: ", in_quotes(nearest_name(text, names)));
  }
  return absl::InvalidArgumentError(message);
}

}  // namespace

Briefing::Briefing(const mission::Forces& forces, std::vector<Remark> doubts)
    : name(forces.scenario.name),
      description(forces.scenario.description),
      rules(forces.scenario.vocabulary->rules),
      remarks(std::move(doubts)) {
  const Scenario& scenario = forces.scenario;
  for (const Side side : kSides) {
    armies[side] = scenario.armies[side].name;
    orders[side] = scenario.armies[side].briefing;
    aims[side] = aims_of(forces, side);
  }
  for (Remark& remark : mission::remarks_on(scenario)) remarks.push_back(std::move(remark));
  for (const Remark& remark : remarks) warnings.push_back(remark.located(scenario.origin));
}

std::vector<std::string> Battle::consequences(Action action) const {
  std::vector<std::string> sentences;
  for (Happening& happening : aftermath(action)) sentences.push_back(std::move(happening.sentence));
  return sentences;
}

std::string Battle::write() const { return document_text(file_for(snapshot())); }

ActionList open_actions(const Battle& battle) {
  if (is_side(battle.actor())) return battle.actions();
  ActionList rolls;
  if (battle.actor() == Actor::dice) {
    for (const Outcome& outcome : battle.outcomes()) rolls.push_back(outcome.action);
  }
  return rolls;
}

absl::StatusOr<Action> parse_action(const Battle& battle, std::string_view text) {
  const std::string wanted = squeezed(text);
  std::optional<Action> found;
  for (const Action action : open_actions(battle)) {
    const std::string open = battle.text(action);
    if (squeezed(open) != wanted) continue;
    // Spacing alone tells "hit s2" from "hits 2".
    if (canonical(open) == canonical(text)) return action;
    found = action;
  }
  if (found) return *found;
  return refusal(battle, text);
}

}  // namespace vedette
