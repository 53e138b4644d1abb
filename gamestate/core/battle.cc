#include "gamestate/core/battle.h"

#include <absl/strings/str_cat.h>

#include "gamestate/core/text.h"

namespace vedette {
namespace {

std::string squeezed(std::string_view text) {
  std::string result = canonical(text);
  std::erase(result, '-');
  return result;
}

ActionList open_actions(const Battle& battle) {
  if (is_side(battle.actor())) return battle.actions();
  ActionList rolls;
  if (battle.actor() == Actor::dice) {
    for (const Outcome& outcome : battle.outcomes()) rolls.push_back(outcome.action);
  }
  return rolls;
}

}  // namespace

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
  return absl::InvalidArgumentError(
      absl::StrCat(in_quotes(text), " is not legal here (", battle.headline(), ")"));
}

}  // namespace vedette
