// Where some actions would take a battle.
#pragma once

#include <algorithm>

#include "gamestate/battle/battle.h"

namespace vedette {

inline std::unique_ptr<Battle> after(const Battle& start, const std::vector<Action>& actions) {
  std::unique_ptr<Battle> battle = start.clone();
  for (const Action action : actions) battle->apply(action);
  return battle;
}

inline std::vector<std::string> notation_of(const Battle& start,
                                            const std::vector<Action>& actions) {
  std::vector<std::string> texts;
  const std::unique_ptr<Battle> battle = start.clone();
  for (const Action action : actions) {
    texts.push_back(battle->text(action));
    battle->apply(action);
  }
  return texts;
}

/// The first of the likeliest outcomes. Requires a roll.
inline Action likeliest_roll(const Battle& battle) {
  const OutcomeList outcomes = battle.outcomes();
  return std::ranges::max_element(outcomes, {}, &Outcome::weight)->action;
}

/// Whether `now` is still within the orders that were being given at `start`.
inline bool same_orders(const Battle& start, const Battle& now) {
  return start.moment().ordering && now.moment().ordering && now.actor() == start.actor() &&
         now.moment().segment == start.moment().segment;
}

}  // namespace vedette
