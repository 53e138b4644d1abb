// What may be asked of a battle without a search. `Position` and a game with people in it share
// these.
#pragma once

#include "gamestate/battle/battle.h"
#include "libai/battlefield.h"
#include "libai/position.h"

namespace vedette {

inline constexpr std::array<std::string_view, 4> kActorNames{"blue", "red", "dice", "nobody"};
inline constexpr std::array<std::string_view, 2> kTilingWords{"squares", "hexes"};
inline constexpr std::array<std::string_view, 4> kWhereaboutsWords{"field", "to-come", "lost",
                                                                   "left"};

Battlefield battlefield_of(const Battle& battle);

/// Requires an open decision.
Decision described(const Battle& battle, Action action);

/// See `Position::odds`.
absl::StatusOr<Odds> odds_of(const Battle& battle, std::string_view what);

/// The rule that keeps the unit or general on `from` from going to `to`, or from attacking it.
/// Requires a decision, and two places on the map.
std::string why_not(const Battle& battle, Square from, Square to, bool general);

}  // namespace vedette
