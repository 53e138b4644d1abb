// Exact odds, found by putting every roll of a combat through the rules themselves.
#pragma once

#include <algorithm>
#include <map>

#include "gamestate/core/game.h"
#include "gamestate/core/odds.h"
#include "gamestate/mission/event.h"

namespace vedette::kit {

/// Counts an event that has that chance against the side that suffers it.
inline void take_toll(const Event& event, Side attacker, double probability, Odds& odds) {
  using Kind = Saying::Kind;
  Odds::Toll& toll = event.side == attacker ? odds.on_attacker : odds.on_defender;
  if (event.kind == Kind::hits) toll.hits += probability * event.number;
  if (event.kind == Kind::retreats) toll.driven_back += probability;
  if (event.kind == Kind::destroyed) toll.units_lost += probability;
  if (event.kind == Kind::general_lost) toll.generals_lost += probability;
}

inline bool ends_combat(const Event& event) { return event.kind == Saying::Kind::combat_ends; }
inline bool has_ended(const EventLog& log) { return std::ranges::any_of(log, ends_combat); }

/// Drops whatever came after the end of the combat. Requires that it has ended.
inline EventLog to_end_of_combat(EventLog log) {
  log.erase(std::ranges::find_if(log, ends_combat) + 1, log.end());
  return log;
}

/// Calls `visit(log, probability)` for each way in which the game can go on from `state`, until it
/// `is_done(state, log)`. `choose(state)` makes any decision on the way.
template <Game G>
void walk(const G& game, const typename G::State& state, const auto& is_done, const auto& choose,
          const auto& visit, const EventLog& log = {}, double probability = 1) {
  if (is_done(state, log)) return visit(log, probability);
  OutcomeList ways;
  game.actor(state) == Actor::dice ? game.outcomes(state, ways)
                                   : ways.push_back({choose(state), 1});
  for (const Outcome& way : ways) {
    typename G::State next = state;
    EventLog longer = log;
    game.apply(next, way.action, &longer);
    walk(game, next, is_done, choose, visit, longer,
         probability * probability_of(way, total_weight(ways)));
  }
}

/// The same, to the end of the combat in hand.
template <Game G>
void walk_combat(const G& game, const typename G::State& state, const auto& choose,
                 const auto& visit) {
  walk(
      game, state, [](const auto& /*now*/, const EventLog& log) { return has_ended(log); }, choose,
      [&](const EventLog& log, double probability) { visit(to_end_of_combat(log), probability); });
}

/// The same for a combat with too many ways through it: those that meet again go on as one. It
/// calls `tell(event, probability)` on the way, and `visit(state, log, probability)` at each end,
/// with the events of the last step. Each decision is the first that is open.
template <Game G>
void walk_merged(const G& game, const typename G::State& start, const auto& tell,
                 const auto& visit) {
  using Layer = std::map<std::uint64_t, std::pair<typename G::State, double>>;
  for (Layer layer{{0, {start, 1}}}; !layer.empty();) {
    for (const auto& [hash, reached] : std::exchange(layer, {})) {
      const auto& [state, probability] = reached;
      OutcomeList ways;
      ActionList open;
      game.actor(state) == Actor::dice ? game.outcomes(state, ways) : game.actions(state, open);
      if (ways.empty()) ways.push_back({open.front(), 1});
      for (const Outcome& way : ways) {
        const double chance = probability * probability_of(way, total_weight(ways));
        typename G::State next = state;
        EventLog log;
        game.apply(next, way.action, &log);
        for (const Event& event : has_ended(log) ? to_end_of_combat(log) : log) tell(event, chance);
        if (has_ended(log)) {
          visit(next, log, chance);
        } else {
          layer.try_emplace(game.hash(next), next, 0).first->second.second += chance;
        }
      }
    }
  }
}

}  // namespace vedette::kit
