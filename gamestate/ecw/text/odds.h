// Exact odds, found by putting every roll through the rules themselves. Where the owner of a unit
// has a choice, he ignores all the flags that he may and retreats by the way that costs least.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/battle/resolver.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// The state in which that attack has just been declared. Requires a unit that could make it.
State declared(const Rules& rules, State state, Cell from, Cell to);

/// For an attack that has just been declared. `reaction` counts only if it is a melee on a unit.
Odds odds_of(const Rules& rules, const State& attacked, Order reaction = {Verb::stand});
/// The same attack, fought out with these dice.
void throw_dice(const Rules& rules, const State& attacked, Order reaction, Random& random,
                Resolution& resolution);

/// `shot` is like "c2xc4".
absl::StatusOr<Odds> odds_of_shot(const Rules& rules, const State& state, std::string_view shot);
/// `melee` is "d5", or "d4xd5". `reaction` is "none", or "face=NE" or a formation, or both.
absl::StatusOr<Odds> odds_of_melee(const Rules& rules, const State& state, std::string_view melee,
                                   std::string_view reaction);
/// Those same words, for a melee that has just been declared.
absl::StatusOr<Order> parse_reaction(View attacked, std::string_view text);

/// The odds of the attack or reaction, or of the strongest attack that an order leaves open.
std::optional<Odds> forecast_of(const Rules& rules, const State& state, Order order);
/// The target of that strongest attack.
std::optional<Cell> quarry_of(const Rules& rules, State state, Order order);

}  // namespace vedette::ecw
