// Exact odds, found by putting every roll through the rules themselves.
#pragma once

#include <absl/status/statusor.h>

#include "gamestate/core/odds.h"
#include "gamestate/hm/rules/rules.h"

namespace vedette::hm {

/// The chance of each result of a combat.
struct Chances {
  std::array<double, kResultNames.size()> of{};

  double operator[](Result result) const { return of[static_cast<int>(result)]; }
};

/// For a legal reaction by a unit that has attackers.
template <class Size>
Chances combat_chances(const Rules<Size>& rules, const State<Size>& state, Order reaction);

/// `shot` is like "c2xc4".
template <class Size>
absl::StatusOr<Odds> odds_of_shot(const Rules<Size>& rules, const State<Size>& state,
                                  std::string_view shot);

/// `reaction` is "none", "defensive-fire", "square", "face=c5" or "evade". A defender that may
/// allot its dice does so to destroy the most attackers, and then to be safest.
template <class Size>
absl::StatusOr<Odds> odds_of_melee(const Rules<Size>& rules, const State<Size>& state,
                                   std::string_view defender, std::string_view reaction);

// As in `Battle`.
template <class Size>
std::optional<Odds> standing_attack(const Rules<Size>& rules, const State<Size>& state, Cell from);
template <class Size>
std::optional<Cell> quarry_of(const Rules<Size>& rules, State<Size> state, Order order);

/// The odds of the shot that a decision takes, or of the combat that it leads to as things stand.
template <class Size>
std::optional<Odds> forecast_of(const Rules<Size>& rules, const State<Size>& state, Order order);

}  // namespace vedette::hm
