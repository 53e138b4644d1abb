// Exact odds, found by putting every roll of a combat through the rules themselves.
#pragma once

#include "gamestate/core/game.h"
#include "gamestate/core/odds.h"
#include "gamestate/mission/event.h"

namespace vedette {

/// Counts an event that has that chance against the side that suffers it.
inline void take_toll(const Event& event, Side attacker, double probability, Odds& odds) {
  using Kind = Saying::Kind;
  Odds::Toll& toll = event.side == attacker ? odds.on_attacker : odds.on_defender;
  if (event.kind == Kind::hits) toll.hits += probability * event.number;
  if (event.kind == Kind::retreats) toll.driven_back += probability;
  if (event.kind == Kind::destroyed) toll.units_lost += probability;
  if (event.kind == Kind::general_lost) toll.generals_lost += probability;
}

/// Adds to `log` what follows from an action, up to the end of the combat. Returns whether that
/// has come.
template <Game G>
bool fight_on(const G& game, typename G::State& state, Action action, EventLog& log) {
  game.apply(state, action, &log);
  const auto end = std::find_if(log.begin(), log.end(), [](const Event& event) {
    return event.kind == Saying::Kind::combat_ends;
  });
  if (end == log.end()) return false;
  log.erase(end + 1, log.end());
  return true;
}

/// Calls `visit(log, probability)` for each way in which the combat can go on from `action`.
/// `choose(state)` makes any decision on the way.
template <Game G>
void walk_combat(const G& game, typename G::State state, Action action, const auto& choose,
                 const auto& visit, EventLog log = {}, double probability = 1) {
  if (fight_on(game, state, action, log)) return visit(log, probability);
  if (game.actor(state) != Actor::dice) {
    return walk_combat(game, state, choose(state), choose, visit, std::move(log), probability);
  }
  OutcomeList outcomes;
  game.outcomes(state, outcomes);
  for (const Outcome& outcome : outcomes) {
    walk_combat(game, state, outcome.action, choose, visit, log,
                probability * probability_of(outcome, total_weight(outcomes)));
  }
}

}  // namespace vedette
