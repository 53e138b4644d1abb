#include "gamestate/battle/battle.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/mission_words.h"
#include "gamestate/battle/notation.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/mission/checks.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/writer.h"

namespace vedette {
namespace {

/// "/N" for the unit whose move this is, as it faces now. Nothing, unless the text starts a move.
std::string present_facing(const Battle& battle, std::string_view text) {
  const std::string letters = squeezed(text);
  const std::size_t digit = letters.find_first_of("0123456789");
  if (digit == 0 || digit == std::string::npos) return "";
  const std::optional<Square> from = parse_square(
      letters.substr(digit - 1, letters.find_first_not_of("0123456789", digit) - digit + 1));
  for (const Scene::Unit& unit : battle.scene().units) {
    if (unit.whereabouts == Whereabouts::on_field && unit.at == from)
      return facing_text(battle.scenario().tiling(), unit.facing);
  }
  return "";
}

/// The open moves that the text would be if it had a facing, each with that facing.
std::vector<std::pair<std::string, Action>> moves_but_for_facing(const Battle& battle,
                                                                 std::string_view text) {
  const std::string wanted = squeezed(text);
  std::vector<std::pair<std::string, Action>> moves;
  for (const Action action : open_actions(battle)) {
    std::string open = battle.text(action);
    const std::size_t slash = open.find('/');
    // A turn on the spot is nothing without its facing.
    if (slash == std::string::npos || open.find('-') > slash) continue;
    const std::string facing = open.substr(slash, open.find(' ', slash) - slash);
    if (squeezed(open.erase(slash, facing.size())) == wanted) moves.emplace_back(facing, action);
  }
  return moves;
}

absl::Status refusal(const Battle& battle, std::string_view text) {
  std::optional<std::string> cause = battle.objection(text);
  if (match_notation("##", text, battle.scenario().tiling()) && !cause)
    cause = battle.objection(std::string(text) + present_facing(battle, text));
  if (cause) {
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

/// The unit keeps its facing if it may, and otherwise takes the only one that it can.
absl::StatusOr<Action> parse_without_facing(const Battle& battle, std::string_view text) {
  const auto moves = moves_but_for_facing(battle, text);
  if (moves.empty()) return refusal(battle, text);
  const std::string present = present_facing(battle, text);
  std::vector<std::string> choices;
  for (const auto& [facing, action] : moves) {
    if (facing == present || moves.size() == 1) return action;
    choices.push_back(battle.text(action));
  }
  return bad_input("%s needs a facing, since the unit cannot keep its own: write %s",
                   in_quotes(text), absl::StrJoin(choices, " or "));
}

/// S31: scores that give the same army are one outcome, which is written as the lowest of them.
std::optional<Action> army_thrown(const Battle& battle, std::string_view letters) {
  if (battle.actor() != Actor::dice || letters.size() != 5 || !letters.starts_with("army") ||
      letters.back() < '1' || letters.back() > '6' ||
      !battle.text(battle.outcomes().front().action).starts_with("army "))
    return std::nullopt;
  return std::get<Action>(battle.read_dice({letters.back() - '1'}));
}

}  // namespace

Briefing::Briefing(const mission::Forces& forces, std::vector<Remark> doubts)
    : name(forces.scenario.name),
      description(forces.scenario.description),
      rules(forces.scenario.vocabulary->book ? forces.scenario.vocabulary->book_name
                                             : forces.scenario.vocabulary->rules),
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
  if (const std::optional<Action> army = army_thrown(battle, wanted)) return *army;
  return parse_without_facing(battle, text);
}

}  // namespace vedette
