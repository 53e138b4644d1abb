// Exact odds, found by putting every roll through the rules themselves.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/book/rules/rules.h"
#include "gamestate/core/odds.h"

namespace vedette::book {

/// What becomes of a unit in an attack.
struct Fate {
  bool is_destroyed = false;
  bool retreats = false;
  /// None, if it is destroyed.
  int losses = 0;

  /// For the names that scripts rely on.
  std::string word() const {
    if (is_destroyed) return "destroyed";
    return retreats ? "retreats" : (losses > 0 ? "hit" : "unhurt");
  }

  std::string words() const {
    if (losses == 0) return retreats ? "steps back" : "is " + word();
    return "loses " + std::to_string(losses) + (retreats ? " and steps back" : "");
  }
};

/// Whatever the phase and the unit's orders. Requires an attack that its place allows.
Odds odds_of(const Rules& rules, State state, Order attack);

/// Of those that the unit would have if the orders ended now, the one with most hits on average.
std::optional<Order> best_attack(View view, UnitId id);

/// `shot` is like "c2xc4".
absl::StatusOr<Odds> odds_of_shot(const Rules& rules, const State& state, std::string_view shot);
/// `melee` is "d5", or "d4xd5". No book has reactions.
absl::StatusOr<Odds> odds_of_melee(const Rules& rules, const State& state, std::string_view melee,
                                   std::string_view reaction);

/// The odds of an attack, or of the best that an order leaves open.
std::optional<Odds> forecast_of(const Rules& rules, State state, Order order);
/// The target of that best attack.
std::optional<Cell> quarry_of(const Rules& rules, State state, Order order);

}  // namespace vedette::book
